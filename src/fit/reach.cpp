#include <fmt/format.h>
#include <fmt/ranges.h>

#include <ranges>

#include "fit/fitting.hpp"
#include "level/keys.hpp"
#include "sim/jump_measures.hpp"

namespace foothold::fit {
namespace {

struct BoostRow {
    /// The ledge that a jump then clears; zero leaves the jump as it is.
    int tiles = 0;
    Abilities abilities{};
};

/// From the smallest change.
constexpr auto boost_rows = std::to_array<BoostRow>({
    {4},
    {5},
    {6},
    {0, {Ability::air_jump}},
    {0, {Ability::wall_jump}},
    {0, {Ability::dash}},
    {8},
    {5, {Ability::air_jump}},
    {6, {Ability::air_jump, Ability::wall_jump, Ability::dash}},
    {10, {Ability::air_jump, Ability::wall_jump, Ability::dash}},
});
constexpr BoostRow able_row{5, {Ability::air_jump}};

/// The least whole `jump_speed` with which a jump rises by `height`.
Speed speed_for(Length height, Tuning tuning) {
    const auto is_too_slow = [&](int speed) {
        tuning.jump_speed = Speed::whole(speed);
        return measure_jump(tuning).full_height < height;
    };
    int enough = 256;
    while (enough < 1'000'000 && is_too_slow(enough)) enough *= 2;
    return Speed::whole(*std::ranges::partition_point(std::views::iota(0, enough + 1), is_too_slow));
}

Boost boosted(const Version& version, const BoostRow& row) {
    const Tuning& usual = version.level.tuning;
    Boost boost{usual};
    std::vector<std::string> words;
    const Length height = version.reading.tile * row.tiles + version.reading.tile / 4;
    if (row.tiles > 0 && measure_jump(usual).full_height < height) {
        boost.tuning.jump_speed = speed_for(height, usual);
        boost.keys.push_back(literal("jump_speed", to_string(boost.tuning.jump_speed)));
        words.push_back(
            fmt::format("a `jump_speed` of {}, which clears {} tiles", to_string(boost.tuning.jump_speed), row.tiles));
    }
    const std::size_t before = words.size();
    for (const AbilityRow& ability : ability_rows) {
        if (row.abilities.has(ability.ability) && !usual.abilities.has(ability.ability))
            words.push_back(in_backticks(ability.name));
    }
    boost.tuning.abilities.add(row.abilities);
    if (words.size() > before)
        boost.keys.push_back(literal("abilities", json_of(key_named<Tuning>("abilities").get(boost.tuning))));
    boost.words = fmt::format("{}", fmt::join(words, " and "));
    return boost;
}

std::string failure_of(const Solution& solution) {
    if (solution.verdict == Verdict::impossible) return solution.reason;
    if (!solution.closest) return "no route is found";
    return fmt::format("the player gets no nearer to {} than {}", solution.closest->aim_name,
                       place_of(solution.closest->position));
}

}  // namespace

Tuning able_player(const Version& version) { return boosted(version, able_row).tuning; }

std::vector<Boost> boosts_for(const Fitting& fitting) {
    std::vector<Boost> boosts{{fitting.now().level.tuning}};
    for (const BoostRow& row : boost_rows) {
        Boost boost = boosted(fitting.now(), row);
        const auto is_taken = [&](const NewJson& key) { return fitting.has_entry(key.key); };
        if (std::ranges::none_of(boost.keys, is_taken) && std::ranges::count(boosts, boost.tuning, &Boost::tuning) == 0)
            boosts.push_back(std::move(boost));
    }
    return boosts;
}

bool settle_reach(Fitting& fitting) {
    const Level& level = fitting.now().level;
    if (std::ranges::none_of(level.triggers, &Trigger::ends_level)) return false;
    const std::vector<Boost> boosts = boosts_for(fitting);
    const auto first = std::ranges::find_if(
        boosts, [&](const Boost& it) { return fitting.scout(level, it.tuning, Scouting::until_finish).finishes; });

    // The solver may see a way that the scout does not, but it takes long to say that there is none.
    const double left = fitting.seconds_left();
    const Solution as_it_is = fitting.solve(
        level, level.tuning, first == boosts.begin() ? left * 0.7 : std::max(left * 0.1, std::min(left * 0.3, 1.2)));
    if (as_it_is.verdict == Verdict::solved) return true;

    // The scout takes the enemies out, so the solver has the last word.
    const auto is_enough = [&](const Boost& it) {
        return fitting.solve(level, it.tuning, fitting.seconds_left() * 0.4).verdict == Verdict::solved;
    };
    const auto chosen =
        std::find_if(std::max(std::min(first, boosts.end() - 1), boosts.begin() + 1), boosts.end(), is_enough);
    std::optional<Version> version =
        chosen == boosts.end() ? std::nullopt : fitting.with(object("player", chosen->keys));
    if (version) {
        fitting.choose(
            std::move(*version),
            fmt::format("the player has {}: that is the smallest change with which the goal is reached; without it {}",
                        chosen->words, failure_of(as_it_is)));
        return true;
    }
    fitting.leave(failure_of(as_it_is) + (fitting.is_over() ? ", and time ran out; --seconds gives it more"
                                                            : ", and no higher jump or ability was found to help"));
    return false;
}

}  // namespace foothold::fit
