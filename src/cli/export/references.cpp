#include "cli/export/references.hpp"

#include <deque>

#include "game/disk.hpp"
#include "game/editions.hpp"
#include "platform/audio.hpp"
#include "platform/typeface.hpp"

namespace foothold {
namespace {

namespace fs = std::filesystem;

/// It ends the search where linked folders give one file names without end.
constexpr std::size_t most_game_files = 50'000;

/// With paths that start from the pack's folder, a reference's own words are all that is in them.
class WorkingIn {
public:
    explicit WorkingIn(const fs::path& folder) { fs::current_path(folder); }
    ~WorkingIn() {
        std::error_code gone;
        fs::current_path(before_, gone);
    }
    WorkingIn(const WorkingIn&) = delete;
    WorkingIn& operator=(const WorkingIn&) = delete;
    WorkingIn(WorkingIn&&) = delete;
    WorkingIn& operator=(WorkingIn&&) = delete;

private:
    fs::path before_ = fs::current_path();
};

/// Unlike `lexically_normal` it keeps each `..`, which may lead out of a linked folder.
fs::path without_dots(const fs::path& way) {
    fs::path plain;
    for (const fs::path& step : way) {
        if (step != ".") plain /= step;
    }
    return plain;
}

std::set<fs::path> files_used_by(const ThemeFile& theme) {
    std::set<fs::path> used{theme.music, theme.title_music, theme.ending_music, theme.font};
    for (const auto& [name, picture] : theme.pictures) used.insert(picture.file);
    for (const auto& [name, sound] : theme.sounds) used.insert(sound);
    return used;
}

/// It asks the game's own readers, so it knows no file format.
class Gatherer {
public:
    References gather(const Pack& pack) {
        const fs::path file = "pack.json";
        for (const fs::path& other :
             {file, fs::path("earlier") / file, pack.path_of(pack.about.logo), pack.path_of(pack.about.map)})
            take(other, file);
        take_theme(pack.about.theme, file);
        for (const PackFile::Entry& scene : {pack.about.title_scene, pack.about.ending_scene}) {
            if (!scene.path.empty()) take_level({pack.path_of(scene)}, file);
        }
        for (const LevelRequest& level : pack.levels) to_play_.emplace_back(level, file);
        for (; !to_play_.empty(); to_play_.pop_front()) take_played(to_play_.front().first, to_play_.front().second);
        return std::move(found_);
    }

private:
    /// Whether it can go into the game. One that is missing has been warned of already.
    bool take(const fs::path& file, const fs::path& naming_file) {
        if (file.has_root_path() && refused_.insert(file).second) {
            found_.faults.push_back(file_diagnostic(
                Severity::error, to_utf8(naming_file),
                "this, or a file that it uses, names `" + to_utf8(file) + "` by its full path; make that relative"));
        }
        if (file.has_root_path() || !file_exists(file)) return false;
        found_.files.insert(without_dots(file));
        if (found_.files.size() > most_game_files)
            throw std::runtime_error("the game is past the limit of 50,000 files");
        return true;
    }

    void take_played(const LevelRequest& request, const fs::path& naming_file) {
        // Also if it has been played: the way here may pass through other folders.
        if (!take(request.file, naming_file)) return;
        if (!played_.emplace(request.file.lexically_normal(), request.level).second) return;
        take(record_file_of(request), request.file);
        for (const LevelRequest& edition : editions_.editions_of(request)) take_level(edition, request.file);
        for (const Trigger& door : take_level(request, naming_file).triggers) {
            if (!door.to.empty()) to_play_.emplace_back(follow_reference(request, door.to, disk()), request.file);
        }
    }

    Level take_level(const LevelRequest& request, const fs::path& naming_file) {
        if (!take(request.file, naming_file)) return {};
        LoadedLevel loaded = load_level(request, disk());
        for (const fs::path& file : loaded.files) take(file, request.file);
        Level level = std::move(loaded.level).value_or(Level{});
        take_theme(level.theme, request.file);
        for (const Room& room : level.rooms) take_theme(room.theme, request.file);
        return level;
    }

    /// Null while that theme is itself being read.
    const ThemeFile* take_theme(const Theme& theme, const fs::path& naming_file) {
        const fs::path file = theme.folder / "theme.json";
        if (theme.folder.empty()) return &shipped_[theme];
        if (!take(file, naming_file)) return &shipped_[{}];
        const auto [known, is_new] = themes_.try_emplace(file.lexically_normal());
        if (!is_new) return known->second ? &*known->second : nullptr;

        const auto base = [&](const Theme& other) { return take_theme(other, file); };
        LoadedTheme loaded = read_theme(theme.folder, {disk(), assets_folder(), base, fault_in_sound, fault_in_font});
        const std::set<fs::path> used = files_used_by(loaded.theme);
        for (const fs::path& own : loaded.files) {
            if (used.contains(own) || own.has_root_path()) take(own, file);
        }
        return &known->second.emplace(std::move(loaded.theme));
    }

    References found_;
    std::set<fs::path> refused_;
    /// Each with the file that names it.
    std::deque<std::pair<LevelRequest, fs::path>> to_play_;
    std::set<std::pair<fs::path, std::string>> played_;
    std::map<fs::path, std::optional<ThemeFile>> themes_;
    ThemeLibrary shipped_;
    EditionIndex editions_;
};

}  // namespace

References references_of(const fs::path& pack_folder) {
    const WorkingIn inside(pack_folder);
    return Gatherer().gather(load_pack(".").value.value());
}

}  // namespace foothold
