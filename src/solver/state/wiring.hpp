#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <string_view>
#include <tuple>
#include <vector>

#include "solver/state/budget.hpp"

namespace foothold::solver {

/// How a part that switches or locks refer to stands. With a delayed switch pending, it may be both on and off.
struct Fact {
    bool may_be_on = false;
    bool may_be_off = false;
    /// A key that is held, or a switch that has fired its once.
    bool taken = false;

    bool operator==(const Fact&) const = default;
    bool operator<(const Fact& other) const {
        return std::tie(may_be_on, may_be_off, taken) < std::tie(other.may_be_on, other.may_be_off, other.taken);
    }
};

/// One for each wired part. It is all of a state that changes which ways are open.
using Facts = std::vector<Fact>;

/// Stands for one of the `Facts` that a `Wiring` has seen.
using FactsId = std::uint32_t;

/// The logic of a level's keys and switches, without time or place.
class Wiring {
public:
    Wiring(const World& world, Budget& budget);

    /// The keys that open something, the powers and the switches, as parts.
    [[nodiscard]] const std::vector<PartIndex>& controls() const { return controls_; }
    /// The switches that act after a delay, or for a while.
    [[nodiscard]] const std::vector<PartIndex>& timers() const { return timers_; }
    /// How many blocks have crumbled for good.
    [[nodiscard]] std::size_t blocks_lost(const Machinery& machinery) const;

    [[nodiscard]] Facts facts_of(const Machinery& machinery) const;
    FactsId id_of(const Facts& facts);
    [[nodiscard]] const Facts& facts(FactsId id) const { return *facts_[id]; }
    [[nodiscard]] std::size_t bytes() const { return facts_.size() * (128 + wired_.size() * sizeof(Fact)); }
    /// The facts once the key or switch has been touched, and any delay has passed.
    [[nodiscard]] Facts after_touching(PartIndex control, Facts facts) const;

    /// The fewest controls after which none of `parts` is there; none if a bounded search finds no such order.
    [[nodiscard]] std::vector<PartIndex> order_that_removes(const std::vector<PartIndex>& parts,
                                                            const Facts& from) const;

    /// Also for `no_part`, and for a part that nothing refers to.
    [[nodiscard]] Fact fact(PartIndex part, const Facts& facts) const;
    [[nodiscard]] Abilities abilities(const Facts& facts) const;
    /// The ids of the keys that are held.
    [[nodiscard]] std::set<std::string_view> keys_held(const Facts& facts) const;

private:
    static constexpr std::size_t unwired = SIZE_MAX;

    void add_powers();
    void wire(PartIndex part);
    [[nodiscard]] std::size_t slot(PartIndex part) const { return slots_[static_cast<std::size_t>(part)]; }
    [[nodiscard]] bool is_on(PartIndex part, const Machinery& machinery) const;
    void fire(const Trigger& lever, Facts& facts, bool pending) const;

    const World* world_;
    Budget* budget_;
    std::vector<PartIndex> wired_;
    std::vector<std::size_t> slots_;
    std::vector<PartIndex> controls_;
    std::vector<PartIndex> timers_;
    std::vector<PartIndex> losable_;
    std::map<Facts, FactsId> ids_;
    std::vector<const Facts*> facts_;
};

/// The goals, and the doors that are not among `dead_ends`, by index among the triggers and in order.
std::vector<std::size_t> finishes_of(const World& world, std::vector<std::size_t> dead_ends);

/// What the player can do with every power in the level.
Abilities all_abilities(const World& world);

/// The key that a part stands for, or null.
const Entity* key_of(const World& world, PartIndex part);
/// The switch that a part stands for, or null.
const Trigger* switch_of(const World& world, PartIndex part);
/// All that a trigger or a control covers on its journey.
Rect trigger_area(const World& world, std::size_t trigger);
Rect control_box(const World& world, PartIndex control);

}  // namespace foothold::solver
