#include "views/scene/painters.hpp"

namespace foothold {

bool draw_beam(const Stage& stage, const Rect& box) {
    // A wide hazard is several beams, side by side.
    constexpr double spacing = 10;
    const std::string beam = stage.look_or("beam", stage.look, "");
    if (beam.empty()) return false;
    const std::string emitter = stage.look_or("emitter", stage.look, "");
    const bool upright = box.height > box.width;
    const auto laid_flat = [&](const Rect& it) { return upright ? Rect{it.y, it.x, it.height, it.width} : it; };
    const auto place = [&](double along, double across) { return upright ? Spot{across, along} : Spot{along, across}; };
    const Rect flat = laid_flat(box);
    const Rect sight = laid_flat(stage.in_sight());
    const DrawStyle turned{.degrees = upright ? 90.0 : 0.0};
    const double period = stage.size_of(beam).x;
    // Pieces that cannot stretch overlap instead.
    const double ideal =
        stage.keeps_size(beam) ? flat.width.to_double() / std::ceil(flat.width.to_double() / period) : period;

    // The emitters do not fade with the beam, so they mark its way while it is off.
    Stage solid = stage;
    solid.opacity = 1;
    for_each_piece(flat.y, flat.height, spacing * stage.scale, {sight.y, sight.bottom()}, [&](double across, double) {
        for_each_piece(flat.x, flat.width, ideal, {sight.x, sight.right()}, [&](double along, double length) {
            // Pieces that were rounded down would leave gaps.
            const double stretch = std::ceil(length * stage.viewport.zoom) / stage.viewport.zoom / period;
            stage.draw_centred(beam, place(along, across), {stage.frame_at(15), {stretch, 1}, turned});
        });
        if (emitter.empty()) return;
        const double inset = stage.size_of(emitter).x / 2;
        solid.draw_centred(emitter, place(flat.x.to_double() + inset, across), {.style = turned});
        solid.draw_centred(emitter, place(flat.right().to_double() - inset, across),
                           {.style = {.mirror_x = true, .degrees = turned.degrees}});
    });
    return true;
}

}  // namespace foothold
