#pragma once

#include "game/game.hpp"
#include "game/play/session.hpp"

namespace foothold {

/// Opens "How collision works" over the present screen: the five rooms, and the way to the levels of levels/lessons.
/// `first_play` applies to the first of those levels that is chosen.
void open_lessons(Game& game, SessionOptions first_play = {});

}  // namespace foothold
