#include "views/scene/scene.hpp"

#include "views/scene/painters.hpp"
#include "views/theme/looks.hpp"

namespace foothold {
namespace {

/// The backdrop is enlarged in memory, so it cannot grow with a giant player as the other art does.
constexpr double largest_flat_backdrop = 4;

/// The painted terrain of so many themes is kept however long it is out of view.
constexpr std::size_t spare_terrains = 4;
constexpr std::uint64_t longest_idle_frames = 120;

/// What is left of a map's own cover.
constexpr double found_secret_opacity = 0.3;
constexpr Colour outside_shade = Colour::rgb(0x14101F).faded(0.55);

bool has_roof(const World& world) {
    if (world.level().ceiling) return true;
    const Rect& bounds = world.level().bounds;
    Length covered;
    world.block_index().for_each_overlapping({bounds.x, bounds.y, bounds.width, one_unit}, [&](std::size_t at,
                                                                                               const Rect& box) {
        if (world.level().blocks[at].type != BlockType::solid) return;
        covered = std::min(covered + std::min(box.right(), bounds.right()) - std::max(box.x, bounds.x), bounds.width);
    });
    return covered == bounds.width;
}

/// Keys that give no look take turns at those of `key`, `key_2`, `key_3` and `key_4`.
KeyLooks key_looks_of(const Level& level) {
    constexpr auto turns = name_list("", "2", "3", "4");
    KeyLooks looks;
    for (const Entity& key : level.entities) {
        if (key.type != EntityType::key || key.link.id.empty()) continue;
        looks.try_emplace(key.link.id,
                          key.look.empty() ? turns.at(looks.size() % turns.size()) : std::string_view(key.look));
    }
    return looks;
}

/// The largest first, as those within it are drawn over it.
std::vector<const Room*> rooms_in(const Rect& area, const Level& level) {
    std::vector<const Room*> rooms;
    for (const Room& room : level.rooms) {
        if (overlaps(room.box, area)) rooms.push_back(&room);
    }
    std::ranges::stable_sort(rooms, std::greater{}, &Room::area);
    return rooms;
}

}  // namespace

Scene::Scene(Art& art, std::shared_ptr<const World> world)
    : art_(art),
      world_(std::move(world)),
      roofed_(has_roof(*world_)),
      key_looks_(key_looks_of(world_->level())),
      scenery_(art.canvas(), world_->level()),
      triggers_(*world_),
      badges_(*world_) {}

Stage Scene::stage(const Viewport& viewport, double seconds, const Theme& theme) const {
    const Level& level = world_->level();
    const SpriteSheet& sheet = art_.sheet(theme.or_else(level.theme));
    return {art_.canvas(), sheet, scenery_, key_looks_, viewport, art_scale(level, sheet.theme()), seconds};
}

void Scene::draw_foreground(const Stage& stage, const State& state) const {
    const Level& level = world_->level();
    for (const Entity* const prop : props_near(stage, *world_, state, true))
        draw_prop(this->stage(stage.viewport, stage.seconds, theme_of(level, room_at(level, prop->box.centre()))),
                  *prop);
    scenery_.draw(stage, true);
}

Scene::Look Scene::look_of(const Room* room) const {
    const Level& level = world_->level();
    const bool has_scenery = room != nullptr ? room->has_scenery : level.rooms.empty();
    const Theme& theme = theme_of(level, room);
    return {&theme, &art_.file(theme), has_scenery && scenery_.usable()};
}

void Scene::draw_level(const Stage& stage, const State& state, double blend, const Staging& staging) {
    const Level& level = world_->level();
    if (std::exchange(revision_, art_.revision()) != art_.revision()) terrains_.clear();
    const auto draw = [&](const Rect& area, Look look, Staging::Sky sky) {
        Stage part = this->stage(stage.viewport, stage.seconds, *look.theme);
        part.area = area;
        draw_sky(part, look, sky);
        draw_parts(part, look, state, blend, staging);
    };
    // All is drawn as the player's room is, and mostly that is the end of it.
    const Look usual = look_of(staging.lit_room);
    draw(stage.area, usual, staging.sky);
    const std::vector<const Room*> rooms = rooms_in(stage.area, level);
    const Staging::Sky sky_of_rooms = sky_for_rooms(rooms, staging.sky);
    std::vector<Rect> redrawn;
    for (const Room* room : rooms) {
        const bool is_overdrawn = std::ranges::any_of(redrawn, [&](const Rect& it) { return overlaps(it, room->box); });
        if (look_of(room) == usual && !is_overdrawn) continue;
        stage.canvas.clip(stage.viewport.to_canvas(room->box));
        draw(common_part(room->box, stage.area), look_of(room), sky_of_rooms);
        stage.canvas.clip(std::nullopt);
        redrawn.push_back(room->box);
        // A picture of the whole level has no next frame to keep terrain for.
        if (staging.sky == Staging::Sky::flat && terrains_.size() > spare_terrains) release(*look_of(room).file);
    }
    for (const Room* room : rooms) {
        if (staging.lit_room != nullptr && !overlaps(room->box, staging.lit_room->box))
            stage.canvas.fill(stage.viewport.to_canvas(room->box), outside_shade.faded(staging.shading));
    }
    end_frame();
    shade_outside(stage);
}

/// With more themes in a window than there are backdrops kept, each would be made again for every frame.
Staging::Sky Scene::sky_for_rooms(const std::vector<const Room*>& rooms, Staging::Sky wanted) const {
    if (wanted != Staging::Sky::scrolling || rooms.size() < Art::most_backdrops) return wanted;
    std::set<const ThemeFile*> themes;
    for (const Room* room : rooms) themes.insert(look_of(room).file);
    return themes.size() < Art::most_backdrops ? wanted : Staging::Sky::plain;
}

void Scene::end_frame() {
    for (auto& [theme, materials] : terrains_) std::ranges::for_each(materials, &TerrainPainter::end_frame);
    if (terrains_.size() <= spare_terrains) return;
    const auto idle = std::ranges::find_if(
        terrains_, [](const auto& entry) { return entry.second.front().idle_frames() > longest_idle_frames; });
    if (idle != terrains_.end()) release(*idle->first);
}

void Scene::release(const ThemeFile& theme) {
    terrains_.erase(&theme);
    art_.release_sprites(theme);
}

void Scene::draw_sky(const Stage& stage, Look look, Staging::Sky sky) {
    const Level& level = world_->level();
    if (look.own_art && level.scenery.background) {
        stage.canvas.fill(stage.canvas.area(), Colour::rgb(*level.scenery.background));
    } else if (sky == Staging::Sky::scrolling) {
        const Length altitude = level.bounds.bottom() - stage.viewport.visible().bottom();
        art_.backdrop(*look.theme)
            .draw(stage.viewport.origin.x / art_scale(level), altitude.to_double() / art_scale(level), stage.seconds);
        if (!look.own_art) draw_weather(stage, WeatherLayer::behind);
    } else if (sky == Staging::Sky::flat) {
        art_.backdrop(*look.theme)
            .draw_flat(static_cast<int>(std::clamp(stage.pixel_size(), 1.0, largest_flat_backdrop)));
    } else if (sky == Staging::Sky::plain) {
        stage.canvas.fill(stage.canvas.area(), art_.sky_colour(*look.theme));
    }
}

void Scene::draw_parts(const Stage& stage, Look look, const State& state, double blend, const Staging& staging) {
    std::vector<TerrainPainter>& terrains = terrains_[look.file];
    if (terrains.empty()) terrains = TerrainPainter::for_each_material(*world_, roofed_, *look.file);
    const std::vector<ShownTrigger> triggers = triggers_.in_sight(stage, state.machinery, blend);
    scenery_.draw(stage, false);
    draw_props(stage, *world_, state);
    draw_liquids(stage, *world_, triggers, LiquidLayer::light);
    // Behind our terrain, so that what slides into a wall or laps against it disappears in it.
    draw_moving_blocks(stage, *world_, state, blend, staging.paths);
    draw_planks(stage, *world_);
    draw_liquids(stage, *world_, triggers, LiquidLayer::body);
    for (TerrainPainter& terrain : terrains) terrain.draw(stage);
    draw_slope_tops(stage, *world_);
    draw_fixed_blocks(stage, *world_);
    for (const ShownTrigger& shown : triggers)
        triggers_.draw(stage.in_look(world_->level().triggers[shown.index].look).faded(shown.opacity), state, shown);
    badges_.draw(stage, state.machinery);
    draw_entities(stage, *world_, state, blend, staging.speaker);
    const auto is_hidden = [&](std::size_t secret) {
        const bool found = staging.found_secrets != nullptr && staging.found_secrets->contains(secret);
        return !found && world_->trigger_present(secret, state.machinery);
    };
    const std::vector<Trigger>& all = world_->level().triggers;
    for (TerrainPainter& terrain : terrains) {
        terrain.draw_secrets(stage, staging.secret_opacity,
                             [&](std::size_t at) { return is_hidden(at) && !scenery_.has_costume(all[at].box); });
    }
    for (const auto& [at, box, opacity] : triggers) {
        if (all[at].type == TriggerType::secret)
            std::ignore = scenery_.draw_costume(stage, all[at].box, box.position(), false,
                                                is_hidden(at) ? staging.secret_opacity : found_secret_opacity);
    }
}

/// Where a level is smaller than the view, this shows where its walls are.
void Scene::shade_outside(const Stage& stage) const {
    const PixelRect all = stage.canvas.area();
    const PixelRect inside = stage.viewport.to_canvas(world_->level().bounds);
    stage.canvas.fill({0, 0, inside.x, all.height}, outside_shade);
    stage.canvas.fill({inside.right(), 0, all.width - inside.right(), all.height}, outside_shade);
    stage.canvas.fill({inside.x, inside.bottom(), inside.width, all.height - inside.bottom()}, outside_shade);
    if (roofed_) stage.canvas.fill({inside.x, 0, inside.width, inside.y}, outside_shade);
}

}  // namespace foothold
