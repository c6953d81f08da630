#include "views/ui/wiring_view.hpp"

#include <fmt/format.h>

#include <numbers>
#include <set>

#include "sim/conditions.hpp"
#include "views/scene/targets.hpp"

namespace foothold {
namespace {

/// More than these would hide the level, and cost frames.
constexpr int most_wires = 200;
constexpr double most_wire_dots = 400;

/// Draws dots at `place(share)`, for shares from 0 to 1 of a way that is `length` px long.
template <typename Place>
void draw_dotted(const Ui& ui, const Viewport& viewport, double length, Colour colour, const Place& place) {
    const auto dots = static_cast<int>(std::clamp(length * viewport.zoom / (3 * ui.scale()), 1.0, most_wire_dots));
    for (int dot = 0; dot <= dots; ++dot) {
        const PixelPoint at = ui.from_canvas(viewport.to_canvas(place(static_cast<double>(dot) / dots)));
        if (at.x < 0 || at.y < 0 || at.x >= ui.width() || at.y >= ui.height()) continue;
        ui.fill({at.x + 1, at.y + 1, 1, 1}, ink::dark);
        ui.fill({at.x, at.y, 1, 1}, colour);
    }
}

void draw_chase_ranges(const Ui& ui, const Viewport& viewport, const World& world, const State& state) {
    int wires = 0;
    for (const std::uint32_t at : world.bodies()) {
        const Length chase = world.level().entities[at].chase;
        const Rect box = world.entity_box(at, state.machinery);
        if (chase == Length{} || !world.entity_present(at, state) || !overlaps(padded(box, chase), viewport.visible()))
            continue;
        if (++wires > most_wires) return;
        const Spot middle = to_spot(box.centre());
        const double radius = chase.to_double();
        constexpr double turn = 2 * std::numbers::pi;
        draw_dotted(ui, viewport, radius * turn, world.body_of(at, state.machinery)->chasing ? ink::bad : ink::text,
                    [&](double share) {
                        return Spot{middle.x + radius * std::cos(share * turn),
                                    middle.y + radius * std::sin(share * turn)};
                    });
    }
}

/// Returns the ids of the links that have an end in `area`.
std::set<std::string> wired_ids(const World& world, const Rect& area) {
    std::set<std::string> ids;
    world.for_each_part_in(area, [&](PartRef part) {
        const PartView view = world.view_of(part);
        ids.insert(view.signal.targets.begin(), view.signal.targets.end());
        if (world.is_named(view.link.id)) ids.insert(view.link.id);
    });
    return ids;
}

void draw_links(const Ui& ui, const Viewport& viewport, const World& world, const Machinery& machinery) {
    int wires = 0;
    for (const std::string& id : wired_ids(world, viewport.visible())) {
        for (const Target& target : targets_named(world, id)) {
            const Rect box = target.box_in(world, machinery);
            for (const PartIndex source : world.sources_of(id)) {
                const Rect from = world.box_of(world.owner_of(source), machinery);
                if (!overlaps(hull(from, box), viewport.visible()) || ++wires > most_wires) continue;
                const Spot way = to_spot(box.centre() - from.centre());
                const bool holds = state_of(world, world.owner_of(source), machinery).holds;
                draw_dotted(ui, viewport, std::hypot(way.x, way.y), holds ? ink::good : ink::accent,
                            [&](double share) { return to_spot(blend_between(from.centre(), box.centre(), share)); });
            }
            const Count needs = world.view_of(target.part).link.needs;
            if (needs == Count{} || !overlaps(box, viewport.visible())) continue;
            ui.tag(fmt::format("{} {}/{}", id, world.tally(id, machinery), needs.value),
                   ui.from_canvas(viewport.to_canvas(feet_of(box))), {ink::accent, Align::centre});
        }
    }
}

}  // namespace

void draw_wiring(const Ui& ui, const Viewport& viewport, const World& world, const State& state) {
    draw_chase_ranges(ui, viewport, world, state);
    draw_links(ui, viewport, world, state.machinery);
}

}  // namespace foothold
