#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/level_files.hpp"
#include "formats/save_files.hpp"
#include "game/disk.hpp"
#include "game/pack.hpp"
#include "game/standalone.hpp"
#include "studio/export/names.hpp"
#include "studio/export/package.hpp"
#include "studio/export/selection.hpp"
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

    [[nodiscard]] std::string to_zip() const {
        ZipContents in_folder;
        for (const auto& [name, file] : contents_) in_folder[name_ + "/" + name] = file;
        return zipped(in_folder);
    }

    void print_summary(const std::string& output) const {
        const fs::path folder = real_path(folder_);
        for (const auto& [place, file] : sources_) {
            if (!lies_in(file, folder)) fmt::print("from outside the folder: {}\n", printable(to_utf8(file)));
        }
        fmt::print("{}: {} for {}, with {}\n", printable(output), in_backticks(program_),
                   is_for_windows_ ? "Windows" : "Linux", counted(sources_.size(), "file"));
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

std::optional<Package> package_for(const ExportArguments& arguments, const Pack& pack) {
    try {
        if (arguments.package) return package_in_zip(path_from_utf8(*arguments.package), pack.about.lessons);
        if (std::optional<Package> package = running_package(pack.about.lessons)) return package;
        complain(ExitStatus::failure,
                 "this copy of Foothold is not portable; make one with `scripts/package linux` or `scripts/package "
                 "windows`, and name it, as in `--with build/packages/foothold-linux.zip`");
    } catch (const FileError& error) {
        report(Severity::error, arguments.package ? path_from_utf8(*arguments.package) : game_files(), error.what());
    }
    return std::nullopt;
}

}  // namespace

ExitStatus run(const ExportArguments& arguments) {
    const fs::path named = path_from_utf8(arguments.folder);
    if (!names_a_pack(named)) {
        report(Severity::error, named, "this is no pack's folder; `new --game FOLDER` starts one");
        return ExitStatus::failure;
    }
    std::vector<fs::path> included;
    for (const std::string& name : arguments.included) {
        std::error_code error;
        if (!fs::exists(included.emplace_back(path_from_utf8(name)), error))
            return complain(ExitStatus::failure, "--include names `" + name + "`, but there is no such file or folder");
    }
    const fs::path program = arguments.package ? path_from_utf8(*arguments.package) : game_files() / "foothold";
    if (!check_outputs({{Output::Kind::zip, arguments.output}}, {{program, assets_folder()}}))
        return ExitStatus::failure;
    if (run(CheckArguments{.files = {arguments.folder}, .options = {}, .search = {}, .only_faults = true}) !=
        ExitStatus::done)
        return complain(ExitStatus::failure, "the game has errors, so it is not exported");
    const Pack pack = load_pack(named.filename() == "pack.json" ? named.parent_path() : named).value.value();
    std::optional<Package> package = package_for(arguments, pack);
    if (!package) return ExitStatus::failure;

    const ExportedGame game(pack, std::move(*package), select_files(pack.folder, included));
    print_diagnostics(game.faults());
    if (!game.faults().empty() || !write_or_report(path_from_utf8(arguments.output), game.to_zip()))
        return ExitStatus::failure;
    game.print_summary(arguments.output);
    return ExitStatus::done;
}

}  // namespace foothold
