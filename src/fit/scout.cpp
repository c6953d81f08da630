#include "fit/scout.hpp"

#include <deque>
#include <set>

#include "sim/key_script.hpp"
#include "sim/step.hpp"

namespace foothold::fit {
namespace {

constexpr Ticks longest_flight = 240;
constexpr std::int64_t most_ticks = 6'000'000;
/// A switch can be thrown for ever, and each throw makes every place new.
constexpr int most_stages = 6;

struct MoveRow {
    /// To the right; each is also played to the left. In the air, the last keys are held until the player lands.
    std::string_view keys;
    bool Tuning::* needs = nullptr;
    /// Whether it first runs to the brink, and is dropped if there is none near.
    bool from_brink = false;
};

constexpr auto move_rows = std::to_array<MoveRow>({
    {"8R"},
    {"1", nullptr, true},
    {"4R 1L", nullptr, true},
    {"1RJ", nullptr, true},
    {"1RJ"},
    {"4RJ 1R"},
    {"14RJ 8J 1"},
    {"26RJ 1"},
    {"16J 8RJ 1J"},
    {"16J 1RJ"},
    {"14LJ 1RJ"},
    {"14U"},
    {"14D"},
    {"1DJ 1"},
    {"30"},
    {"22RJ 1R 1RJ", &Tuning::air_jump},
    {"34RJ 1R 1RJ", &Tuning::air_jump, true},
    {"20J 1 16J 8RJ 1J", &Tuning::air_jump},
    {"20J 1 1RJ", &Tuning::air_jump},
    {"14LJ 6J 1 1RJ", &Tuning::air_jump},
    {"26RJ 1RX 1R", &Tuning::dash, true},
    {"20RJ 1RUX 1R", &Tuning::dash},
    {"20J 1UX 10 1R", &Tuning::dash},
    {"18RJ 1R 18LJ 1L 18RJ 1R 18LJ 1L 18RJ 1R 18LJ 1L 1RJ", &Tuning::wall_jump},
    {"18RJ 1R 30RJ 1R 30RJ 1R 30RJ 1R 1RJ", &Tuning::wall_jump},
});

struct Move {
    std::vector<Keys> keys;
    /// What runs to the brink first, if anything.
    Keys run_up;
};

std::vector<Move> moves_for(const Level& level) {
    const bool has_powers = std::ranges::count(level.entities, EntityType::power, &Entity::type) > 0;
    std::vector<Move> moves;
    for (const MoveRow& row : move_rows) {
        if (row.needs != nullptr && !(level.tuning.*row.needs) && !has_powers) continue;
        Move right{{}, row.from_brink ? Keys{Key::right} : Keys{}};
        Move left{{}, row.from_brink ? Keys{Key::left} : Keys{}};
        KeyPlayback playback(std::get<KeyScript>(parse_key_script(row.keys)));
        while (const std::optional<Keys> keys = playback.next()) {
            right.keys.push_back(*keys);
            left.keys.emplace_back(*keys).set(Key::left, keys->has(Key::right));
            left.keys.back().set(Key::right, keys->has(Key::left));
        }
        if (row.from_brink || left.keys != right.keys) moves.push_back(left);
        moves.push_back(right);
    }
    return moves;
}

bool has_footing(const Player& player) { return player.grounded || player.climbing || player.swimming; }

class Scout {
public:
    Scout(Level level, std::vector<std::size_t> dead_ends)
        : world_(std::move(level)),
          dead_ends_(std::move(dead_ends)),
          workspace_(world_),
          moves_(moves_for(world_.level())) {}

    Reach run(Scouting scouting, const std::function<bool()>& cancelled) {
        // A player who starts in the air may steer.
        for (const Keys keys : {Keys{}, Keys{Key::right}, Keys{Key::left}}) {
            if (reach_.footholds.empty()) play({initial_state(world_)}, {{keys}, {}}, longest_flight * 4);
        }
        for (; !open_.empty() && (!reach_.finishes || scouting == Scouting::everywhere); open_.pop_front()) {
            if (ticks_ > most_ticks || (cancelled && cancelled())) break;
            for (const Move& move : moves_) play(open_.front(), move, longest_flight);
        }
        reach_.complete = open_.empty();
        return std::move(reach_);
    }

private:
    struct Place {
        State state;
        /// How many keys, powers and switches lie behind it.
        int stage = 0;
    };

    /// Returns whether play goes on.
    bool advance(Place& place, Keys keys) {
        ++ticks_;
        for (const Event event : step(world_, place.state, keys, workspace_)) {
            if (event.type == EventType::key || event.type == EventType::power || event.type == EventType::lever)
                place.stage = std::min(place.stage + 1, most_stages);
            if (event.type == EventType::goal && !std::ranges::binary_search(dead_ends_, event.index))
                reach_.finishes = true;
        }
        // A goal does not bar the way to what lies behind it.
        place.state.finished = false;
        return place.state.player.alive();
    }

    void play(Place place, const Move& move, Ticks longest) {
        constexpr Ticks longest_run_up = 12;
        const Player& player = place.state.player;
        for (Ticks tick = 0; move.run_up != Keys{} && player.grounded; ++tick) {
            if (tick == longest_run_up || !advance(place, move.run_up)) return;
        }
        bool has_flown = false;
        for (std::size_t tick = 0; tick < static_cast<std::size_t>(longest); ++tick) {
            if (!advance(place, move.keys[std::min(tick, move.keys.size() - 1)])) return;
            if (has_footing(player) && (has_flown || tick + 1 >= std::max<std::size_t>(move.keys.size(), 8)))
                return arrive(std::move(place));
            has_flown = has_flown || !has_footing(player);
        }
    }

    void arrive(Place place) {
        const Rect box = world_.player_box(place.state.player.position);
        const auto cell = [&](Length at) { return (at + max_coordinate).units() / box.width.units(); };
        if (!seen_.emplace(cell(box.x), cell(box.y), place.stage).second) return;
        reach_.footholds.push_back(box);
        // Every move starts with no key held, or its Jump would be no press.
        place.state.last_keys = {};
        open_.push_back(std::move(place));
    }

    World world_;
    std::vector<std::size_t> dead_ends_;
    Workspace workspace_;
    std::vector<Move> moves_;
    std::deque<Place> open_;
    std::set<std::tuple<std::int64_t, std::int64_t, int>> seen_;
    std::int64_t ticks_ = 0;
    Reach reach_;
};

}  // namespace

Reach scout(Level level, std::vector<std::size_t> dead_ends, Scouting scouting,
            const std::function<bool()>& cancelled) {
    std::erase_if(level.entities, [](const Entity& it) { return it.is_enemy() || it.type == EntityType::cannon; });
    return Scout(std::move(level), std::move(dead_ends)).run(scouting, cancelled);
}

}  // namespace foothold::fit
