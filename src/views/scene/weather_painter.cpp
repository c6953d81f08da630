#include "views/scene/painters.hpp"

namespace foothold {

void draw_weather(const Stage& stage, WeatherLayer layer) {
    const Viewport& view = stage.viewport;
    // With a margin, so that none appears or vanishes in sight.
    const auto wrapped = [](double value, double start, double length, double margin) {
        length += margin;
        return start - margin / 2 + std::fmod(std::fmod(value - start, length) + length, length);
    };
    int salt = -1;
    for (const Weather& weather : stage.sheet.theme().weather) {
        ++salt;
        if (weather.behind != (layer == WeatherLayer::behind)) continue;
        const Spot size = stage.size_of(weather.picture);
        for (int mote = 0; mote < weather.count; ++mote) {
            const double time = stage.seconds * (1 + mote % 4 * 0.3);
            const double x = scramble(mote, 0, salt) % 4096 + time * weather.x + weather.sway * std::sin(time + mote);
            const double y = scramble(mote, 1, salt) % 4096 + time * weather.y;
            stage.draw_centred(weather.picture,
                               {wrapped(x * stage.scale, view.origin.x, view.width / view.zoom, size.x),
                                wrapped(y * stage.scale, view.origin.y, view.height / view.zoom, size.y)},
                               {stage.frame_at(4) + mote});
        }
    }
}

}  // namespace foothold
