#pragma once

#include <optional>

#include "geometry/walking.hpp"
#include "sim/tick.hpp"

// What a tick is made of, under the name of the file that does it. Private to `sim`.

namespace foothold {

// walkers.cpp

/// Turns, stops and drops the walkers whose blocks have come or gone.
void steer_walkers(Tick& tick);

// bodies.cpp and crates.cpp

/// Moves the crates and the hunters that are awake.
void move_bodies(Tick& tick);
/// To be called when something that a body may rest on, or in, has changed.
void wake_bodies_at(Tick& tick, const Rect& area);
/// For a player who would be crushed. The crates there slip back, or else break. Returns whether that left room.
bool ride_clear_of_crates(Tick& tick);

// elements.cpp

struct Surface {
    Speed belt{};
    Ratio grip{1000};
};
/// Returns that of the block which is most nearly under the middle of the feet.
Surface surface_under(const World& world, const Mover& mover);
/// Notes the water, the wind and the surface that the player is in or on.
void feel_elements(Tick& tick);

// controls.cpp, dash.cpp and ladders.cpp

/// Turns the keys into velocity: running, jumping, climbing and the abilities. It does not move the player.
void obey_keys(Tick& tick);
/// Throws the player upwards, as a jump, a spring or a stomp does. Holding Jump keeps gravity off for `hold_ticks`.
void launch(Player& player, Speed speed, Ticks hold_ticks);
/// Starts, continues, ends and refills the eight-way dash.
void dash(Tick& tick);
/// Takes hold of a ladder, sets the velocity while on it, and lets go.
void climb(Tick& tick);

// motion.cpp

/// Lets this tick's motion of the blocks carry and push the player. Returns false if they leave no room.
bool ride_blocks(Tick& tick);
void move_horizontally(Tick& tick);
void apply_gravity(Tick& tick);
/// Also decides whether the player is grounded.
void move_vertically(Tick& tick);

// machinery.cpp

/// To be called once blocks have come or gone.
void notice_change(Tick& tick);
/// A solid block that is due to appear waits for as long as the player or a body is in its place.
void appear_when_clear(Tick& tick, std::uint32_t live_block);
/// Does that for the blocks at `box` that blink on in this tick.
void hold_back_blinking_blocks(Tick& tick, const Rect& box);
/// Breaks the breakable blocks that the player is against in `direction`. Returns whether there were any.
template <Axis A>
bool break_blocks(Tick& tick, int direction);
void set_running(PartState& part, bool running, Ticks clock);
void start_countdown(Tick& tick, PartIndex part, Ticks ticks);
/// Acts on every countdown that ends now, and brings in the blocks that the player has got clear of.
void run_timers(Tick& tick);
/// Opens the locks that the player touches with their key, and sets off the blocks that the player stands on.
void touch_live_blocks(Tick& tick);
/// Starts the journey of a block or a trigger that waits to be ridden.
void set_off(Tick& tick, PartIndex part);

// signals.cpp

/// Marks a part as taken, beaten or broken, and sends its signal if it has one.
void use_up(Tick& tick, PartIndex part);
/// Sends a source's action now, or else undoes it.
void advance_signal(Tick& tick, PartIndex source, bool sends);
void throw_switch(Tick& tick, std::size_t trigger);
/// Presses or releases a plate, by who is in it. Returns whether that changed.
bool weigh_plate(Tick& tick, std::size_t trigger);
void weigh_plates_in(Tick& tick, const Rect& area);

// encounters.cpp and fast_enemies.cpp

/// Acts on the triggers, pickups and enemies along the whole way travelled in this tick, in the order of travel.
void meet_triggers_and_entities(Tick& tick);

struct Touch {
    Moment moment;
    /// Where the enemy then is.
    Rect enemy;
};
/// The first moment of this tick at which the player and something of `size`, both on their way, overlap.
std::optional<Touch> touch_in_passing(const Tick& tick, const Shuttle& shuttle, const Stride& stride, Size size);
std::optional<Touch> touch_by_shot(const Tick& tick, std::size_t cannon);

// triggers.cpp and entities.cpp: what each type does

/// Notes that the player is in a trigger, without acting on it. Returns false if the trigger is absent.
bool occupy_trigger(Tick& tick, std::size_t index);
/// Also serves for pressing Up in a door that was entered earlier.
void enter_trigger(Tick& tick, std::size_t index);
void leave_trigger(Tick& tick, std::size_t index);
void touch_entity(Tick& tick, const Encounter& encounter);

// life.cpp

void reach_checkpoint(Tick& tick, std::size_t trigger);
/// Takes the player through a door to its `exit`.
void travel_through(Tick& tick, std::size_t door);
/// Takes one of the player's health, unless they are shielded.
void hurt_player(Tick& tick);
/// Does nothing to a player who is already dead, or has finished.
void kill_player(Tick& tick);
/// The whole tick of a dead player.
void await_respawn(Tick& tick);

}  // namespace foothold
