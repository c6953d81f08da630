#include "formats/import/key_reader.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <sstream>

#include "formats/import/documents.hpp"
#include "formats/import/json_builder.hpp"
#include "formats/import/wording.hpp"

namespace foothold::importing {
namespace {

constexpr std::size_t most_warnings = 20;
constexpr auto text_keys = name_list("id", "name", "text", "exit_text", "to", "lock");
constexpr auto choice_keys = name_list("facing", "action", "start", "theme", "preset");

void add_point(JsonBuilder& json, std::string_view key, Vec point) {
    json.open(key, JsonKind::object);
    json.add_number("x", point.x);
    json.add_number("y", point.y);
    json.close();
}

/// Old maps have nothing but text, and LDtk writes its enums in capitals.
void add_text(JsonBuilder& json, const std::string& key, const std::string& text) {
    const std::optional<double> number = parse_number(text);
    if (std::ranges::find(choice_keys, key) != choice_keys.end()) return json.add_text(key, as_key(text));
    if (text == "true" || text == "false") return json.add_boolean(key, text == "true");
    if (number) return json.add_number(key, *number);
    json.add_text(key, text);
}

void add_key(JsonBuilder& json, const Property& property) {
    const std::string& key = property.name;
    const auto* text = std::get_if<std::string>(&property.value);
    const auto* number = std::get_if<double>(&property.value);
    const auto* route = std::get_if<Route>(&property.value);
    if (std::ranges::find(text_keys, key) != text_keys.end() && (text != nullptr || number != nullptr)) {
        json.add_text(key, text != nullptr ? *text : fmt::format("{}", *number));
    } else if (route != nullptr && key == "offset") {
        add_point(json, key, route->front());
    } else if (route != nullptr) {
        json.open(key, JsonKind::list);
        for (const Vec point : *route) add_point(json, "", point);
        json.close();
    } else if (const auto* flag = std::get_if<bool>(&property.value)) {
        json.add_boolean(key, *flag);
    } else if (key == "targets" || key == "abilities" || (text == nullptr && number == nullptr)) {
        json.open(key, JsonKind::list);
        for (const std::string& item : texts_in(property)) json.add_text("", key == "abilities" ? as_key(item) : item);
        json.close();
    } else if (number != nullptr) {
        json.add_number(key, *number);
    } else {
        add_text(json, key, *text);
    }
}

/// Key number n stands on line n + 2 of a text of line breaks, so that a message's line tells which it is about.
Diagnostics run(const std::vector<Key>& keys, const KeyReader::Read& read) {
    JsonBuilder json;
    json.open("", JsonKind::object);
    std::set<std::string_view> seen;
    for (std::uint32_t at = 0; at < keys.size(); ++at) {
        json.point_at(at + 1);
        if (seen.insert(keys[at].property.name).second) add_key(json, keys[at].property);
    }
    json.close();
    const JsonDocument document = json.finish();
    Reporter reporter;
    read(*document.root(), reporter);
    return reporter.diagnostics("", std::string(keys.size() + 1, '\n'));
}

}  // namespace

bool KeyReader::read(std::vector<Key> keys, std::uint32_t offset, const Read& read) {
    for (;;) {
        const Diagnostics found = run(keys, read);
        const auto is_fault = [](const Diagnostic& it) { return it.severity == Severity::error && it.line > 1; };
        if (const auto fault = std::ranges::find_if(found, is_fault); fault != found.end()) {
            warn(offset, "a property is ignored: " + fault->message);
            keys.erase(keys.begin() + static_cast<std::ptrdiff_t>(fault->line - 2));
            continue;
        }
        for (const Diagnostic& diagnostic : found) {
            if (diagnostic.severity == Severity::error) warn(offset, "this is left out: " + diagnostic.message);
            if (diagnostic.line > 1 && keys[diagnostic.line - 2].meant) warn(offset, diagnostic.message);
        }
        return !has_errors(found);
    }
}

void KeyReader::warn(std::uint32_t offset, const std::string& message) {
    if (said_.size() < most_warnings && said_.insert(message).second) reporter_.warning(offset, message);
}

std::vector<std::string> texts_in(const Property& property) {
    if (const auto* list = std::get_if<std::vector<std::string>>(&property.value)) return *list;
    if (const auto* number = std::get_if<double>(&property.value)) return {fmt::format("{}", *number)};
    std::vector<std::string> texts;
    if (const auto* text = std::get_if<std::string>(&property.value)) {
        std::istringstream items(*text);
        for (std::string item; std::getline(items >> std::ws, item, ',');) {
            item.erase(item.find_last_not_of(" \t\r\n") + 1);
            if (!item.empty()) texts.push_back(item);
        }
    }
    return texts;
}

}  // namespace foothold::importing
