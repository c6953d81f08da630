#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <string_view>
#include <tuple>
#include <vector>

#include "solver/graph/watch.hpp"

namespace foothold::solver {

/// How a part that switches or locks refer to stands. With a delayed switch pending, it may be both on and off.
struct Setting {
    bool may_be_on = false;
    bool may_be_off = false;
    /// A key that is held, or a switch that has fired its once.
    bool taken = false;

    bool operator==(const Setting&) const = default;
    bool operator<(const Setting& other) const {
        return std::tie(may_be_on, may_be_off, taken) < std::tie(other.may_be_on, other.may_be_off, other.taken);
    }
};

/// One for each wired part. It is all of a state that changes which ways are open.
using Settings = std::vector<Setting>;

/// Stands for one of the `Settings` that a `Wiring` has seen.
using SettingsId = std::uint32_t;

/// The logic of a level's keys and switches, without time or place.
class Wiring {
public:
    Wiring(const World& world, Watch& watch);

    /// The keys that open something, the powers and the switches, as parts.
    [[nodiscard]] const std::vector<PartIndex>& controls() const { return controls_; }
    /// The switches that act after a delay, or for a while.
    [[nodiscard]] const std::vector<PartIndex>& timers() const { return timers_; }
    /// How many blocks have crumbled for good.
    [[nodiscard]] std::size_t blocks_lost(const Machinery& machinery) const;

    [[nodiscard]] Settings settings_of(const Machinery& machinery) const;
    SettingsId id_of(const Settings& settings);
    [[nodiscard]] const Settings& settings(SettingsId id) const { return *settings_[id]; }
    [[nodiscard]] std::size_t bytes() const { return settings_.size() * (128 + wired_.size() * sizeof(Setting)); }
    /// The settings once the key or switch has been touched, and any delay has passed.
    [[nodiscard]] Settings after_touching(PartIndex control, Settings settings) const;

    /// The fewest controls after which none of `parts` is there; none if a bounded search finds no such order.
    [[nodiscard]] std::vector<PartIndex> order_that_removes(const std::vector<PartIndex>& parts,
                                                            const Settings& from) const;

    /// Also for `no_part`, and for a part that nothing refers to.
    [[nodiscard]] Setting setting(PartIndex part, const Settings& settings) const;
    [[nodiscard]] Abilities abilities(const Settings& settings) const;
    /// The ids of the keys that are held.
    [[nodiscard]] std::set<std::string_view> keys_held(const Settings& settings) const;

private:
    static constexpr std::size_t unwired = SIZE_MAX;

    void add_powers();
    void wire(PartIndex part);
    [[nodiscard]] std::size_t slot(PartIndex part) const { return slots_[static_cast<std::size_t>(part)]; }
    [[nodiscard]] bool is_on(PartIndex part, const Machinery& machinery) const;
    void fire(const Trigger& lever, Settings& settings, bool pending) const;

    const World* world_;
    Watch* watch_;
    std::vector<PartIndex> wired_;
    std::vector<std::size_t> slots_;
    std::vector<PartIndex> controls_;
    std::vector<PartIndex> timers_;
    std::vector<PartIndex> losable_;
    std::map<Settings, SettingsId> ids_;
    std::vector<const Settings*> settings_;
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
