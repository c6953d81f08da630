#pragma once

#include <span>

#include "sim/world.hpp"
#include "solver/solver.hpp"
#include "views/scene/scenery_painter.hpp"

// The painters that keep nothing from frame to frame.

namespace foothold {

/// Back walls, and then the other props, each in the order of the file. It leaves out those that are `in_front`.
void draw_props(const Stage& stage, const World& world, const State& state);
void draw_prop(const Stage& stage, const Entity& prop);
/// The props whose pictures may reach into view, in the order of the file.
std::vector<const Entity*> props_near(const Stage& stage, const World& world, const State& state, bool in_front);
/// The plain one-way blocks.
void draw_planks(const Stage& stage, const World& world);
/// One-way slopes, and the ice or the belt on any slope.
void draw_slope_tops(const Stage& stage, const World& world);
/// The blocks that stay as they are, and have a surface or a look.
void draw_fixed_blocks(const Stage& stage, const World& world);
/// The blocks that move, crumble, break, blink, unlock or are switched, and the tracks of those that move.
/// `blend` is how far the picture is from the last tick to this one.
void draw_moving_blocks(const Stage& stage, const World& world, const State& state, double blend, bool with_dots);
/// The sprite for a block's `look`; empty if the theme has none.
std::string look_of(const Stage& stage, const LiveBlock& block);

/// Fills the box of a crate or a plate. A picture of `sprites` stands in it instead, unless it has a `border`.
inline void draw_boxed(const Stage& stage, std::string_view name, const Rect& box, PixelPoint border) {
    const SpriteCut* const cut = stage.sprite(name).cut;
    if (cut != nullptr && cut->border == 0) return stage.draw_standing(name, feet_of(box));
    stage.draw_filling(name, box, border);
}

/// A slope in one colour, down to `depth` canvas pixels below its top.
void fill_slope(Canvas& canvas, const Viewport& viewport, const Obstacle& slope, Colour colour, int depth = 1 << 20);
/// Where to draw something that stands in `box`, so that the middle of its feet is on the ground.
Rect settled_on_slopes(const World& world, Rect box);

/// A trigger that is in sight, and where it is drawn.
struct ShownTrigger {
    std::size_t index = 0;
    Rect box;
    /// It is below 1 for one that is about to go, or is not there yet.
    double opacity = 1;
};

/// The sprite of water, or of a hazard that looks like lava; empty for any other trigger.
std::string liquid_of(const Stage& stage, const Trigger& trigger);
/// The light that a liquid casts into the air goes behind platforms, and its body in front of them.
enum class LiquidLayer : std::uint8_t { light, body };
void draw_liquids(const Stage& stage, const World& world, std::span<const ShownTrigger> triggers, LiquidLayer layer);
/// Draws a hazard's beam along its longer side, and returns whether its look has one.
bool draw_beam(const Stage& stage, const Rect& box);
/// `wind` is in px/s. One that is faster than the player runs is drawn as strong.
void draw_wind(const Stage& stage, const Rect& box, Point wind, Speed run_speed);
/// The light that goes behind a hero or an enemy under water, so that they stand out from it in their own colours.
void draw_sheen(const Stage& stage, const Rect& box);

/// Weather goes just over the backdrop, or over everything.
enum class WeatherLayer : std::uint8_t { behind, in_front };
/// Draws the theme's leaves, rain or snow.
void draw_weather(const Stage& stage, WeatherLayer layer);

/// Draws pickups, springs, crates, enemies, shots and characters, of which `speaker` moves its mouth.
void draw_entities(const Stage& stage, const World& world, const State& state, double blend,
                   std::optional<std::size_t> speaker);

/// Art follows the entity's own size, not the player's, so that it never misleads about what can be touched.
Spot stretch_of(const Stage& stage, const Entity& entity);

/// Draws a walker or a flyer in `box`, with the marks that tell what it will do.
void draw_enemy(const Stage& stage, const World& world, const State& state, std::size_t index, Rect box, Pose pose);

inline bool within_earshot(const Entity& character, const Rect& player) {
    return overlaps(padded(character.box, player.width), player);
}

struct HeroLook {
    /// Squash and stretch.
    Spot stretch{1, 1};
    Colour tint{};
    bool cheering = false;
    /// A hero who stands looks up at -1, and down at 1.
    int gaze = 0;
    /// How long the hero has been doing the same, if that is known.
    std::optional<double> action_seconds{};
};

/// The end of the name of the picture that a living player calls for, such as `run`.
std::string_view hero_action(const Player& player);

/// Draws the hero in `box`, in the pose that `player` calls for.
void draw_hero(const Stage& stage, const Player& player, const Rect& box, const HeroLook& look = {});

/// A range of timing windows, and the colour of a route where its presses have one of them.
struct WindowBand {
    Ticks least;
    std::string_view label;
    Colour colour;
};
inline constexpr std::array window_bands{
    WindowBand{1, "1-3", Colour::rgb(0xFF4040)}, WindowBand{4, "4-6", Colour::rgb(0xFF9F43)},
    WindowBand{7, "7-12", Colour::rgb(0xFFF27A)}, WindowBand{13, "more", Colour::rgb(0x7BE89A)}};
/// A window of zero needs no timing.
const WindowBand& band_of(Ticks window);

inline constexpr Colour reached_colour = Colour::rgb(0xFFB86B);

/// Tints the area that a search reached.
void draw_reached_area(const Stage& stage, const Solution& solution);

/// The route, by its difficulty if that is known; or, if there is none, the area reached and the way to the closest
/// point.
void draw_solution(const Stage& stage, const Solution& solution, Size player);

}  // namespace foothold
