#pragma once

#include "game/pack.hpp"
#include "game/profile.hpp"
#include "views/ui/level_cards.hpp"

namespace foothold {

/// Loads a pack's level to see what the menu should say of it.
LevelCard card_for(const Pack& pack, std::size_t index, const Profile& profile);

}  // namespace foothold
