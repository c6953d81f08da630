#include "game/used_files.hpp"

#include <deque>

#include "formats/pack_file.hpp"
#include "formats/theme_folder.hpp"
#include "game/disk.hpp"
#include "game/editions.hpp"
#include "game/file_kind.hpp"
#include "game/pack.hpp"
#include "platform/audio.hpp"
#include "platform/typeface.hpp"
#include "text/paths.hpp"

namespace foothold {
namespace {

namespace fs = std::filesystem;
using Role = UsedFile::Role;

/// It ends the search where linked folders give one file names without end.
constexpr std::size_t most_game_files = 50'000;

/// Unlike `normal_path` it keeps each `..`, which may lead out of a linked folder.
fs::path without_dots(const fs::path& way) {
    fs::path plain;
    for (const fs::path& step : steps_of(way)) {
        if (step != ".") plain /= step;
    }
    return plain;
}

/// A pipe is none: it can be read only once, and reading it may never end.
bool is_plain_file(const fs::path& file) {
    std::error_code error;
    return fs::is_regular_file(file, error);
}

std::map<fs::path, Role> roles_in(const LoadedTheme& loaded) {
    const ThemeFile& theme = loaded.theme;
    std::map<fs::path, Role> roles{{theme.music, Role::sound},
                                   {theme.title_music, Role::sound},
                                   {theme.ending_music, Role::sound},
                                   {theme.font, Role::font}};
    for (const auto& [name, picture] : theme.pictures) roles[picture.file] = Role::picture;
    for (const auto& [name, sound] : theme.sounds) roles[sound] = Role::sound;
    for (const fs::path& sheet : loaded.sheets) roles[sheet] = Role::picture;
    for (const fs::path& file : loaded.aseprite_files) roles[file] = Role::document;
    return roles;
}

class FileFinder {
public:
    void add_pack(const fs::path& folder) {
        const fs::path file = folder / "pack.json";
        std::optional<PackFile> pack = pack_in(file, file);
        if (!pack) return mention_every_text_in(file);
        pack_in(folder / "earlier" / "pack.json", file);
        for (const PackFile::Entry& picture : {pack->logo, pack->map}) {
            if (!picture.path.empty()) add_pack_picture(resolve_relative(file, picture.path), file);
        }
        Reporter told_by_check;
        settle_theme(pack->theme, file, disk(), told_by_check);
        add_theme(pack->theme, file);
        for (const PackFile::Entry& scene : {pack->title_scene, pack->ending_scene}) {
            if (!scene.path.empty()) add_level({resolve_relative(file, scene.path)}, file);
        }
        for (const PackFile::Entry& level : pack->levels)
            add_played(follow_reference({file}, level.path, disk()), file);
    }

    /// Also adds all that its doors lead to.
    void add_played(const LevelRequest& first, const fs::path& first_named_by) {
        for (std::deque pending{std::pair(first, first_named_by)}; !pending.empty(); pending.pop_front()) {
            const auto& [request, named_by] = pending.front();
            // The way here may pass through other folders than the first way did.
            const auto [played, is_new] = played_.try_emplace({normal_path(request.file), request.level});
            if (!is_new) {
                note(request.file, {played->second, named_by});
                continue;
            }
            const std::optional<Level> level = add_level(request, named_by);
            if (!level) continue;
            played->second = Role::document;
            if (is_plain_file(record_file_of(request)) && solvers_record(request))
                note(record_file_of(request), {Role::document, request.file});
            for (const LevelRequest& edition : editions_.editions_of(request)) add_level(edition, request.file);
            for (const Trigger& door : level->triggers) {
                if (!door.to.empty()) pending.emplace_back(follow_reference(request, door.to, disk()), request.file);
            }
        }
    }

    UsedFiles take() { return std::move(found_); }

private:
    /// Of the ways in which one file is used, one that works counts most.
    void note(const fs::path& file, const UsedFile& use) {
        const auto [known, is_new] = found_.files.try_emplace(without_dots(file), use);
        if (use.role != Role::mention && (known->second.role == Role::mention || !known->second.fault.empty()))
            known->second = use;
        if (found_.files.size() > most_game_files)
            throw std::runtime_error("the game is past the limit of 50,000 files");
    }

    std::optional<PackFile> pack_in(const fs::path& file, const fs::path& named_by) {
        std::optional<PackFile> pack =
            is_plain_file(file) ? load_file<PackFile>(file, disk(), read_pack).value : std::nullopt;
        note(file, {pack ? Role::document : Role::mention, named_by});
        return pack;
    }

    /// A pack with a slip in it still has its logo.
    void mention_every_text_in(const fs::path& file) {
        Diagnostics unread;
        Reporter told_by_check;
        const JsonDocument document = parse_json(read_text(file, disk(), unread).value_or(""), told_by_check);
        for (std::uint32_t at = 0; at < document.nodes.size(); ++at)
            note(resolve_relative(file, JsonValue(document, at).text()), {Role::mention, file});
    }

    /// Notes a picture that cannot be decoded, and throws as `size_of_picture` does.
    std::pair<int, int> measure(const fs::path& picture, const fs::path& named_by) {
        try {
            return size_of_picture(picture);
        } catch (const std::runtime_error& error) {
            note(picture, {Role::picture, named_by, error.what()});
            throw;
        }
    }

    void add_pack_picture(const fs::path& picture, const fs::path& named_by) {
        try {
            const auto [width, height] = measure(picture, named_by);
            note(picture, {std::max(width, height) > largest_pack_picture ? Role::mention : Role::picture, named_by});
        } catch (const std::runtime_error&) {
            return;  // `measure` has noted the fault.
        }
    }

    std::optional<Level> add_level(const LevelRequest& request, const fs::path& named_by) {
        note(request.file, {Role::mention, named_by});
        if (!is_plain_file(request.file)) return std::nullopt;
        std::map<fs::path, Role> opened;
        FileSource files = disk_;
        files.read = [&](const fs::path& file) {
            std::string bytes = read_file(file);
            opened[file] = Role::document;
            return bytes;
        };
        files.measure = [&](const fs::path& picture) {
            const std::pair<int, int> size = measure(picture, request.file);
            opened[picture] = Role::picture;
            return size;
        };
        LoadedLevel loaded = load_level(request, files);
        for (const fs::path& file : loaded.files) note(file, {Role::mention, request.file});
        if (!loaded.level) return std::nullopt;

        // A pack that gives the level nothing need come along only if it keeps another pack's defaults from the level.
        const auto gives_some = [&](const fs::path& pack) { return !pack_defaults_for(pack, disk_).defaults.empty(); };
        if (loaded.pack.defaults.empty() && std::ranges::none_of(pack_files_around(request.file), gives_some))
            opened.erase(loaded.pack.file);
        for (const auto& [file, role] : opened) note(file, {role, file == request.file ? named_by : request.file});
        for (const fs::path& file : loaded.files) {
            if (!opened.contains(file) && is_tileset(file)) note(file, {Role::document, request.file});
        }
        add_theme(loaded.level->theme, request.file);
        for (const Room& room : loaded.level->rooms) add_theme(room.theme, request.file);
        add_texts(*loaded.level);
        return std::move(loaded.level);
    }

    /// A map does not open a tileset that none of its tiles is from, but it warns if that is missing.
    bool is_tileset(const fs::path& file) {
        const auto [known, is_new] = tilesets_.try_emplace(file, false);
        Diagnostics unread;
        if (is_new && is_plain_file(file))
            known->second = kind_of_file(file, read_text(file, disk(), unread).value_or("")) == FileKind::tileset;
        return known->second;
    }

    void add_texts(const Level& level) {
        std::set<std::string>& texts = found_.shown_texts;
        texts.insert(level.name);
        for (const Trigger& sign : level.triggers) texts.insert({*sign.text, *sign.exit_text});
        for (const Entity& talker : level.entities) texts.insert(talker.lines.begin(), talker.lines.end());
    }

    /// Null while that theme is itself being read.
    const ThemeFile* add_theme(const Theme& theme, const fs::path& named_by) {
        if (theme.folder.empty()) return &shipped_[theme];
        const fs::path file = theme_file_in(theme.folder, disk());
        note(file, {is_plain_file(file) ? Role::document : Role::mention, named_by});
        if (!is_plain_file(file)) return &shipped_[{}];
        const auto [known, is_new] = themes_.try_emplace(normal_path(file));
        if (!is_new) return known->second ? &*known->second : nullptr;

        FileSource files = disk();
        files.measure = [&](const fs::path& picture) { return measure(picture, file); };
        const auto base = [&](const Theme& other) { return add_theme(other, file); };
        const auto judge_sound = [&](const fs::path& sound, bool is_effect) {
            std::string fault = fault_in_sound(sound, is_effect);
            if (!fault.empty()) note(sound, {Role::sound, file, fault});
            return fault;
        };
        LoadedTheme loaded = read_theme(theme.folder, {files, assets_folder(), base, judge_sound, fault_in_font});
        std::map<fs::path, Role> roles = roles_in(loaded);
        for (const fs::path& own : loaded.files) note(own, {roles[own], file});
        return &known->second.emplace(std::move(loaded.theme));
    }

    FileSource disk_ = disk_for_one_job();
    UsedFiles found_;
    /// By file and LDtk level. One that does not load is a mention.
    std::map<std::pair<fs::path, std::string>, Role> played_;
    std::map<fs::path, std::optional<ThemeFile>> themes_;
    std::map<fs::path, bool> tilesets_;
    EditionIndex editions_;
    ThemeLibrary shipped_;
};

}  // namespace

UsedFiles files_used_by_pack(const fs::path& folder) {
    FileFinder finder;
    finder.add_pack(folder);
    return finder.take();
}

UsedFiles files_used_around(const LevelRequest& level) {
    FileFinder finder;
    finder.add_played(level, level.file);
    std::set<fs::path> folders;
    // These differ if the level is a link, or lies in a linked folder.
    for (fs::path way : {normal_path(joined_path(fs::current_path(), level.file)), real_path(level.file)}) {
        while (has_folder_above(way)) folders.insert(real_path(way = way.parent_path()));
    }
    for (const fs::path& folder : folders) {
        if (is_plain_file(folder / "pack.json")) finder.add_pack(folder);
    }
    return finder.take();
}

}  // namespace foothold
