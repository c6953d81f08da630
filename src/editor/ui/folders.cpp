#include "editor/ui/folders.hpp"

#include <fmt/format.h>

#include "editor/model/pack_edits.hpp"
#include "editor/model/references.hpp"
#include "formats/map_file.hpp"
#include "game/disk.hpp"
#include "text/paths.hpp"
#include "text/wording.hpp"

namespace foothold::editor {

namespace fs = std::filesystem;

namespace {

/// A look around must not take long, whatever else is in the folder.
constexpr std::uintmax_t most_skimmed_bytes = std::uintmax_t{4} << 20U;

fs::path file_named(const fs::path& naming_file, std::string_view written) {
    return normal_path(follow_reference({naming_file}, written, disk()).file);
}

/// From each file that is a room of a level in `folder` or the one above, to that level.
std::map<fs::path, fs::path> hosts_around(const fs::path& folder) {
    std::map<fs::path, fs::path> hosts;
    for (const fs::path& place : {folder, folder.parent_path()}) {
        for (const fs::path& file : contents_of_folder(place)) {
            const std::optional<JsonText> json =
                file.extension() == ".json" ? skimmed(file, "\"rooms\"") : std::nullopt;
            const std::optional<JsonValue> rooms = json ? json->root().find("rooms") : std::nullopt;
            for (const JsonValue room : rooms ? contents_of(*rooms) : std::vector<JsonValue>{}) {
                if (const auto name = room.find("file")) hosts.try_emplace(file_named(file, name->text()), file);
            }
        }
    }
    return hosts;
}

std::vector<PackEntry> entries_in(const fs::path& pack) {
    const std::optional<JsonText> json = skimmed(pack, "levels");
    return json ? entries_of(*json) : std::vector<PackEntry>{};
}

std::vector<Choice> door_targets(const Document& document) {
    const fs::path own = document.subject().host.value_or(map_of(document.file()));
    std::vector<Choice> choices;
    const auto add = [&](const fs::path& level, std::string note) {
        const std::string text = reference_to(level, document.folder());
        if (std::ranges::count(choices, text, &Choice::text) == 0)
            choices.push_back({text, is_same_file(level, own) ? "this level" : std::move(note)});
    };
    if (const std::optional<fs::path> pack = pack_listing(own)) {
        int number = 0;
        for (const PackEntry& entry : entries_in(*pack))
            add(resolve_relative(*pack, entry.path), fmt::format("level {} of the pack", ++number));
    }
    for (const fs::path& level : levels_in(own.parent_path())) add(level, "");
    return choices;
}

std::vector<Choice> room_files(const Document& document) {
    std::vector<Choice> choices;
    for (const fs::path& file : contents_of_folder(document.folder())) {
        if (may_be_level(file) && file != document.file()) choices.push_back({to_utf8(file.filename())});
    }
    return choices;
}

template <typename Part>
std::vector<Choice> ids_among(const std::vector<Part>& parts, std::string_view type) {
    std::vector<Choice> choices;
    std::set<std::string_view> seen{""};
    for (const Part& part : parts) {
        if ((!type.empty() && name_of(part.type) != type) || !seen.insert(part.link.id).second) continue;
        choices.push_back({part.link.id, fmt::format("{} at {}, {}", name_of(part.type), to_string(part.box.x),
                                                     to_string(part.box.y))});
    }
    return choices;
}

struct PickedKey {
    std::string_view key;
    /// What it means to pick nothing.
    std::string_view without;
    std::vector<Choice> (*choices)(const Document&);
};

constexpr std::array picked_keys{
    PickedKey{"to", "it opens the level menu", door_targets},
    PickedKey{"file", "it is only an area", room_files},
    PickedKey{"exit", "Link (L) gives a trigger an id",
              [](const Document& it) { return ids_among(it.whole().triggers, ""); }},
    PickedKey{"lock", "it is not locked", [](const Document& it) { return ids_among(it.whole().entities, "key"); }},
    PickedKey{"theme", "that of the pack", [](const Document& it) { return themes_near(it.folder()); }},
};

}  // namespace

std::optional<JsonText> skimmed(const fs::path& file, std::string_view word) {
    std::error_code error;
    if (!fs::is_regular_file(file, error) || fs::file_size(file, error) > most_skimmed_bytes) return std::nullopt;
    try {
        std::string text = decode_text(read_file(file));
        if (text.find(word) != std::string::npos) return JsonText(std::move(text));
        return std::nullopt;
    } catch (const std::runtime_error&) {
        return std::nullopt;
    }
}

bool is_folder(const fs::path& path) {
    std::error_code error;
    return fs::is_directory(path, error);
}

fs::path in_full(const fs::path& file) {
    return real_path(file.has_parent_path() ? file.parent_path() : ".") / file.filename();
}

std::string end_of_path(const Font& font, std::string_view path, int width) {
    std::string whole = printable(path);
    if (font.width(whole) <= width) return whole;
    std::string_view end = whole;
    while (!end.empty() && font.width("…" + std::string(end)) > width) take_character(end);
    return end.empty() ? "" : "…" + std::string(end);
}

std::vector<fs::path> contents_of_folder(const fs::path& folder) {
    std::vector<fs::path> contents = files_in(folder);
    std::erase_if(contents, [](const fs::path& path) { return to_utf8(path.filename()).starts_with('.'); });
    std::ranges::sort(contents, {}, [](const fs::path& path) { return lower_case(to_utf8(path.filename())); });
    return contents;
}

bool may_be_level(const fs::path& file) {
    constexpr auto endings = name_list(".json", ".tmx", ".tmj", ".ldtk");
    constexpr auto others = name_list(map_file_ending, ".schema.json", ".replay.json");
    const std::string name = lower_case(to_utf8(file.filename()));
    const auto ends_it = [&](std::string_view ending) { return name.ends_with(ending); };
    return std::ranges::any_of(endings, ends_it) && std::ranges::none_of(others, ends_it) && name != pack_file_name &&
           name != "theme.json" && !is_folder(file);
}

std::optional<fs::path> pack_listing(const fs::path& level) {
    fs::path folder = level.parent_path();
    for (int up = 0; up < 3; ++up, folder = folder.parent_path()) {
        fs::path pack = folder / pack_file_name;
        for (const PackEntry& entry : entries_in(pack)) {
            if (is_same_file(file_named(pack, entry.path), level)) return pack;
        }
    }
    return std::nullopt;
}

std::optional<fs::path> host_of(const fs::path& file) {
    // Rooms may be each other's, by mistake.
    std::vector<fs::path> chain{file};
    while (!pack_listing(chain.back())) {
        const std::map<fs::path, fs::path> hosts = hosts_around(chain.back().parent_path());
        const auto host = hosts.find(chain.back());
        if (host == hosts.end() || std::ranges::count(chain, host->second) > 0) break;
        chain.push_back(host->second);
    }
    return chain.size() > 1 ? std::optional(chain.back()) : std::nullopt;
}

std::vector<fs::path> levels_in(const fs::path& folder) {
    const std::map<fs::path, fs::path> hosts = hosts_around(folder);
    std::vector<fs::path> levels = contents_of_folder(folder);
    std::erase_if(levels, [&](const fs::path& file) { return !may_be_level(file) || hosts.contains(file); });
    return levels;
}

std::vector<Choice> themes_near(const fs::path& folder) {
    std::vector<Choice> choices;
    for (const std::string& name : shipped_themes().names) choices.push_back({name, "shipped"});
    for (const fs::path& place : {folder, folder / "themes", folder.parent_path(), folder.parent_path() / "themes"}) {
        for (const fs::path& theme : contents_of_folder(place)) {
            const std::string text = theme_reference_to(theme, folder);
            if (file_exists(theme / "theme.json") && std::ranges::count(choices, text, &Choice::text) == 0)
                choices.push_back({text, "a folder"});
        }
    }
    return choices;
}

std::optional<std::vector<Choice>> choices_for(const Property& property, const Document& document) {
    for (const PickedKey& picked : picked_keys) {
        if (picked.key != property.key) continue;
        std::vector<Choice> choices = picked.choices(document);
        choices.insert(choices.begin(), {"", std::string(picked.without)});
        return choices;
    }
    return std::nullopt;
}

}  // namespace foothold::editor
