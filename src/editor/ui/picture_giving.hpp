#pragma once

#include "editor/ui/picture_adding.hpp"
#include "editor/ui/picture_form.hpp"

// What a new picture changes in the level and in the pack.

namespace foothold::editor {

/// Throws `std::runtime_error`.
OwnTheme theme_for_pictures(PictureTarget target);

/// After the picture is in the theme: names that theme if it is new, puts the look to its use, and tells of it all.
/// `box` is the size that fits the picture, and `former` the copy of theme.json, if one was made.
void put_to_use(Game& game, PictureTarget target, const OwnTheme& theme, const PictureForm& form,
                std::optional<Size> box, const std::optional<std::filesystem::path>& former);

}  // namespace foothold::editor
