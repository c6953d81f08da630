#include "fit/fitting.hpp"

#include <fmt/format.h>

#include "formats/map_file.hpp"
#include "sim/step.hpp"
#include "text/json_edits.hpp"

namespace foothold::fit {
namespace {

Version version_of(JsonText json, LoadedLevel loaded) {
    loaded.level->scenery = {};
    return {std::move(json), std::move(*loaded.level), std::move(loaded.reading)};
}

}  // namespace

Exploration scout(Level level, const SolveOptions& options, Scouting scouting) {
    std::erase_if(level.entities, [](const Entity& it) { return it.traits().deadly || it.traits().fires; });
    // A goal must not bar the way to what lies behind it.
    if (scouting == Scouting::everywhere) {
        for (Trigger& trigger : level.triggers) trigger.type = trigger.ends_level() ? TriggerType::zone : trigger.type;
    }
    return explore(World(std::move(level)), options);
}

Fitting::Fitting(LevelRequest map, FileSource files, SolveOptions limits, DoorWays ways, std::string text,
                 LoadedLevel loaded, Fit& result)
    : map_(std::move(map)),
      files_(std::move(files)),
      limits_(std::move(limits)),
      ways_(std::move(ways)),
      now_([&] {
          JsonText json = map_file_section(std::move(text), loaded.reading.level);
          return version_of(std::move(json), std::move(loaded));
      }()),
      result_(result) {}

std::optional<Version> Fitting::with(const NewJson& addition) const {
    JsonText json = now_.json;
    const std::optional<JsonValue> existing = json.root().find(addition.key);
    json.apply(existing ? appended(json, *existing, addition.contents) : appended(json, json.root(), {addition}, true));
    LoadedLevel loaded = load_level(map_, files_.with(result_.file, json.text()));
    return loaded.level ? std::optional(version_of(std::move(json), std::move(loaded))) : std::nullopt;
}

void Fitting::choose(Version version, std::string reason) {
    now_ = std::move(version);
    result_.choices.push_back(std::move(reason));
}

bool Fitting::has_entry(std::string_view key) const {
    const JsonText whole(now_.json.text());
    return std::ranges::any_of(std::array{whole.root(), now_.json.root()}, [&](JsonValue section) {
        return section.find(key) || (section.find("player") && section.find("player")->find(key));
    });
}

double Fitting::seconds_left() const {
    return limits_.seconds - std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
}

Exploration Fitting::scout(Level level, const Tuning& tuning, Scouting scouting) const {
    level.tuning = tuning;
    const SolveOptions options{
        .seconds = seconds_left(), .dead_ends = dead_ends_of(level, ways_), .cancelled = limits_.cancelled};
    return fit::scout(std::move(level), options, scouting);
}

Solution Fitting::solve(Level level, const Tuning& tuning, double seconds) const {
    level.tuning = tuning;
    const World world(std::move(level));
    return foothold::solve(world, initial_state(world),
                           {.seconds = std::max(std::min(seconds, seconds_left()), 0.001),
                            .dead_ends = dead_ends_of(world.level(), ways_),
                            .cancelled = limits_.cancelled});
}

std::string place_of(Point point) { return fmt::format("({:.0f}, {:.0f})", point.x.to_double(), point.y.to_double()); }

}  // namespace foothold::fit
