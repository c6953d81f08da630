#pragma once

#include "level/shuttle.hpp"

namespace foothold {

class World;

/// An entity's journey: its `path` if it has one. Otherwise a walker drops to the ground and turns at walls and
/// ledges, a flyer goes four times its size and back, and the rest stay still. Needs only the world's blocks.
Shuttle patrol_of(const Entity& entity, const World& world);

}  // namespace foothold
