#include <fmt/format.h>

#include "fit/fitting.hpp"
#include "level/spawn_finder.hpp"

namespace foothold::fit {
namespace {

/// A reading with a higher score is not questioned.
constexpr double good_score = 0.85;
// How much better another reading must be, if the present one is a guess, or is what the map says.
constexpr double margin_over_a_guess = 0.08;
constexpr double usual_margin = 0.2;
constexpr std::size_t most_tries = 8;

/// How well a reading plays. Each is a share, from 0 to 1.
struct Trial {
    Exploration reach;
    /// Of the map's length, and of its coins, enemies, checkpoints and goals.
    double spread = 0;
    double things_reached = 0;
    /// Of the things: those that belong on the ground and are not, and those within it.
    double misplaced = 0;

    [[nodiscard]] bool stands() const { return !reach.footholds.empty(); }
    [[nodiscard]] double score() const { return stands() ? (spread + things_reached) / 2 - misplaced / 2 : -1; }
    [[nodiscard]] std::string in_words() const {
        if (!stands()) return "the player never stands";
        return fmt::format("{:.0f}% of the map is reached", (spread + things_reached) * 50) +
               (misplaced > 0.2
                    ? fmt::format(" and {:.0f}% of its things are buried or in the air", std::min(misplaced, 1.0) * 100)
                    : "");
    }
};

/// Each with whether it belongs on the ground.
std::vector<std::pair<Rect, bool>> things_in(const Level& level) {
    std::vector<std::pair<Rect, bool>> things;
    things.reserve(level.entities.size());
    for (const Entity& entity : level.entities) things.emplace_back(entity.box, entity.traits().stands);
    for (const Trigger& it : level.triggers) {
        if (it.type == TriggerType::checkpoint || (it.ends_level() && !it.automatic)) things.emplace_back(it.box, true);
    }
    return things;
}

Trial weigh(const Fitting& fitting, const Version& version) {
    const Level& level = version.level;
    const Length tile = version.reading.tile;
    Trial trial{fitting.scout(level, able_player(version))};
    if (!trial.stands()) return trial;
    Rect reached = trial.reach.footholds.front();
    for (const Rect& foothold : trial.reach.footholds) reached = hull(reached, foothold);
    trial.spread = std::min(1.0, level.bounds.width >= level.bounds.height
                                     ? reached.width.to_double() / level.bounds.width.to_double()
                                     : reached.height.to_double() / level.bounds.height.to_double());

    const SpatialIndex footholds(trial.reach.footholds);
    const SpatialIndex blocks = SpatialIndex::of(level.blocks);
    const auto is_solid = [&](std::size_t at) { return level.blocks[at].type == BlockType::solid; };
    const std::vector<std::pair<Rect, bool>> things = things_in(level);
    const double each = 1 / std::max(static_cast<double>(things.size()), 1.0);
    for (const auto& [box, stands] : things) {
        const Rect below = hull(box, moved(box, {{}, tile * 2}));
        trial.things_reached += footholds.any_overlapping(padded(below, tile * 3)) ? each : 0;
        const bool buried = blocks.any_overlapping(rect_at(box.centre(), {one_unit, one_unit}), is_solid);
        trial.misplaced += buried || (stands && !blocks.any_overlapping(below)) ? each : 0;
    }
    if (things.empty()) trial.things_reached = trial.spread;
    if (version.reading.marks_start && !version.reading.starts_as_marked) trial.misplaced += 1;
    return trial;
}

struct Alternative {
    NewJson addition;
    std::string words;
    double margin;
};

/// Takes the best alternative, if any beats the present reading by its margin.
bool take_best(Fitting& fitting, Trial& present, const std::vector<Alternative>& alternatives) {
    std::optional<std::tuple<Version, Trial, std::string>> best;
    double best_gain = 0;
    for (const Alternative& alternative : alternatives) {
        // The other stages need their time.
        std::optional<Version> version = fitting.is_half_over() ? std::nullopt : fitting.with(alternative.addition);
        if (!version) continue;
        Trial trial = weigh(fitting, *version);
        const double gain = trial.score() - present.score() - alternative.margin;
        // Of two that are about as good, the first is the likelier.
        if (gain <= best_gain + (best ? 0.02 : 0)) continue;
        best_gain = gain;
        best.emplace(std::move(*version), std::move(trial), alternative.words);
    }
    if (!best) return false;
    auto& [version, trial, words] = *best;
    fitting.choose(std::move(version),
                   fmt::format("{}: with that {}; without it {}", words, trial.in_words(), present.in_words()));
    present = std::move(trial);
    return true;
}

std::vector<Alternative> other_floors(const Fitting& fitting, const Trial& present) {
    const MapReading& reading = fitting.now().reading;
    const std::string& guess = reading.guessed_floor;
    const auto is_in = [&](std::string_view key, const std::string& name) {
        const std::optional<JsonValue> roles = fitting.now().json.root().find(key);
        return roles && roles->find(name);
    };
    std::set<std::string> tried;
    const auto is_new = [&](const std::string& name) {
        return !name.empty() && !is_in("roles", name) && !is_in("guessed_roles", name) && tried.insert(name).second;
    };
    std::vector<Alternative> alternatives;
    const bool may_swap = is_new(guess);
    for (const auto& [name, is_backdrop] : reading.other_floors) {
        if (tried.size() > most_tries || (is_backdrop && present.score() > 0.25) || !is_new(name)) continue;
        const double doubt = is_backdrop ? usual_margin : 0;
        if (may_swap) {
            alternatives.push_back({object("guessed_roles", {quoted(name, "solid"), quoted(guess, "art")}),
                                    fmt::format("{} is solid, and not {}", in_backticks(name), in_backticks(guess)),
                                    margin_over_a_guess + doubt});
        }
        alternatives.push_back({object("guessed_roles", {quoted(name, "solid")}), in_backticks(name) + " is solid too",
                                (may_swap ? margin_over_a_guess * 1.5 : usual_margin) + doubt});
    }
    // Walls that are only in the way are no reason to doubt their name, but walls around the things and the start are.
    for (const std::string& name : present.misplaced > 0.3 ? reading.named_floors : std::vector<std::string>{}) {
        if (is_new(name))
            alternatives.push_back({object("guessed_roles", {quoted(name, "art")}),
                                    in_backticks(name) + " is only drawn", usual_margin * 2});
    }
    return alternatives;
}

/// On the map's own ground that `reach` did not get to: the widest stretches, from the left.
std::vector<Alternative> other_starts(const Version& version, const Exploration& reach) {
    const Level& level = version.level;
    const Length tile = version.reading.tile;
    const SpatialIndex reached(reach.footholds);
    const SpawnFinder finder(level, tile);
    const importing::OwnGround ground = version.own_ground();
    std::vector<std::pair<Length, Point>> places;
    for (const Block& block : level.blocks) {
        const Point place{std::max(block.box.x, level.bounds.x) + std::min(tile, block.box.width / 4),
                          block.box.y - level.tuning.height};
        const Rect box = rect_at(place, level.tuning.size());
        if (contains(level.bounds, box) && ground.has(box) && finder.is_safe(box) &&
            !reached.any_overlapping(padded(box, tile)))
            places.emplace_back(-block.box.width, place);
    }
    std::ranges::sort(places);
    places.resize(std::min(places.size(), most_tries));
    std::ranges::sort(places, {}, &std::pair<Length, Point>::second);
    std::vector<Alternative> alternatives;
    alternatives.reserve(places.size());
    for (const auto& [width, place] : places)
        alternatives.push_back(
            {object("spawn", members_of(place)), "the player starts at " + place_of(place), usual_margin});
    return alternatives;
}

}  // namespace

void settle_floor_and_start(Fitting& fitting) {
    constexpr int most_floors = 3;
    Trial present = weigh(fitting, fitting.now());
    for (int count = 0; count < most_floors && present.score() < good_score; ++count) {
        if (!take_best(fitting, present, other_floors(fitting, present))) break;
    }
    const bool trusts_start = fitting.now().reading.starts_as_marked && present.stands();
    if (!trusts_start && present.score() < good_score && !fitting.has_entry("spawn"))
        take_best(fitting, present, other_starts(fitting.now(), present.reach));

    const std::string guess = fitting.now().reading.guessed_floor;
    if (!present.stands()) {
        fitting.leave(
            "the player finds nothing to stand on from the start; say what is `solid` in `roles`, or give a `spawn`");
    } else if (!guess.empty() && present.score() < 0.5) {
        fitting.leave(
            fmt::format("{} is only a guess at the floor, with which {}", in_backticks(guess), present.in_words()));
    } else if (auto version =
                   guess.empty() ? std::nullopt : fitting.with(object("guessed_roles", {quoted(guess, "solid")}))) {
        fitting.choose(std::move(*version),
                       fmt::format("{} is solid, as guessed: {}", in_backticks(guess), present.in_words()));
    }
}

}  // namespace foothold::fit
