#pragma once

#include <map>
#include <set>
#include <string_view>
#include <vector>

#include "sim/conditions.hpp"
#include "solver/state/budget.hpp"

namespace foothold::solver {

/// What is known of a control, or of a part that a switch acts on. While a delay runs, a part may be both on and off.
struct Fact {
    bool may_be_on = false;
    bool may_be_off = false;
    /// It is a control that has been taken, beaten or broken, or a switch that has fired its once.
    bool taken = false;
    /// It is a plate that is down, or a source that counts in a tally.
    bool holds = false;

    /// Unless the action is certain, the part may also stay as it was.
    void undergo(SwitchAction action, bool is_certain);
    [[nodiscard]] bool includes(const Fact& other) const {
        return (may_be_on || !other.may_be_on) && (may_be_off || !other.may_be_off) && (taken || !other.taken) &&
               (holds || !other.holds);
    }
    auto operator<=>(const Fact&) const = default;
};

/// The facts are the part of a state that decides which ways are open. A `Wiring` numbers them.
using Facts = std::vector<Fact>;
using FactsId = std::uint32_t;

/// The logic of a level's controls, without time or place. A control is a key, a power, or a part with `targets`.
class Wiring {
public:
    Wiring(const World& world, Budget& budget);

    [[nodiscard]] const std::vector<PartIndex>& controls() const { return controls_; }
    /// These are the controls, and the parts that they act on.
    [[nodiscard]] const std::vector<PartIndex>& wired() const { return wired_; }
    /// Whether the facts can change by themselves, or as the player walks on.
    [[nodiscard]] bool has_timers() const { return has_timers_; }

    /// Whether the control acts on a part that `needs` several.
    [[nodiscard]] bool is_tallied(PartIndex control) const { return tallied_.contains(control); }
    /// Whether the control may act with no player near it, as a plate under a crate does, or an enemy that falls.
    [[nodiscard]] bool may_act_alone(PartIndex control) const;

    FactsId facts_of(const Machinery& machinery);
    [[nodiscard]] const Facts& facts(FactsId id) const { return *facts_[id]; }
    /// Returns a hash of the facts. If many sources are tallied, it has only how many of them hold, and not which.
    [[nodiscard]] std::uint64_t key_of(FactsId id) const;
    /// It also answers for `no_part`, and for a part that nothing acts on.
    [[nodiscard]] Fact fact(PartIndex part, FactsId id) const;
    /// A part that waits for a switch to start it is there even while it is off.
    [[nodiscard]] bool may_be_there(PartIndex part, FactsId id) const;
    [[nodiscard]] Abilities abilities(FactsId id) const;
    /// Returns the ids of the keys that are held.
    [[nodiscard]] std::set<std::string_view> keys_held(FactsId id) const;
    [[nodiscard]] std::size_t bytes() const { return facts_.size() * (128 + wired_.size() * sizeof(Fact)); }

    /// Returns the facts once the control has been touched, and any delay has passed.
    FactsId after_touching(PartIndex control, FactsId before);
    /// Returns the facts if these controls may have been touched, at any time and any number of times.
    FactsId allowing(const std::vector<PartIndex>& controls, FactsId before);
    /// Returns the fewest controls after which none of `parts` is there, or none if a bounded search finds no such
    /// order.
    std::vector<PartIndex> order_that_removes(const std::vector<PartIndex>& parts, FactsId from);

private:
    static constexpr std::size_t unwired = SIZE_MAX;

    void wire(PartIndex part);
    [[nodiscard]] std::size_t slot(PartIndex part) const { return slots_[static_cast<std::size_t>(part)]; }
    [[nodiscard]] Fact fact_in(PartIndex part, const Machinery& machinery) const;
    enum class Certainty { done, pending, any_number_of_times };
    void fire(PartIndex source, Facts& facts, Certainty certainty) const;
    FactsId id_of(const Facts& facts);

    const World* world_;
    Budget* budget_;
    std::vector<PartIndex> wired_;
    std::vector<std::size_t> slots_;
    std::vector<PartIndex> controls_;
    std::set<PartIndex> tallied_;
    bool has_timers_ = false;
    std::map<Facts, FactsId> ids_;
    std::vector<const Facts*> facts_;
};

inline const PartState& state_of(PartIndex part, const Machinery& machinery) {
    return machinery.parts[static_cast<std::size_t>(part)];
}

/// Returns the goals, and the doors that are not among `dead_ends`, by index among the triggers and in order.
std::vector<std::size_t> finishes_of(const World& world, std::vector<std::size_t> dead_ends);

}  // namespace foothold::solver
