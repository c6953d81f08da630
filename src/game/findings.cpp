#include "game/findings.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>

#include "sim/conditions.hpp"
#include "text/characters.hpp"

namespace foothold {
namespace {

class Wording {
public:
    Wording(const World& world, const LevelSource& source) : world_(&world), source_(&source) {}

    [[nodiscard]] std::string of(const PlaytestFinding& finding) const {
        const Cause& cause = finding.cause;
        const PartRef part = cause.parts.empty() ? PartRef{} : cause.parts.front();
        switch (cause.kind) {
            case Cause::Kind::no_way_out: break;
            case Cause::Kind::wind: return "held by " + name(part);
            case Cause::Kind::checkpoint: return fmt::format("as {} puts them where no jump gets out", name(part));
            case Cause::Kind::crate_moved: return fmt::format("after {} was pushed where it is of no use", name(part));
            case Cause::Kind::lost: return fmt::format("after {} {}", name(part), fate(part));
            case Cause::Kind::switched: return fmt::format("after {} {}", name(part), effect(part));
            case Cause::Kind::timed_out:
                return fmt::format("after {} {} for a time, which ran out", name(part), effect(part));
            case Cause::Kind::switch_missed:
                return fmt::format("without {}, which would have {}", name(part), effect(part));
            case Cause::Kind::left_behind: return "without " + names(cause.parts);
            case Cause::Kind::killed: return cause.parts.empty() ? "by falling out of the level" : death_by(part);
            case Cause::Kind::leap_of_faith:
            case Cause::Kind::out_of_view:
            case Cause::Kind::ambush: return unseen_death(cause, finding.blind_spot.value_or(BlindSpot{}));
            case Cause::Kind::enclosed: return "as walls or hazards enclose it";
            case Cause::Kind::switched_off: return "as no switch in reach turns it on";
            case Cause::Kind::shut: return barrier(world_->level().live_blocks[part.index]);
            case Cause::Kind::too_far:
                return fmt::format("as no jump comes nearer to {} than {:.0f} px",
                                   part == finding.what ? "it" : name(part), cause.distance.to_double());
        }
        return "with no jump that gets out, and no way to die";
    }

private:
    /// A key or a power is known by what it gives, and any other part by its line.
    [[nodiscard]] std::string name(PartRef part) const {
        const PartView view = world_->view_of(part);
        if (part.list == Subject::entity && view.kind.traits.opens_ways) {
            const Texts& abilities = world_->level().entities[part.index].abilities;
            if (!abilities.empty()) return fmt::format("the power `{}`", fmt::join(*abilities, "` and `"));
            return key(view.link.id);
        }
        const std::size_t line = source_->locate({{Severity::note, view.origin.offset, ""}}).front().line;
        return fmt::format("the {} at line {}", part.list == Subject::live_block ? "block" : view.kind.name, line);
    }

    /// A grid's `K` has the id `key`, which would add nothing.
    static std::string key(const std::string& id) { return id == "key" ? "the key" : "the key " + in_backticks(id); }

    [[nodiscard]] std::string names(const std::vector<PartRef>& parts) const {
        std::vector<std::string> all;
        for (const PartRef part : parts) {
            const bool is_enemy = world_->view_of(part).kind.traits.enemy;
            const std::string words = (is_enemy                           ? "beating "
                                       : part.list == Subject::live_block ? "breaking "
                                                                          : "") +
                                      name(part);
            if (std::ranges::count(all, words) == 0) all.push_back(words);
        }
        return fmt::format("{}", fmt::join(all, " and "));
    }

    [[nodiscard]] std::string_view fate(PartRef part) const {
        const PartView view = world_->view_of(part);
        if (view.kind.traits.stompable) return "was stomped";
        if (part.list == Subject::live_block && world_->level().live_blocks[part.index].breakable) return "was broken";
        return travels_once(view) ? "moved, never to come back" : "crumbled for good";
    }

    [[nodiscard]] std::string effect(PartRef source) const {
        const Signal& signal = world_->view_of(source).signal;
        std::vector<std::string> effects;
        for (const std::string& id : signal.targets) {
            if (world_->parts_named(id).empty()) continue;
            const PartRef target = world_->owner_of(world_->parts_named(id).front());
            const PartView view = world_->view_of(target);
            const bool is_started = switched_flag(view) == &PartState::running;
            const bool turns_on = signal.action == SwitchAction::toggle ? is_started || !view.link.active
                                                                        : signal.action == SwitchAction::on;
            const bool is_gate = view.kind.name == name_of(BlockType::solid);
            const char* const verb = is_started ? (turns_on ? "started" : "stopped")
                                     : is_gate  ? (turns_on ? "shut" : "opened")
                                                : (turns_on ? "turned on" : "turned off");
            effects.push_back(fmt::format("{} {}", verb, in_backticks(id)));
        }
        return fmt::format("{}", fmt::join(effects, " and "));
    }

    [[nodiscard]] std::string death_by(PartRef part) const {
        const bool fires = world_->view_of(part).kind.traits.fires;
        return (part.list == Subject::live_block ? "crushed by " : fires ? "shot by " : "killed by ") + name(part);
    }

    [[nodiscard]] std::string unseen_death(const Cause& cause, const BlindSpot& spot) const {
        const bool is_ambush = cause.kind == Cause::Kind::ambush;
        const bool fires = !cause.parts.empty() && world_->view_of(cause.parts.front()).kind.traits.fires;
        const std::string death = cause.parts.empty()
                                      ? "by falling out of the level, whose bottom"
                                      : death_by(cause.parts.front()) + (fires ? ", whose shot" : ", which");
        const std::string warning =
            spot.warning_ticks > 0
                ? fmt::format("has been {} for only {:.2f} s at the last chance to avoid it",
                              is_ambush ? "there" : "in view",
                              static_cast<double>(spot.warning_ticks) / ticks_per_second)
                : fmt::format("{} only when it is too late", is_ambush ? "appears" : "comes into view");
        return fmt::format("{} {}; {}", death, warning, remedy(cause, spot, fires));
    }

    [[nodiscard]] std::string remedy(const Cause& cause, const BlindSpot& spot, bool fires) const {
        if (cause.kind == Cause::Kind::leap_of_faith)
            return "widen the landing, or bring it into view with a shorter drop or a larger `view`";
        if (cause.kind == Cause::Kind::out_of_view)
            return fires ? "slow the shots, or put the cannon where it is seen first"
                         : "slow it or the player, move it off the way, or give the level a larger `view`";
        const Ticks lacking = reaction_ticks - spot.warning_ticks;
        const double seconds = std::ceil(lacking * 10.0 / ticks_per_second) / 10;
        if (cause.parts.size() < 2) return fmt::format("let it appear at least {:.1f} s earlier", seconds);
        return fmt::format("let {} turn it on at least {:.1f} s earlier, which is {:.0f} px for a runner",
                           name(cause.parts[1]), seconds, std::ceil(world_->tuning().run_speed.to_double() * seconds));
    }

    static std::string barrier(const LiveBlock& gate) {
        return gate.lock.empty() ? fmt::format("as {} stays shut", in_backticks(gate.link.id))
                                 : "without " + key(gate.lock);
    }

    const World* world_;
    const LevelSource* source_;
};

std::string what_happens(const PlaytestFinding& finding, const World& world) {
    if (finding.what) return fmt::format("the player cannot reach this {}", world.view_of(*finding.what).kind.name);
    if (finding.kind == FindingKind::death_loop) return "a player who returns here dies again and again";
    if (finding.kind == FindingKind::blind) return "a player who simply carries on here dies";
    return finding.after_death ? "a death can leave a player stuck here for good"
                               : "a player can get stuck here for good";
}

}  // namespace

std::string why_of(const PlaytestFinding& finding, const World& world, const LevelSource& source) {
    return Wording(world, source).of(finding);
}

Finding warning_of(const PlaytestFinding& finding, const World& world, const LevelSource& source) {
    const std::vector<PartRef>& causes = finding.cause.parts;
    const std::optional<PartRef> part = finding.what || causes.empty() ? finding.what : causes.front();
    const std::uint32_t offset =
        part ? world.view_of(*part).origin.offset : source.offset_of(finding.place, world.level());
    return {Severity::warning, offset, what_happens(finding, world) + ", " + why_of(finding, world, source),
            finding.place};
}

}  // namespace foothold
