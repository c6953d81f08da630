#include "studio/export/game_zip.hpp"

#include "formats/save_files.hpp"
#include "game/disk.hpp"
#include "game/pack.hpp"
#include "game/standalone.hpp"
#include "studio/export/names.hpp"
#include "studio/export/package.hpp"
#include "studio/export/selection.hpp"
#include "studio/records.hpp"
#include "text/paths.hpp"

namespace foothold {
namespace {

namespace fs = std::filesystem;

std::set<fs::path> ways_to(const GameFiles& game) {
    std::set<fs::path> ways;
    for (const auto& [way, file] : game.files) ways.insert(ways.end(), way);
    return ways;
}

/// The folder that is zipped, as it is filled.
class ExportedGame {
public:
    ExportedGame(const Pack& pack, Package package, GameFiles game)
        : folder_(pack.folder),
          place_(place_of_pack(real_path(folder_), ways_to(game))),
          is_for_windows_(package.is_for_windows),
          contents_(std::move(package.files)),
          faults_(std::move(game.faults)) {
        const std::string title = pack.about.name.empty() ? to_utf8(real_path(folder_).filename()) : pack.about.name;
        // Players of an earlier export keep their folder of saves when the pack gains an `id`.
        std::string id = pack.about.former_id.empty() ? pack.about.id : pack.about.former_id;
        if (id.empty()) id = title;
        const Standalone about{printable(title), place_, as_file_name(id) + "-" + checksum_of(id).substr(0, 8)};
        contents_["assets/" + std::string(Standalone::asset)].bytes = about.to_json();

        name_ = as_file_name(title);
        const bool is_taken =
            std::ranges::count(name_list("assets", "game", "levels", "licences"), without_case(name_)) > 0;
        program_ = is_for_windows_ ? name_ + ".exe" : is_taken ? "play-" + name_ : name_;
        contents_[program_] = std::move(package.program);
        for (auto& [way, file] : game.files) add(way, std::move(file));
    }

    [[nodiscard]] const Diagnostics& faults() const { return faults_; }

    [[nodiscard]] GameZip to_zip() const {
        ZipContents in_folder;
        for (const auto& [name, file] : contents_) in_folder[name_ + "/" + name] = file;
        GameZip zip{.bytes = zipped(in_folder),
                    .program = program_,
                    .system = is_for_windows_ ? "Windows" : "Linux",
                    .file_count = sources_.size()};
        const fs::path folder = real_path(folder_);
        for (const auto& [place, file] : sources_) {
            if (!lies_in(file, folder)) zip.from_outside.push_back(file);
        }
        return zip;
    }

private:
    void refuse(const fs::path& file, const std::string& why) {
        faults_.push_back(file_diagnostic(Severity::error, to_utf8(file), why));
    }

    void add(const fs::path& way, GameFiles::File file) {
        for (const fs::path& step : place_ / way) {
            const std::string spelt = to_utf8(step);
            if (printable(spelt) != spelt || spelt.find('\\') != std::string::npos ||
                (is_for_windows_ && step != ".." && !windows_allows(spelt)))
                return refuse(folder_ / way,
                              "the name " + in_backticks(spelt) + " cannot be unzipped on that system; rename it");
        }
        keep_folders_on(way);

        const std::string name = to_generic_utf8(normal_path(place_ / way));
        const auto [known, is_new] = sources_.try_emplace(is_for_windows_ ? without_case(name) : name, file.real_path);
        std::error_code error;
        if (is_new) {
            contents_[name].bytes = std::move(file.bytes);
        } else if (!fs::equivalent(known->second, file.real_path, error)) {
            refuse(folder_ / way,
                   "this and `" + to_utf8(known->second) + "` would be one file in the game; rename or move one");
        }
    }

    /// `art/../hall.json` leads nowhere unless `art` is there, even if the game needs nothing in it.
    void keep_folders_on(const fs::path& way) {
        fs::path so_far = place_;
        for (const fs::path& step : way) {
            if (step == "..") contents_[to_generic_utf8(normal_path(so_far / ""))];
            so_far /= step;
        }
    }

    fs::path folder_;
    /// Of the pack, from the program's folder.
    fs::path place_;
    bool is_for_windows_;
    ZipContents contents_;
    std::string name_;
    std::string program_;
    /// The real paths of the maker's files, by their names in the game as its system tells names apart.
    std::map<std::string, fs::path> sources_;
    Diagnostics faults_;
};

Diagnostics errors_in_levels(const LevelGraph& game) {
    Diagnostics errors;
    for (const CheckedLevel* level : game.unchecked()) {
        std::ranges::copy_if(level->loaded.diagnostics, std::back_inserter(errors),
                             [](const Diagnostic& it) { return it.severity == Severity::error; });
    }
    return errors;
}

Loaded<Package> package_for(const ExportRequest& request, bool with_lessons) {
    try {
        return {request.package ? package_in_zip(*request.package, with_lessons) : running_package(with_lessons), {}};
    } catch (const FileError& error) {
        return {{}, {file_diagnostic(Severity::error, to_utf8(request.package.value_or(game_files())), error.what())}};
    }
}

}  // namespace

ExportResult zip_game(const ExportRequest& request) {
    if (!request.begins(ExportStage::checking)) return {};
    const Loaded<Pack> pack = load_pack(request.folder);
    if (!pack.value) return {{}, pack.diagnostics};
    const LevelGraph levels = levels_of_game(*pack.value);
    if (Diagnostics errors = errors_in_levels(levels); !errors.empty()) return {{}, std::move(errors)};

    if (!request.begins(ExportStage::gathering)) return {};
    Loaded<Package> package = package_for(request, pack.value->about.lessons);
    if (!package.value) return {{}, package.diagnostics};
    GameFiles files = select_files(pack.value->folder, request.included);
    const Diagnostics outside = files.outside;
    const ExportedGame game(*pack.value, std::move(*package.value), std::move(files));
    if (!game.faults().empty() || !outside.empty()) return {.faults = game.faults(), .outside = outside};
    if (!request.begins(ExportStage::zipping)) return {};
    GameZip zip = game.to_zip();
    for (const CheckedLevel* level : levels.unchecked()) {
        if (has_stale_record(*level)) zip.with_stale_records.push_back(level->title());
    }
    return {std::move(zip), {}};
}

}  // namespace foothold
