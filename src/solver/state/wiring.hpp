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
    /// It is a key or a power that is held, or a switch that has fired its once.
    bool taken = false;

    [[nodiscard]] bool includes(const Fact& other) const {
        return (may_be_on || !other.may_be_on) && (may_be_off || !other.may_be_off) && (taken || !other.taken);
    }
    auto operator<=>(const Fact&) const = default;
};

/// The facts are the part of a state that decides which ways are open. A `Wiring` numbers them.
using Facts = std::vector<Fact>;
using FactsId = std::uint32_t;

/// The logic of a level's controls, without time or place. A control is a key, a power or a switch.
class Wiring {
public:
    Wiring(const World& world, Budget& budget);

    [[nodiscard]] const std::vector<PartIndex>& controls() const { return controls_; }
    /// These are the controls, and the parts that they act on.
    [[nodiscard]] const std::vector<PartIndex>& wired() const { return wired_; }
    [[nodiscard]] bool has_timers() const { return has_timers_; }

    FactsId facts_of(const Machinery& machinery);
    [[nodiscard]] const Facts& facts(FactsId id) const { return *facts_[id]; }
    /// It also answers for `no_part`, and for a part that nothing acts on.
    [[nodiscard]] Fact fact(PartIndex part, FactsId id) const;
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
    void fire(const Texts& targets, SwitchAction action, Facts& facts, bool is_pending) const;
    FactsId id_of(const Facts& facts);

    const World* world_;
    Budget* budget_;
    std::vector<PartIndex> wired_;
    std::vector<std::size_t> slots_;
    std::vector<PartIndex> controls_;
    bool has_timers_ = false;
    std::map<Facts, FactsId> ids_;
    std::vector<const Facts*> facts_;
};

inline const PartState& state_of(PartIndex part, const Machinery& machinery) {
    return machinery.parts[static_cast<std::size_t>(part)];
}

/// Returns the goals, and the doors that are not among `dead_ends`, by index among the triggers and in order.
std::vector<std::size_t> finishes_of(const World& world, std::vector<std::size_t> dead_ends);

/// Returns null if the control is a key or a power.
const Trigger* switch_of(const World& world, PartIndex control);

}  // namespace foothold::solver
