#include "views/ui/sign_view.hpp"

#include <utility>

#include "views/scene/pursuers.hpp"

namespace foothold {
namespace {

/// The HUD and one notice fit above it.
constexpr int high_sign_top = 40;
constexpr int sign_margin = 4;
/// A sign that would move again sooner than this turns see-through instead, so that it does not flit about.
constexpr Ticks least_ticks_between_moves = ticks_per_second;

struct SignPlace {
    bool is_high;
    /// It is 0 at the left of the window, 1 in the middle and 2 at the right.
    int column;
};
/// The best comes first.
constexpr auto sign_places =
    std::to_array<SignPlace>({{true, 1}, {false, 1}, {true, 0}, {true, 2}, {false, 0}, {false, 2}});

/// Returns whether a solid floor or ceiling lies all along `box`, between it and the height of the hero.
bool is_on_another_floor(const World& world, const Rect& hero, const Rect& box) {
    const Rect between =
        rect_between({box.x, std::min(box.bottom(), hero.bottom())}, {box.right(), std::max(box.y, hero.y)});
    return between.height > Length{} && world.block_index().any_overlapping(between, [&](std::size_t at) {
        const Block& block = world.level().blocks[at];
        return block.type == BlockType::solid && block.box.x <= box.x && block.box.right() >= box.right();
    });
}

/// The depths of a pool below the hero may be covered, since its surface is what they would touch.
bool hides_something(const World& world, const State& state, const Rect& hero, const Rect& area) {
    return overlaps(area, hero) || std::ranges::any_of(threats(world, state, area), [&](const Threat& threat) {
               const bool shows_its_surface = threat.box.y >= hero.y && threat.box.y + world.tuning().height <= area.y;
               return !shows_its_surface && !is_on_another_floor(world, hero, common_part(threat.box, area));
           });
}

bool hides_a_pickup(const World& world, const State& state, const Rect& area) {
    return world.entity_index().any_overlapping(area, [&](std::size_t at) {
        return world.level().entities[at].traits().to_reach && world.entity_present(at, state);
    });
}

}  // namespace

PixelRect SignView::draw(const Ui& ui, const std::string& text, const Viewport& viewport, const World& world,
                         const State& state) {
    const bool is_new = std::exchange(text_, text) != text;
    if (text.empty()) return {};
    const std::vector<std::string> lines = ui.font().wrap(text, 300, 8);
    const PixelPoint size{ui.font().widest(lines) + 20, static_cast<int>(lines.size()) * Font::line_height + 12};
    const auto box_at = [&](SignPlace place) {
        return PixelRect{sign_margin + (ui.width() - size.x - sign_margin * 2) * place.column / 2,
                         place.is_high ? high_sign_top : ui.height() - size.y - sign_margin, size.x, size.y};
    };
    const Length height = world.tuning().height;
    const Rect hero = padded(world.player_box(state.player.position), height / 2);
    // This says whether a place hides something now, after a jump or a small shift of the view, and as that scrolls on.
    // To hide a pickup is the least of the faults.
    const auto faults_of = [&](SignPlace place) {
        const PixelRect box = ui.to_canvas(box_at(place));
        const Rect area =
            rect_between(viewport.to_level({box.x, box.y}), viewport.to_level({box.right(), box.bottom()}));
        const Rect swept = hull(area, moved(area, {viewport.visible().width * state.player.facing, {}}));
        const Rect jump = hull(hero, moved(hero, {{}, -height * 3}));
        return std::array{hides_something(world, state, hero, area),
                          hides_something(world, state, jump, padded(area, height * 2)),
                          hides_something(world, state, jump, swept), hides_a_pickup(world, state, swept)};
    };

    const bool stands_to_read = state.player.grounded && state.player.velocity.x == Speed{};
    const bool may_move = stands_to_read || state.tick >= next_move_tick_;
    if (is_new || (may_move && faults_of(sign_places.at(place_)).front())) {
        const auto best =
            static_cast<std::size_t>(std::ranges::min_element(sign_places, {}, faults_of) - sign_places.begin());
        if (is_new || !faults_of(sign_places.at(best)).front()) {
            place_ = best;
            is_see_through_ = false;
            next_move_tick_ = is_new ? 0 : state.tick + least_ticks_between_moves;
        }
    }
    // The panel comes back only for a player who stands, or it would flicker as threats scroll by.
    is_see_through_ = faults_of(sign_places.at(place_)).front() || (is_see_through_ && !stands_to_read);
    const PixelRect box = box_at(sign_places.at(place_));
    is_see_through_ ? ui.fill(box, ink::dark.faded(0.3)) : ui.panel(box);
    ui.lines(lines, {box.centre().x, box.y + 5}, {.align = Align::centre, .outlined = is_see_through_});
    return box;
}

}  // namespace foothold
