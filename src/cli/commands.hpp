#pragma once

#include "cli/command.hpp"
#include "fit/fit.hpp"
#include "solver/solver.hpp"
#include "views/picture.hpp"

// The arguments of each subcommand, and the function that runs it, which is in the file of its name.

namespace foothold {

struct PlayArguments {
    /// A level, a pack's folder, or nothing for the campaign.
    LevelArguments level;
    bool trace = false;
    std::optional<std::string> record;
    std::optional<std::string> replay;
};
ExitStatus run(const PlayArguments& arguments);

struct EditArguments {
    LevelArguments level;
    bool trace = false;
};
ExitStatus run(const EditArguments& arguments);

struct NewArguments {
    /// With `game` or `theme`, a folder.
    std::string file;
    bool game = false;
    bool theme = false;
    /// For a theme: which of the game's own to start from.
    std::string base;
};
ExitStatus run(const NewArguments& arguments);

struct CheckArguments {
    std::vector<std::string> files;
    /// `--level` and `--solid`, for each of the files.
    LevelArguments options;
    bool solve = false;
    /// For each level by itself.
    SolveOptions search;
    /// For `export`: no summary of each level.
    bool only_faults = false;
};
ExitStatus run(const CheckArguments& arguments);

struct PlaytestArguments {
    /// Levels, or the folders of packs.
    std::vector<std::string> files;
    /// `--level` and `--solid`, for each of the files.
    LevelArguments map;
    bool json = false;
    std::optional<std::string> picture;
    SolveOptions options;
};
ExitStatus run(const PlaytestArguments& arguments);

struct SimulateArguments {
    LevelArguments level;
    std::string keys;
    std::optional<std::string> replay;
    bool last = false;
};
ExitStatus run(const SimulateArguments& arguments);

struct RenderArguments {
    LevelArguments level;
    std::string output;
};
ExitStatus run(const RenderArguments& arguments);

/// Writes a PNG of the whole level, with a search's result over it if one is given. Says why if it cannot.
bool write_picture(const std::string& file, const LevelPicture& picture);

struct ConvertArguments {
    LevelArguments level;
    std::string output;
};
ExitStatus run(const ConvertArguments& arguments);

struct FitArguments {
    LevelArguments map;
    SolveOptions limits{.seconds = usual_fit_seconds};
};
ExitStatus run(const FitArguments& arguments);

struct ExportArguments {
    std::string folder;
    std::string output;
    std::optional<std::string> package;
    /// Files and folders outside the pack that may be taken.
    std::vector<std::string> included;
};
ExitStatus run(const ExportArguments& arguments);

struct LessonArguments {
    /// `overlap` or `trigger-zone`.
    std::string name;
    double step = 10;
    double target_x = 100;
    double target_width = 32;
};
ExitStatus run(const LessonArguments& arguments);

/// Parses the words after the program's name, and runs the subcommand that they ask for.
ExitStatus run_command_line(std::vector<std::string> words);

}  // namespace foothold
