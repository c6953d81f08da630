#include "import/documents.hpp"

#include <fmt/format.h>

#include <charconv>
#include <cmath>
#include <cstdlib>

#include "import/load_level.hpp"
#include "import/tiled/tiled.hpp"
#include "text/characters.hpp"
#include "text/paths.hpp"

namespace foothold::importing {
namespace {

constexpr double largest_number = 10'000'000;
constexpr std::size_t max_documents = 4096;

std::optional<double> number_in(JsonValue value) {
    if (value.is(JsonKind::number)) return value.number();
    return value.is(JsonKind::text) ? parse_number(value.text()) : std::nullopt;
}

}  // namespace

std::optional<double> parse_number(std::string_view text) {
    if (text.empty() || text.find_first_not_of("0123456789+-.eE") != std::string_view::npos) return std::nullopt;
    const std::string terminated(text);
    char* end = nullptr;
    const double number = std::strtod(terminated.c_str(), &end);
    return *end == '\0' && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

std::optional<Node> Node::find(std::string_view key) const {
    const std::optional<JsonValue> member = value_.find(key);
    if (!member || member->is(JsonKind::null)) return std::nullopt;
    return Node(*document_, *member);
}

Node Node::need(std::string_view key) const {
    const std::optional<Node> member = find(key);
    if (!member) fail(in_backticks(key) + " is missing here; save the file again from its editor");
    return *member;
}

std::vector<Node> Node::items() const {
    if (!value_.is(JsonKind::list) && !value_.is(JsonKind::object)) fail(subject() + " must be a list");
    std::vector<Node> items;
    items.reserve(value_.size());
    for (const JsonValue item : value_) items.emplace_back(*document_, item);
    return items;
}

std::vector<Node> Node::items(std::string_view key) const {
    const std::optional<Node> list = find(key);
    return list ? list->items() : std::vector<Node>{};
}

double Node::as_number() const {
    const std::optional<double> number = number_in(value_);
    if (!number) fail(subject() + " must be a number");
    if (std::abs(*number) > largest_number) fail(subject() + " is beyond the limit of 10,000,000");
    return *number;
}

std::int64_t Node::as_whole(std::int64_t least, std::int64_t most) const {
    const std::optional<double> number = number_in(value_);
    if (!number || *number != std::floor(*number) || *number < static_cast<double>(least) ||
        *number > static_cast<double>(most)) {
        fail(fmt::format("{} must be a whole number within the limits of {} and {}", subject(), least, most));
    }
    return static_cast<std::int64_t>(*number);
}

std::string Node::as_text() const {
    if (value_.is(JsonKind::number)) return fmt::format("{}", value_.number());
    if (!value_.is(JsonKind::text)) fail(subject() + " must be text");
    return std::string(value_.text());
}

double Node::number(std::string_view key, double usual) const {
    const std::optional<Node> member = find(key);
    return member ? member->as_number() : usual;
}

int Node::whole(std::string_view key, int usual) const {
    const std::optional<Node> member = find(key);
    return member ? static_cast<int>(member->as_whole(0, static_cast<std::int64_t>(largest_number))) : usual;
}

bool Node::flag(std::string_view key, bool usual) const {
    const std::optional<Node> member = find(key);
    if (!member) return usual;
    const JsonValue value = member->json();
    return value.boolean() || value.text() == "true" || number_in(value).value_or(0) != 0;
}

std::string Node::text(std::string_view key) const {
    const std::optional<Node> member = find(key);
    return member ? member->as_text() : std::string();
}

std::optional<std::uint32_t> Node::colour(std::string_view key) const {
    std::string digits = text(key);
    std::erase(digits, '#');
    if (digits.size() == 6) digits.insert(0, "ff");
    std::uint32_t colour = 0;
    const char* const end = digits.data() + digits.size();
    if (digits.size() != 8 || std::from_chars(digits.data(), end, colour, 16).ptr != end) return std::nullopt;
    return colour;
}

std::string Node::subject() const { return value_.key().empty() ? "this" : in_backticks(value_.key()); }

Node Documents::add(const std::filesystem::path& file, std::string text) {
    Document& document = documents_.emplace_back(Document{file, std::move(text)});
    document.folder =
        normal_path(file).parent_path().lexically_relative(normal_path(documents_.front().file).parent_path());
    if (const std::string fault = fault_in_start(file, document.text); !fault.empty())
        throw ImportError(fault, 0, &document);
    if (is_xml(document.text)) {
        document.json = translate_tiled_xml(document);
    } else {
        document.json = parse_json(document.text, document.reporter);
        if (document.reporter.error_count() > 0) throw ImportError("the file is not sound JSON", 0, &document);
    }
    const std::optional<JsonValue> root = document.json.root();
    if (!root || !root->is(JsonKind::object)) throw ImportError("this must be an object in `{ }`", 0, &document);
    return roots_.insert_or_assign(normal_path(file), Node(document, *root)).first->second;
}

Node Documents::open(const Node& reference, std::string_view what) {
    const std::filesystem::path file = refer_to(reference);
    const std::string named = fmt::format("the {} `{}`", what, reference.as_text());
    if (!files_.exists(file)) reference.fail(named + " is missing; its path is relative to this file");
    try {
        return open(file);
    } catch (const ImportError&) {
        throw;
    } catch (const std::runtime_error& error) {
        reference.fail(named + ": " + error.what());
    }
}

Node Documents::open(const std::filesystem::path& file) {
    if (const auto known = roots_.find(normal_path(file)); known != roots_.end()) return known->second;
    if (documents_.size() >= max_documents)
        throw ImportError("the map refers to more than the limit of 4,096 files", 0);
    return add(*referred_.insert(file).first, decode_text(files_.read(file)));
}

std::filesystem::path Documents::refer_to(const std::filesystem::path& naming_file, std::string_view path) {
    const std::filesystem::path written = resolve_relative(naming_file, path);
    // The two differ only where `..` leads out of a linked folder.
    const std::filesystem::path tidy = normal_path(written);
    const std::filesystem::path& file =
        *referred_.insert(files_.exists(tidy) || !files_.exists(written) ? tidy : written).first;
    if (files_.exists(file)) return file;
    for (const std::filesystem::path& beside : {naming_file, documents_.front().file}) {
        std::filesystem::path other = normal_path(beside.parent_path() / file.filename());
        if (other == normal_path(beside) || !files_.exists(other)) continue;
        if (referred_.insert(other).second)
            documents_.front().reporter.add(
                {Severity::note, 0, fmt::format("`{}` is missing, so `{}` stands in", path, to_utf8(other))});
        return other;
    }
    return file;
}

const Measure& Documents::measure(const std::filesystem::path& picture) {
    const auto [known, is_new] = measures_.try_emplace(picture);
    try {
        if (is_new) {
            const auto [width, height] = files_.measure(picture);
            known->second.size = {1.0 * width, 1.0 * height};
        }
    } catch (const std::runtime_error& error) {
        const std::string_view why = error.what();
        known->second.fault =
            files_.exists(picture)
                ? fmt::format("cannot be read ({}; export it as PNG)",
                              why.substr(why.rfind(": ") == std::string_view::npos ? 0 : why.rfind(": ") + 2))
                : "is missing";
    }
    return known->second;
}

Diagnostics Documents::diagnostics() const {
    Diagnostics all;
    for (const Document& document : documents_) {
        const Diagnostics some = document.reporter.diagnostics(to_utf8(document.file), document.text, document.later);
        all.insert(all.end(), some.begin(), some.end());
    }
    return all;
}

}  // namespace foothold::importing
