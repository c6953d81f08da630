#pragma once

#include <memory>

#include "platform/image.hpp"
#include "solver/playtest.hpp"
#include "text/diagnostic.hpp"

// The whole level as it starts. It needs no display. A small level is enlarged, and a huge one scaled down to at most
// 8,192 pixels a side and 16 million in all.

namespace foothold {

struct LevelPicture {
    Image image;
    /// Why an imported map's own art is not in it; usually empty.
    std::string art_problem;
    /// What is wrong with its themes.
    Diagnostics diagnostics;
};

/// With a search's result over it, if one is given. `usual` is the theme of a level that names none.
LevelPicture picture_of(const std::shared_ptr<const World>& world, const Solution* solution = nullptr,
                        const Theme& usual = {});

/// With where a player can be, the route by its difficulty and the findings, and a legend below.
LevelPicture picture_of(const std::shared_ptr<const World>& world, const Playtest& playtest, const Theme& usual = {});

}  // namespace foothold
