#pragma once

#include "views/art.hpp"

namespace foothold {

/// What a level would not show as its author meant: a letter that no font has, or a `look` that the theme of
/// the part's room lacks for that part. It loads the level's themes into `art`, which then has their own faults to
/// tell.
std::vector<Finding> review_looks(const Level& level, Art& art);

/// A warning's words, if `font` cannot draw all of `text`.
std::string doubt_about_drawing(std::string_view text, const Font& font);

}  // namespace foothold
