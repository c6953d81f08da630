#pragma once

#include <cstdint>
#include <set>
#include <string_view>
#include <tuple>
#include <vector>

#include "sim/world.hpp"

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

/// The logic of a level's keys and switches, without time or place. It serves estimates only.
class Wiring {
public:
    explicit Wiring(const World& world);

    /// The keys that open something and the switches, as parts.
    [[nodiscard]] const std::vector<PartIndex>& controls() const { return controls_; }
    [[nodiscard]] Settings settings_of(const Machinery& machinery) const;
    /// The settings once the key or switch has been touched, and any delay has passed.
    [[nodiscard]] Settings after_touching(PartIndex control, Settings settings) const;

    /// Also for `no_part`, and for a part that nothing refers to.
    [[nodiscard]] Setting setting(PartIndex part, const Settings& settings) const;
    /// The ids of the keys that are held.
    [[nodiscard]] std::set<std::string_view> keys_held(const Settings& settings) const;

private:
    static constexpr std::size_t unwired = SIZE_MAX;

    void wire(PartIndex part);
    [[nodiscard]] std::size_t slot(PartIndex part) const { return slots_[static_cast<std::size_t>(part)]; }
    [[nodiscard]] bool is_on(PartIndex part, const Machinery& machinery) const;
    void fire(const Trigger& lever, Settings& settings, bool pending) const;

    const World* world_;
    std::vector<PartIndex> wired_;
    std::vector<std::size_t> slots_;
    std::vector<PartIndex> controls_;
};

/// The goals, and the doors that are not among `dead_ends`, by index among the triggers and in order.
std::vector<std::size_t> finishes_of(const World& world, std::vector<std::size_t> dead_ends);

/// The key that a part stands for, or null.
const Entity* key_of(const World& world, PartIndex part);
/// The switch that a part stands for, or null.
const Trigger* switch_of(const World& world, PartIndex part);
/// All that a key or a switch covers.
Rect control_box(const World& world, PartIndex control);

}  // namespace foothold::solver
