#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>

#include "fit/fitting.hpp"
#include "level/keys.hpp"
#include "sim/jump_measures.hpp"

namespace foothold::fit {
namespace {

struct BoostRow {
    /// The ledge that a jump then clears; zero leaves the jump as it is.
    int tiles = 0;
    std::array<std::string_view, 3> abilities{};
};

/// From the smallest change.
constexpr auto boost_rows = std::to_array<BoostRow>({
    {4},
    {5},
    {6},
    {0, {"air_jump"}},
    {0, {"wall_jump"}},
    {0, {"dash"}},
    {8},
    {5, {"air_jump"}},
    {6, {"air_jump", "wall_jump", "dash"}},
    {10, {"air_jump", "wall_jump", "dash"}},
});
constexpr BoostRow able_row{5, {"air_jump"}};

/// The least whole `jump_speed` with which a jump rises by `height`.
Speed speed_for(Length height, Tuning tuning) {
    std::int64_t too_slow = 0;
    std::int64_t enough = 1'000'000;
    while (enough - too_slow > 1) {
        const std::int64_t middle =
            too_slow == 0 ? std::min<std::int64_t>(enough / 2, std::llround(tuning.jump_speed.to_double()) + 1)
                          : std::min(too_slow * 2, (too_slow + enough) / 2);
        tuning.jump_speed = Speed::rounded(static_cast<double>(middle));
        (measure_jump(tuning).full_height >= height ? enough : too_slow) = middle;
    }
    return Speed::rounded(static_cast<double>(enough));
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
    for (const std::string_view ability : row.abilities) {
        if (ability.empty() || key_named<Tuning>(ability).get(usual) == Value(true)) continue;
        key_named<Tuning>(ability).set(boost.tuning, true);
        words.push_back(in_backticks(ability));
    }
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
    const auto scouted = std::ranges::find_if(
        boosts, [&](const Boost& it) { return fitting.scout(level, it.tuning, Scouting::until_finish).finishes; });

    // The solver may see a way that the scout does not, as by a lift; but it takes long to say that there is none.
    const double left = fitting.seconds_left();
    const Solution as_it_is = fitting.solve(
        level, level.tuning, scouted == boosts.begin() ? left * 0.7 : std::max(left * 0.1, std::min(left * 0.3, 1.2)));
    if (as_it_is.verdict == Verdict::solved) return true;

    auto chosen = boosts.end();
    if (scouted != boosts.end()) {
        for (auto it = std::max(scouted, boosts.begin() + 1);
             it != boosts.end() && chosen == boosts.end() && !fitting.is_over(); ++it) {
            if (fitting.solve(level, it->tuning, fitting.seconds_left() * 0.6).verdict == Verdict::solved) chosen = it;
        }
    } else if (boosts.size() > 1 && fitting.solve(level, boosts.back().tuning, left * 0.2).verdict == Verdict::solved) {
        const auto is_enough = [&](const Boost& it) {
            return fitting.solve(level, it.tuning, left * 0.04).verdict == Verdict::solved;
        };
        chosen = std::find_if(boosts.begin() + 1, boosts.end() - 1, is_enough);
    }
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
