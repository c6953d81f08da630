#include "solver/analysis/proof.hpp"

#include "solver/analysis/free_space.hpp"
#include "solver/state/positions.hpp"

namespace foothold::solver {
namespace {

/// Each key or switch that is only reached by way of another costs a flood.
constexpr int most_floods = 16;

/// What must stay as it is, given that only some of the keys and switches can ever be touched.
class Certainties {
public:
    Certainties(const World& world, const State& start)
        : world_(&world), start_(&start), switchable_(start.machinery.parts.size()) {}

    void allow(PartIndex control) {
        if (const Entity* key = key_of(*world_, control)) keys_.insert(key->link.id);
        const Trigger* lever = switch_of(*world_, control);
        if (lever == nullptr) return;
        for (const std::string& id : lever->targets) {
            if (!targets_.insert(id).second) continue;
            for (const PartIndex part : world_->parts_named(id)) switchable_[static_cast<std::size_t>(part)] = true;
        }
    }

    [[nodiscard]] bool may_appear(PartIndex part) const {
        return part == no_part || state_of(part).active || switchable_[static_cast<std::size_t>(part)];
    }

    /// The positions that the player can never pass through alive.
    [[nodiscard]] std::vector<Rect> walls(Budget& budget) const {
        const Level& level = world_->level();
        std::vector<Rect> found;
        found.reserve(level.blocks.size());
        for (const Block& block : level.blocks) {
            budget.spend();
            if (block.type == BlockType::solid) found.push_back(positions_touching(block.box, level.tuning.size()));
        }
        for (std::size_t at = 0; at < level.live_blocks.size(); ++at) {
            const LiveBlock& block = level.live_blocks[at];
            if (stays(static_cast<PartIndex>(at)) && stays_shut(block)) {
                found.push_back(positions_touching(block.box, level.tuning.size()));
            }
        }
        for (std::size_t at = 0; at < level.triggers.size() && !start_->no_damage; ++at) {
            const Trigger& trigger = level.triggers[at];
            if (trigger.type != TriggerType::hazard || trigger.moves() || !stays(world_->trigger_part(at))) continue;
            // Its outermost positions are left open: what is touched at the same moment as a hazard counts.
            found.push_back(padded(positions_touching(trigger.box, level.tuning.size()), -one_unit));
        }
        // What the player starts inside does not hold the player in.
        std::erase_if(found, [&](const Rect& wall) { return overlaps(wall, only_position(start_->player.position)); });
        return found;
    }

private:
    [[nodiscard]] const PartState& state_of(PartIndex part) const {
        return start_->machinery.parts[static_cast<std::size_t>(part)];
    }

    [[nodiscard]] bool stays(PartIndex part) const {
        return part == no_part || (state_of(part).present() && !switchable_[static_cast<std::size_t>(part)]);
    }

    [[nodiscard]] bool stays_shut(const LiveBlock& block) const {
        return block.type == BlockType::solid && !block.moves() && block.crumble_ticks == 0 &&
               !keys_.contains(block.lock);
    }

    const World* world_;
    const State* start_;
    std::vector<bool> switchable_;
    /// The ids of the keys that can be had, and those that the switches in reach name.
    std::set<std::string_view> keys_;
    std::set<std::string_view> targets_;
};

class Prover {
public:
    Prover(Problem& problem, std::size_t most_rooms)
        : problem_(&problem), world_(&problem.world), start_(&problem.start), most_rooms_(most_rooms) {}

    /// Floods from the goal with everything open that ever could be. It is quick when the enclosure is small.
    [[nodiscard]] std::optional<std::string> from_goal() const {
        Certainties certain(*world_, *start_);
        for (const PartIndex control : problem_->wiring.controls()) certain.allow(control);
        const std::vector<Rect> goals = goal_positions(certain);
        if (problem_->finishes.empty() && !problem_->options.dead_ends.empty())
            return "the level has no goal, and no door that can be gone through";
        if (goals.empty()) return "the level has no goal";
        FreeSpace space = space_for(certain);
        // A door within the level leads past any wall.
        const bool has_passages =
            std::ranges::any_of(world_->level().triggers, [](const Trigger& it) { return !it.exit.empty(); });
        if (!has_passages && flood(space, goals) && !space.flooded(start_position()))
            return "walls or hazards cut off the goal";
        return std::nullopt;
    }

    /// Floods from the player, and again whenever that reaches more keys or switches.
    [[nodiscard]] std::optional<std::string> from_player() const {
        Certainties certain(*world_, *start_);
        std::vector<PartIndex> untouched = problem_->wiring.controls();
        const auto allow_if = [&](const auto& reached) {
            return std::erase_if(untouched, [&](PartIndex control) {
                const bool allowed = reached(control);
                if (allowed) certain.allow(control);
                return allowed;
            });
        };
        allow_if([&](PartIndex control) {
            const PartState& part = start_->machinery.parts[static_cast<std::size_t>(control)];
            return key_of(*world_, control) != nullptr ? part.used : part.countdown > 0;
        });
        for (int floods = 0; floods < most_floods; ++floods) {
            FreeSpace space = space_for(certain);
            if (!flood(space, {start_position()}) || reaches_passage(space)) break;
            std::optional<std::string> missing = what_is_missed(space, certain);
            const auto reached = [&](PartIndex control) {
                return certain.may_appear(control) && space.flooded(touching(control_box(*world_, control)));
            };
            if (!missing || allow_if(reached) == 0) return missing;
        }
        return std::nullopt;
    }

private:
    [[nodiscard]] Rect touching(const Rect& box) const { return positions_touching(box, world_->tuning().size()); }
    [[nodiscard]] Rect start_position() const { return only_position(start_->player.position); }

    /// Open below, since the player moves on for the rest of the tick that falls out of the level.
    [[nodiscard]] FreeSpace space_for(const Certainties& certain) const {
        const Rect& bounds = world_->level().bounds;
        const bool is_roofed = world_->level().ceiling && start_->player.position.y >= bounds.y;
        const Rect between_sides{bounds.x, is_roofed ? bounds.y : -max_coordinate * 4,
                                 bounds.width - world_->tuning().width + one_unit, max_coordinate * 8};
        return {hull(between_sides, start_position()), certain.walls(problem_->budget), problem_->budget};
    }

    bool flood(FreeSpace& space, const std::vector<Rect>& seeds) const {
        return space.flood(seeds, most_rooms_, problem_->options.memory_bytes / 2);
    }

    [[nodiscard]] bool reaches_passage(const FreeSpace& space) const {
        const std::vector<Trigger>& triggers = world_->level().triggers;
        for (std::size_t at = 0; at < triggers.size(); ++at) {
            if (!triggers[at].exit.empty() && space.flooded(touching(trigger_area(*world_, at)))) return true;
        }
        return false;
    }

    [[nodiscard]] std::vector<Rect> goal_positions(const Certainties& certain) const {
        std::vector<Rect> found;
        for (const std::size_t at : problem_->finishes) {
            if (certain.may_appear(world_->trigger_part(at))) found.push_back(touching(trigger_area(*world_, at)));
        }
        return found;
    }

    [[nodiscard]] std::optional<std::string> what_is_missed(const FreeSpace& space, const Certainties& certain) const {
        const std::vector<Rect> goals = goal_positions(certain);
        if (goals.empty()) return "nothing in reach switches the goal on";
        if (std::ranges::none_of(goals, [&](const Rect& goal) { return space.flooded(goal); })) {
            return "nothing in reach opens the way to the goal";
        }
        const std::vector<Entity>& entities = world_->level().entities;
        for (std::size_t at = 0; at < entities.size() && problem_->options.all_coins; ++at) {
            const Entity& coin = entities[at];
            if (coin.type != EntityType::coin || start_->collected_coins.has(at)) continue;
            const Rect area = touching(world_->patrol(at).area);
            if (!certain.may_appear(world_->entity_part(at)) || !space.flooded(area)) {
                return "nothing leads to the coin at " + to_string(coin.box.x) + ", " + to_string(coin.box.y);
            }
        }
        return std::nullopt;
    }

    Problem* problem_;
    const World* world_;
    const State* start_;
    std::size_t most_rooms_;
};

}  // namespace

std::optional<std::string> why_impossible(Problem& problem, std::size_t most_rooms) {
    const Prover prover(problem, most_rooms);
    const std::optional<std::string> reason = prover.from_goal();
    return reason ? reason : prover.from_player();
}

}  // namespace foothold::solver
