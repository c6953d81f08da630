#include "solver/analysis/blind_spots.hpp"

#include "sim/conditions.hpp"
#include "solver/analysis/escape.hpp"
#include "solver/analysis/leaps.hpp"
#include "solver/analysis/sight.hpp"

namespace foothold::solver {
namespace {

/// Letting go is tried this often.
constexpr Ticks ticks_between_tries = 6;
/// Another takeoff than the route's is steered for up to this long.
constexpr Ticks longest_steering = 36;
/// A player who carries on, or who stands, is followed for this long. One in the air is followed until they land.
constexpr Ticks longest_carrying_on = 2 * ticks_per_second;
constexpr Ticks longest_fall = 30 * ticks_per_second;
/// A death is avoided if the player is safe this long after it would have come.
constexpr Ticks time_to_outlive = ticks_per_second / 3;

/// Keys that a player who knows nothing might play from a tick of the route: `first`, and then `held` for good.
struct NaivePlay {
    Ticks from = 0;
    Keys held{};
    KeyRun first{};

    [[nodiscard]] Keys keys_from(Ticks tick) const { return tick < from + first.ticks ? first.keys : held; }
};

struct Death {
    Ticks tick = 0;
    Point position;
    /// The player last stood here, at this tick.
    Point footing;
    Ticks footing_tick = 0;
    std::optional<PartRef> killer{};
};

class BlindSpotFinder {
public:
    BlindSpotFinder(HeuristicCache& cache, const Moves& route) : cache_(&cache), route_(graph_, graph_[0], route) {}

    void run(const std::function<void(PlaytestFinding)>& report) {
        for (Ticks tick = route_.first(); tick < route_.last(); ++tick) {
            for (const NaivePlay& play : plays_from(tick)) {
                const std::optional<Death> death = death_in(play);
                if (!death || is_reported(*death)) continue;
                if (std::optional<PlaytestFinding> finding = judge(play, *death)) report(std::move(*finding));
                sight_.rewind(tick);
            }
            sight_.play(route_.node(tick + 1).keys);
        }
    }

private:
    [[nodiscard]] const World& world() const { return graph_.world(); }
    [[nodiscard]] Size size() const { return world().tuning().size(); }
    [[nodiscard]] const JumpMeasures& jump() const { return graph_.problem().jump; }

    [[nodiscard]] std::vector<NaivePlay> plays_from(Ticks tick) const {
        const Node& node = route_.node(tick);
        const Node& next = route_.node(tick + 1);
        std::vector<NaivePlay> plays;
        if (next.keys != node.keys && node.keys.horizontal() != 0) plays.push_back({tick, node.keys});
        if (tick % ticks_between_tries == 0) plays.push_back({tick});
        if (!node.player.grounded || next.stands()) return plays;

        // The route is only one way to leave this ground. A person may walk off or jump, and steer more or less.
        const int heading =
            (route_.position(std::min(tick + ticks_between_tries, route_.last())).x - node.player.position.x).sign();
        const Key direction = heading < 0 ? Key::left : Key::right;
        for (Ticks ticks = 0; heading != 0 && ticks <= longest_steering; ticks += ticks_between_tries) {
            plays.push_back({.from = tick, .first = {ticks, {direction}}});
            plays.push_back({.from = tick, .held = {Key::jump}, .first = {ticks, {direction, Key::jump}}});
        }
        return plays;
    }

    /// Returns whether the route soon passes here, or within a jump above or below.
    [[nodiscard]] bool is_on_the_way(Point position, Ticks from) const {
        for (Ticks tick = from; tick <= std::min(from + longest_carrying_on, route_.last()); ++tick) {
            const Point way = route_.position(tick) - position;
            if (abs(way.x) <= size().width * 3 && abs(way.y) <= jump().full_height + size().height) return true;
        }
        return false;
    }

    /// Plays until the player dies, is safe or leaves the way.
    std::optional<Death> death_in(const NaivePlay& play) {
        const State& state = graph_.restore(route_.node(play.from));
        const Player& player = state.player;
        Node footing = route_.node(std::min(leap_at(world(), route_, play.from).took_off, play.from));
        while (state.tick < play.from + longest_fall) {
            const bool stood_idle =
                player.grounded && play.keys_from(state.tick) == Keys{} && player.velocity == Velocity{};
            const MoveResult result = graph_.play(play.keys_from(state.tick));
            if (result == MoveResult::died)
                return Death{state.tick, player.position, footing.player.position, footing.tick,
                             killer_of(world(), state)};
            const bool stands = player.grounded || player.climbing || player.swimming;
            // Whoever stands where the floor crumbles, or is carried off it, was not led there.
            if (result != MoveResult::alive || (stood_idle && !stands)) break;
            if ((stands || state.tick == play.from + play.first.ticks) && !is_on_the_way(player.position, play.from))
                break;
            if (!stands) continue;
            const bool is_all_still = footing.near->moving.empty() && !state.machinery.busy &&
                                      state.machinery.bodies.empty() && player.position == footing.player.position &&
                                      state.tick > play.from + 1;
            if (is_all_still || state.tick > play.from + longest_carrying_on) break;
            footing = graph_.take(0);
        }
        return std::nullopt;
    }

    /// One place, or one killer, is one finding.
    [[nodiscard]] bool is_reported(const Death& death) const {
        return std::ranges::any_of(reported_, [&](const Death& other) {
            const Point apart = other.footing - death.footing;
            return abs(apart.x) + abs(apart.y) <= jump().reach || (death.killer && other.killer == death.killer);
        });
    }

    /// Returns whether the killer is a part that moves, comes or goes.
    [[nodiscard]] bool is_by_live_part(const Death& death) const {
        return death.killer &&
               (world().view_of(*death.killer).state != no_part || period_of(world(), *death.killer) > 0);
    }

    [[nodiscard]] bool is_fall(const Death& death) const {
        const Length depth = death.position.y - death.footing.y;
        return !death.killer || depth > size().height * 2 || (depth > size().height / 2 && !is_by_live_part(death));
    }

    /// Returns when the route's landing came into view. A glimpse from afar, long before the leap, does not count.
    [[nodiscard]] std::optional<Ticks> first_sight_of_landing(Leap leap) const {
        const Rect box = world().player_box(route_.position(leap.landed));
        return sight_.first_sight_of(Rect{box.x, box.bottom() - 1_px, box.width, 2_px},
                                     leap.took_off - ticks_per_second);
    }

    [[nodiscard]] bool has_dash(Leap leap) const {
        for (Ticks tick = leap.took_off; tick < leap.landed; ++tick) {
            if (route_.node(tick).player.dashing()) return true;
        }
        return false;
    }

    /// To be hit on the way, or to be surprised on the landing itself, is no miss.
    [[nodiscard]] bool misses_landing(const Death& death, Leap leap) const {
        const Length below_landing = death.position.y - route_.position(leap.landed).y;
        return is_fall(death) && below_landing >= size().height * (is_by_live_part(death) ? 2 : -2);
    }

    /// Returns whether a fall is the player's own doing: the route makes no leap there, or has the landing in view.
    bool is_fair_fall(const NaivePlay& play, const Death& death, Leap leap) {
        const Point apart = route_.position(leap.took_off) - death.footing;
        const int heading = (route_.position(leap.landed).x - route_.position(leap.took_off).x).sign();
        if (abs(apart.x) + abs(apart.y) > jump().reach ||
            (death.footing_tick > play.from && heading != 0 && heading == -play.held.horizontal()))
            return true;
        if (!misses_landing(death, leap)) return false;
        while (sight_.now() < leap.took_off) sight_.play(route_.node(sight_.now() + 1).keys);
        const bool is_in_view = first_sight_of_landing(leap).value_or(route_.last()) <= leap.took_off;
        const Rect& view = sight_.view(leap.took_off);
        const Point landing = route_.position(leap.landed);
        const Point way = landing - route_.position(leap.took_off);
        const bool leads_down = landing.y + size().height * 2 > view.bottom() && way.y * 3 > abs(way.x) * 2;
        sight_.rewind(play.from);
        // Where the way goes across and not down, anyone knows not to let go, and to use a dash that they have.
        return is_in_view || (!leads_down && (play.held.horizontal() == 0 || has_dash(leap)));
    }

    /// Returns when a player who has played up to this death could first have known to do otherwise.
    [[nodiscard]] Ticks first_warning_of(const Death& death, Leap leap) const {
        // The camera eases up to the bottom edge, and may never quite get there.
        const Rect& bounds = world().level().bounds;
        const Rect bottom{bounds.x, bounds.bottom() - size().height, bounds.width, size().height};
        const Ticks cause =
            (death.killer ? sight_.first_sight_of(*death.killer) : sight_.first_sight_of(bottom)).value_or(death.tick);
        const bool may_steer_for_it = misses_landing(death, leap) && route_.node(leap.landed).stands();
        return may_steer_for_it ? std::min(cause, first_sight_of_landing(leap).value_or(cause)) : cause;
    }

    std::optional<PlaytestFinding> judge(const NaivePlay& play, const Death& death) {
        const Leap leap = leap_at(world(), route_, play.from);
        if (is_fall(death) && is_fair_fall(play, death, leap)) return std::nullopt;
        while (sight_.now() < death.tick) sight_.play(play.keys_from(sight_.now()));
        const Ticks seen = first_warning_of(death, leap);
        // The game draws between the last two ticks, so the picture of a tick is shown only as the next one comes.
        const Ticks known = seen + 1;
        // A player may look at the start for as long as they like, unless it is that which kills them.
        const bool only_waits = play.from == route_.first() && play.keys_from(play.from) == Keys{};
        if (seen == route_.first() && !only_waits) return std::nullopt;
        // The route itself gets by from where the play began.
        const auto escapes_from = [&](Ticks tick) {
            return tick <= play.from ||
                   (tick < death.tick && can_escape(graph_, sight_.node(tick), death.tick + time_to_outlive));
        };
        if (escapes_from(known + reaction_ticks)) return std::nullopt;

        reported_.push_back(death);
        if (is_fall(death) && has_gentler_way(*cache_, route_, leap, sight_.view(death.tick).height / 2))
            return std::nullopt;
        Ticks last_chance = play.from;
        for (Ticks too_late = std::min(known + reaction_ticks, death.tick); too_late - last_chance > 1;) {
            const Ticks middle = std::midpoint(last_chance, too_late);
            (escapes_from(middle) ? last_chance : too_late) = middle;
        }

        PlaytestFinding finding{
            .kind = FindingKind::blind,
            .place = world().player_box(is_fall(death) ? death.footing : sight_.node(last_chance).player.position),
            .cause = cause_of(death, seen),
            .blind_spot =
                BlindSpot{last_chance - known, sight_.view(std::max(last_chance - reaction_ticks, route_.first())),
                          world().player_box(death.position)}};
        for (Ticks tick = route_.first() + 1; tick <= death.tick; ++tick) finding.keys.append(sight_.node(tick).keys);
        return finding;
    }

    Cause cause_of(const Death& death, Ticks seen) {
        Cause cause{is_fall(death) ? Cause::Kind::leap_of_faith : Cause::Kind::out_of_view};
        if (!death.killer) return cause;
        cause.parts = {*death.killer};
        const PartView killer = world().view_of(*death.killer);
        if (killer.kind.traits.fires || seen == route_.first()) return cause;
        const State& before = graph_.restore(sight_.node(seen - 1));
        if (is_present(world(), *death.killer, before)) return cause;

        cause.kind = Cause::Kind::ambush;
        const Machinery& after = graph_.restore(sight_.node(death.tick)).machinery;
        const auto has_acted = [&](PartIndex source) {
            return state_of(source, after) != state_of(source, world().initial_machinery());
        };
        const std::vector<PartIndex>& sources = world().sources_of(killer.link.id);
        if (const auto source = std::ranges::find_if(sources, has_acted); source != sources.end())
            cause.parts.push_back(world().owner_of(*source));
        return cause;
    }

    HeuristicCache* cache_;
    Graph graph_{cache_->problem(), cache_->problem().start};
    Trail route_;
    Sight sight_{graph_};
    std::vector<Death> reported_;
};

}  // namespace

void find_blind_spots(HeuristicCache& cache, const Moves& route, const std::function<void(PlaytestFinding)>& report) {
    BlindSpotFinder(cache, route).run(report);
}

}  // namespace foothold::solver
