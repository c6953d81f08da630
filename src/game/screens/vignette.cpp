#include "game/screens/vignette.hpp"

#include "camera/camera.hpp"
#include "game/disk.hpp"
#include "views/scene/painters.hpp"

namespace foothold {
namespace {

Level load_scene(const Pack& pack, const PackFile::Entry& own, std::string_view name, const LevelRequest& level) {
    const std::filesystem::path usual = (assets_folder() / "scenes" / name).concat(".json");
    std::optional<Level> scene = own.path.empty() ? std::nullopt : load_level({pack.path_of(own)}, disk()).level;
    if (!scene) scene = load_level({usual}, disk()).level;
    if (!scene) throw std::runtime_error(to_utf8(usual) + " is missing or damaged");
    if (scene->theme.or_else(pack.about.theme).name.empty())
        scene->theme = load_level(level, disk()).level.value_or(Level{}).theme;
    return std::move(*scene);
}

}  // namespace

Vignette::Vignette(Game& game, const PackFile::Entry& own, std::string_view name, const LevelRequest& level)
    : game_(game),
      simulation_(load_scene(game.pack(), own, name, level)),
      scene_(game.art(), simulation_.shared_world()),
      previous_position_(state().player.position) {}

void Vignette::update(Duration elapsed, const std::function<Keys()>& keys) {
    for (Ticks due = clock_.advance(elapsed); due > 0; --due) {
        previous_position_ = state().player.position;
        const bool goes_on = !state().finished && state().tick < KeyScript::max_ticks;
        effects_.update(world(), state(), goes_on ? simulation_.advance(keys()) : std::span<const Event>(), {});
    }
}

Stage Vignette::draw() {
    constexpr double backdrop_drift = 14;
    const Level& level = world().level();
    const PixelRect area = game_.art().canvas().area();
    const double zoom = zoom_for(level, area.width, area.height);
    const Spot anchor = feet_of(level.bounds);
    const Stage stage =
        scene_.stage({{anchor.x - area.width / zoom / 2, anchor.y - area.height / zoom}, zoom, area.width, area.height},
                     game_.seconds());
    const double blend = state().finished ? 1 : clock_.blend();

    game_.art().backdrop(level.theme).draw(game_.seconds() * backdrop_drift, 0, game_.seconds());
    draw_weather(stage, WeatherLayer::behind);
    scene_.draw_level(stage, state(), blend, {.speaker = speaker_, .paths = game_.hud().paths});
    effects_.draw(stage, blend);
    const Rect hero = world().player_box(blend_between(previous_position_, state().player.position, blend));
    draw_hero(stage, state().player, settled_on_slopes(world(), hero), {.cheering = state().finished});
    scene_.draw_foreground(stage, state());
    draw_weather(stage, WeatherLayer::in_front);
    return stage;
}

}  // namespace foothold
