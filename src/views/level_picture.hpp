#pragma once

#include <memory>

#include "platform/image.hpp"
#include "solver/solver.hpp"

namespace foothold {

struct LevelPicture {
    Image image;
    /// Why an imported map's own art is not in it; usually empty.
    std::string art_problem;
};

/// The whole level as it starts, with a search's result over it if one is given. It needs no display.
/// A small level is enlarged, and a huge one scaled down to at most 8,192 pixels a side and 16 million in all.
LevelPicture picture_of(const std::shared_ptr<const World>& world, const Solution* solution = nullptr);

}  // namespace foothold
