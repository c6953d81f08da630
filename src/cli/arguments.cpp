#include <CLI/CLI.hpp>
#include <memory>

#include "cli/commands.hpp"
#include "cli/solve.hpp"
#include "game/standalone.hpp"
#include "studio/version.hpp"

// The only file that includes CLI11, which is slow to compile.

namespace foothold {
namespace {

/// Unlike `CLI::Range`, it refuses `nan`.
CLI::Validator between(double least, double most) {
    const std::string range = "from " + to_string(Length::rounded(least)) + " to " + to_string(Length::rounded(most));
    return {[=](const std::string& word) {
                double value = 0;
                const bool within = CLI::detail::lexical_cast(word, value) && value >= least && value <= most;
                return within ? "" : "must be a number " + range + ", but is " + in_backticks(word);
            },
            range};
}

void add_level_option(CLI::App& command, LevelArguments& level) {
    command.add_option("--level", level.level, "For an LDtk project: which level (default: the first)")
        ->type_name("NAME");
}

void add_import_options(CLI::App& command, LevelArguments& level) {
    command.add_option("--solid", level.solid, "For a Tiled or LDtk file: a solid layer or value; may be repeated")
        ->type_name("NAME")
        ->allow_extra_args(false);
    add_level_option(command, level);
}

CLI::Option* add_level(CLI::App& command, LevelArguments& level) {
    add_import_options(command, level);
    return command.add_option("LEVEL", level.file, "A Foothold level, a Tiled map or an LDtk project")->required();
}

void describe(CLI::App& command, PlayArguments& arguments) {
    add_level(command, arguments.level)
        ->required(false)
        ->description("A level, a map or a pack's folder (default: the game's own)");
    command.add_flag("--trace", arguments.trace, "Print a JSON line a tick, as `simulate` does");
    command.add_option("--record", arguments.record, "Write a replay at the goal, or on quitting")->type_name("FILE");
    command.add_option("--replay", arguments.replay, "Watch a replay")->type_name("FILE");
}

void describe(CLI::App& command, EditArguments& arguments) {
    add_level(command, arguments.level);
    command.add_flag("--trace", arguments.trace, "While the level is tried, print a JSON line a tick");
}

void describe(CLI::App& command, RenderArguments& arguments) {
    add_level(command, arguments.level);
    command.add_option("-o,--output", arguments.output, "The picture to write")->type_name("FILE.png")->required();
}

void describe(CLI::App& command, SimulateArguments& arguments) {
    add_level(command, arguments.level);
    CLI::Option_group* input = command.add_option_group("Input");
    input->add_option("--keys", arguments.keys, "Runs of ticks and keys out of L R U D J X K, as in \"30 60R 12RJ\"")
        ->type_name("SCRIPT");
    input->add_option("--replay", arguments.replay, "A replay file")->type_name("FILE");
    input->require_option(1);
    command.add_flag("--last", arguments.last, "Print only the final tick");
}

void describe(CLI::App& command, LessonArguments& arguments) {
    command.add_option("NAME", arguments.name, "Which lesson")
        ->required()
        ->check(CLI::IsMember({"overlap", "trigger-zone"}));
    command.add_option("--step", arguments.step, "Pixels a step")->check(between(0.001, 1e7))->capture_default_str();
    command.add_option("--target-x", arguments.target_x, "The target's left edge")
        ->check(between(-1e7, 1e7))
        ->capture_default_str();
    command.add_option("--target-width", arguments.target_width, "The target's width")
        ->check(between(0.001, 1e7))
        ->capture_default_str();
}

CLI::Option* add_seconds(CLI::App& command, SolveOptions& options) {
    return command.add_option("--seconds", options.seconds, "How long to search at most")
        ->check(between(0.001, 1e6))
        ->capture_default_str();
}

void describe(CLI::App& command, SolveArguments& arguments) {
    add_level(command, arguments.level)
        ->description("A level or a map; with --fastest also a pack's folder, whose records are then written");
    command.add_option("-o,--output", arguments.output, "Write the route as a replay")->type_name("REPLAY");
    command.add_option("--picture", arguments.picture, "Draw the route, or the area reached, over the level")
        ->type_name("FILE.png");
    add_seconds(command, arguments.options);
    command.add_flag("--all-coins", arguments.options.all_coins, "Collect every coin on the way");
    command.add_flag_callback(
        "--fastest", [&] { arguments.options.style = RouteStyle::fastest; }, "Shorten the route until time is up");
    command.add_option("--min-hold", arguments.options.min_hold, "Hold each set of keys for at least this long")
        ->type_name("TICKS")
        ->check(between(1, 3600))
        ->capture_default_str();
}

void describe(CLI::App& command, PlaytestArguments& arguments) {
    command.add_option("LEVEL", arguments.files, "Levels, maps, or the folders of packs")->required();
    add_import_options(command, arguments.map);
    command.add_flag("--json", arguments.json, "Print a JSON line for each level");
    command
        .add_option("--picture", arguments.picture,
                    "Draw the findings and the route over the level; for a pack, its curve of difficulty")
        ->type_name("FILE.png");
    add_seconds(command, arguments.options);
}

void describe(CLI::App& command, CheckArguments& arguments) {
    command.add_option("LEVEL", arguments.files, "Levels, maps, or packs and their folders; doors are followed")
        ->required();
    add_import_options(command, arguments.options);
    CLI::Option* solve = command.add_flag("--solve", arguments.solve, "Also fail if no route is found through a level");
    add_seconds(command, arguments.search)->needs(solve);
}

void describe(CLI::App& command, FitArguments& arguments) {
    command.add_option("MAP", arguments.map.file, "A Tiled map or world, or an LDtk project")->required();
    add_level_option(command, arguments.map);
    add_seconds(command, arguments.limits);
}

void describe(CLI::App& command, NewArguments& arguments) {
    command.add_option("FILE", arguments.file, "Where to write it; never over an existing file")->required();
    CLI::Option* theme = command.add_flag("--theme", arguments.theme, "Write a theme to repaint, in the folder FILE");
    command.add_flag("--game", arguments.game, "Write a small whole game, in the folder FILE")->excludes(theme);
    command.add_option("--base", arguments.base, "Which of the game's own themes to start from")
        ->type_name("NAME")
        ->needs(theme);
}

void describe(CLI::App& command, ConvertArguments& arguments) {
    add_level(command, arguments.level);
    command.add_option("-o,--output", arguments.output, "The level file to write")->type_name("FILE")->required();
}

void describe(CLI::App& command, ExportArguments& arguments) {
    command.add_option("FOLDER", arguments.folder, "A pack's folder")->required();
    command.add_option("-o,--output", arguments.output, "The zip to write")->type_name("GAME.zip")->required();
    command
        .add_option("--with", arguments.package, "A portable package of Foothold (default: the one that is running)")
        ->type_name("PACKAGE");
    command
        .add_option("--include", arguments.included,
                    "A file or folder outside FOLDER that the game may take from; may be repeated")
        ->type_name("PATH")
        ->allow_extra_args(false);
}

template <typename Arguments>
void add_command(CLI::App& app, ExitStatus& status, const std::string& name, const std::string& summary) {
    const auto arguments = std::make_shared<Arguments>();
    CLI::App* command = app.add_subcommand(name, summary);
    describe(*command, *arguments);
    command->callback([arguments, &status] { status = run(*arguments); });
}

bool names_a_command(const CLI::App& app, const std::vector<std::string>& words) {
    if (words.empty()) return false;
    const std::string& first = words.front();
    return first == "--help" || first == "-h" || first == "--version" ||
           !app.get_subcommands([&](const CLI::App* command) { return command->get_name() == first; }).empty();
}

}  // namespace

ExitStatus run_command_line(std::vector<std::string> words) {
    CLI::App app(product_name() + ", a platformer. With no subcommand it plays: its own levels, or a LEVEL or FOLDER.",
                 standalone() ? product_name() : "foothold");
    app.set_version_flag("--version", std::string(foothold_version));
    app.footer(
        "Exit status: 0 done, 1 a bad file or a failure, 2 wrong usage, 3 no route found, 4 a playtest finding, "
        "5 a playtest that was not complete.");
    app.require_subcommand(1);

    ExitStatus status = ExitStatus::done;
    add_command<PlayArguments>(app, status, "play", "Play a level, reloading it whenever it is saved");
    if (!standalone()) {
        add_command<EditArguments>(app, status, "edit",
                                   "Edit a level or a pack's folder with the mouse, keeping its text");
        add_command<NewArguments>(app, status, "new", "Write a level, a theme or a game to start from");
        add_command<ExportArguments>(app, status, "export", "Zip a game with the program, to hand to a friend");
    }
    add_command<RenderArguments>(app, status, "render", "Draw a whole level to a PNG file");
    add_command<SimulateArguments>(app, status, "simulate", "Run keys without a window, and print a JSON line a tick");
    add_command<CheckArguments>(app, status, "check", "Report every error and warning, and what to design by");
    add_command<SolveArguments>(app, status, "solve", "Search for keys that reach the goal without dying");
    add_command<PlaytestArguments>(app, status, "playtest", "Find where a player gets stuck, and how hard a level is");
    add_command<FitArguments>(app, status, "fit", "Play a Tiled or LDtk map to settle its floor, start, goal and jump");
    add_command<ConvertArguments>(app, status, "convert", "Write a Tiled or LDtk level as a Foothold level");
    add_command<LessonArguments>(app, status, "lesson", "Walk a box towards a target, and print what happens");

    if (!names_a_command(app, words)) words.insert(words.begin(), "play");
    try {
        std::ranges::reverse(words);  // as CLI11 takes them
        app.parse(words);
    } catch (const CLI::Success& request) {
        app.exit(request);
    } catch (const CLI::ParseError& error) {
        return complain(ExitStatus::wrong_usage, std::string(error.what()) + "; see --help");
    }
    return status;
}

}  // namespace foothold
