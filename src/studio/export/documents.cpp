#include "studio/export/documents.hpp"

#include <pugixml.hpp>
#include <sstream>

#include "formats/theme_aseprite.hpp"
#include "game/file_kind.hpp"
#include "import/load_level.hpp"
#include "studio/export/full_paths.hpp"
#include "text/json_edits.hpp"

namespace foothold {
namespace {

using ShownPaths = std::set<std::string, std::less<>>;

/// Only editors read these keys of a file's root, and they say where things are on the maker's computer.
constexpr auto editor_settings = name_list("$schema", "editorsettings", "customCommands", "backupRelPath");

/// In Foothold's own files these are for players, even in a legend entry that no cell uses. A pack's
/// `former_id` was its name.
bool is_key_for_players(std::string_view key) {
    constexpr auto names = name_list("name", "text", "lines", "ending", "former_id");
    return std::ranges::count(names, key) > 0 || key.ends_with("_text");
}

/// A map writes a talk as one text, with `|` or line breaks between its lines.
std::vector<std::string_view> lines_with_full_paths(std::string_view text) {
    std::vector<std::string_view> lines;
    for (std::size_t start = 0, end = 0; start < text.size(); start = end + 1) {
        end = std::min(text.find_first_of("|\r\n", start), text.size());
        const std::string_view line = text.substr(start, end - start);
        if (const std::size_t path = find_full_path(line); path != std::string_view::npos)
            lines.push_back(line.substr(path, line.find_last_not_of(" \t") + 1 - path));
    }
    return lines;
}

/// Reports the full paths in the values of one file.
class PathSearch {
public:
    explicit PathSearch(const ShownPaths& shown) : shown_(shown) {}

    void search_text(std::string_view text, std::size_t offset) {
        const auto is_shown = [&](std::string_view line) { return shown_.contains(line); };
        if (std::ranges::all_of(lines_with_full_paths(text), is_shown)) return;
        reporter_.error(static_cast<std::uint32_t>(offset),
                        "this is a full path, which a game must not give away; make it relative, or take it out");
    }

    /// Takes an item of a list too, whose key is empty.
    void search_member(JsonValue member, bool is_native, bool is_in_part = false) {
        const std::string_view key = member.key();
        // The characters of a grid, and Tiled's base64, can spell anything.
        const bool is_cells = is_native ? key == "rows" : key == "data" && member.is(JsonKind::text);
        const bool is_for_players = is_native && !member.is(JsonKind::object) && is_key_for_players(key);
        // A part has no name that players see, though its level, its pack and a world do.
        if (is_cells || (is_for_players && (key != "name" || !is_in_part))) return;
        search_text(key, member.key_offset());
        search_text(member.text(), member.offset());
        // LDtk repeats each field's value, with escapes of its own.
        const std::optional<JsonValue> field = member.find("__value");
        const bool repeats_path = field && has_full_path(*field);
        for (const JsonValue inner : member) {
            if (!repeats_path || inner.key() != "realEditorValues")
                search_member(
                    inner, is_native,
                    is_in_part || key == "blocks" || key == "triggers" || key == "entities" || key == "kinds");
        }
    }

    void hand_over(const std::filesystem::path& file, std::string_view text, Diagnostics& faults) const {
        std::ranges::move(reporter_.diagnostics(to_utf8(file), text), std::back_inserter(faults));
    }

private:
    static bool has_full_path(JsonValue value) {
        return holds_full_path(value.text()) || std::ranges::any_of(contents_of(value), has_full_path);
    }

    const ShownPaths& shown_;
    Reporter reporter_;
};

std::string without_comments_with_paths(std::string_view json) {
    std::string kept;
    for (std::size_t at = 0, end = 0; at < json.size(); at = end) {
        const bool is_comment = json[at] == '/';
        end = json[at] == '"' ? end_of_string(json, at)
              : is_comment    ? std::max(end_of_comment(json, at), at + 1)
                              : std::min(json.find_first_of("\"/", at), json.size());
        const std::string_view piece = json.substr(at, end - at);
        // The second slash of `//` may be the first of a path.
        const bool has_path =
            is_comment && piece.size() > 2 && (holds_full_path(piece.substr(1)) || holds_full_path(piece.substr(2)));
        if (!has_path) kept += piece;
    }
    return kept;
}

/// A level's lists are read an item at a time, so it may have more values than a `JsonText` can hold.
std::string cleaned_huge_level(std::string_view text, PathSearch& search) {
    const std::string strict = blank_comments_and_trailing_commas(text);
    for (std::size_t at = strict.find('"'), end = 0; at != std::string::npos; at = strict.find('"', end)) {
        end = end_of_string(strict, at);
        search.search_text(std::string_view(strict).substr(at + 1, end - at - 2), at);
    }
    return without_comments_with_paths(text);
}

/// The game goes by the last name of a full path in Aseprite's JSON, so the rest can be left out.
std::string without_aseprite_paths(const JsonText& json) {
    std::string text = json.text();
    const std::optional<JsonValue> meta = json.root().find("meta");
    const std::optional<JsonValue> image = meta ? meta->find("image") : std::nullopt;
    if (!image || without_full_path(image->text()) == image->text()) return text;
    return text.replace(image->offset(), image->end_offset() - image->offset(),
                        json_string(without_full_path(image->text())));
}

std::string cleaned_json(const std::filesystem::path& file, const std::string& text, PathSearch& search) {
    std::optional<JsonText> parsed;
    try {
        parsed.emplace(text);
    } catch (const Refusal&) {
        // It has loaded, so only its size can be at fault.
        if (kind_of_file(file, text) == FileKind::level) return cleaned_huge_level(text, search);
        throw;
    }
    const bool is_sheet = is_aseprite_sheet(parsed->root());
    if (is_sheet) parsed = JsonText(without_aseprite_paths(*parsed));
    JsonText& json = *parsed;
    const bool is_native =
        importing::format_of(text) == importing::FileFormat::native && !json.root().find("object") && !is_sheet;
    const auto is_setting = [](JsonValue member) { return std::ranges::count(editor_settings, member.key()) > 0; };
    for (const JsonValue member : json.root()) {
        if (!is_setting(member)) search.search_member(member, is_native);
    }
    if (Splices settings = without(json, json.root(), is_setting); !settings.empty()) json.apply(std::move(settings));
    return without_comments_with_paths(json.text());
}

class XmlCleaner final : public pugi::xml_tree_walker {
public:
    explicit XmlCleaner(PathSearch& search) : search_(search) {}

    std::string cleaned(const std::string& text) {
        pugi::xml_document xml;
        const pugi::xml_parse_result parsed =
            xml.load_buffer(text.data(), text.size(), pugi::parse_full | pugi::parse_ws_pcdata);
        if (parsed.status != pugi::status_ok) throw Refusal(parsed.description());
        bool is_changed = false;
        while (xml.document_element().remove_child("editorsettings")) is_changed = true;
        xml.traverse(*this);
        for (const pugi::xml_node remark : remarks_with_paths_) is_changed |= remark.parent().remove_child(remark);
        if (!is_changed) return text;
        std::ostringstream kept;
        xml.save(kept, "", pugi::format_raw | pugi::format_no_declaration, parsed.encoding);
        return kept.str();
    }

    bool for_each(pugi::xml_node& node) override {
        const auto offset = static_cast<std::size_t>(std::max<std::ptrdiff_t>(node.offset_debug(), 0));
        const std::string_view parent = node.parent().name();
        if (node.type() == pugi::node_comment || node.type() == pugi::node_pi || node.type() == pugi::node_doctype) {
            if (holds_full_path(node.value())) remarks_with_paths_.push_back(node);
        } else if (parent != "data" && parent != "chunk") {
            search_.search_text(node.value(), offset);
        }
        for (const pugi::xml_attribute attribute : node.attributes()) search_.search_text(attribute.value(), offset);
        return true;
    }

private:
    PathSearch& search_;
    std::vector<pugi::xml_node> remarks_with_paths_;
};

}  // namespace

DocumentCleaner::DocumentCleaner(const std::set<std::string>& shown_texts) {
    for (const std::string& text : shown_texts) {
        for (const std::string_view line : lines_with_full_paths(text)) shown_paths_.emplace(line);
    }
}

std::string DocumentCleaner::cleaned(const std::filesystem::path& file, const std::string& bytes,
                                     Diagnostics& faults) const {
    const std::string text = decode_text(bytes);
    PathSearch search(shown_paths_);
    try {
        const std::string kept =
            importing::is_xml(text) ? XmlCleaner(search).cleaned(text) : cleaned_json(file, text, search);
        search.hand_over(file, text, faults);
        return kept == text ? bytes : encode_text(kept, encoding_of(bytes));
    } catch (const Refusal&) {
        faults.push_back(file_diagnostic(Severity::error, to_utf8(file),
                                         "the game uses this file, but its syntax is broken; mend it first"));
        return {};
    }
}

std::string DocumentCleaner::classes_of(const std::filesystem::path& project, const std::string& bytes,
                                        Diagnostics& faults) const {
    try {
        const JsonText json(decode_text(bytes));
        PathSearch search(shown_paths_);
        std::string classes;
        const std::optional<JsonValue> types = json.root().find("propertyTypes");
        for (const JsonValue type : types ? contents_of(*types) : std::vector<JsonValue>{}) {
            if (!type.find("members")) continue;
            search.search_member(type, false);
            classes += (classes.empty() ? "" : ",\n") + blank_comments_and_trailing_commas(json.source_of(type));
        }
        search.hand_over(project, json.text(), faults);
        return "{\"propertyTypes\": [\n" + classes + "\n]}\n";
    } catch (const Refusal&) {
        return {};
    }
}

}  // namespace foothold
