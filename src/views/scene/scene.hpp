#pragma once

#include <memory>
#include <set>

#include "platform/image.hpp"
#include "solver/solver.hpp"
#include "views/scene/scenery_painter.hpp"
#include "views/scene/terrain_painter.hpp"
#include "views/scene/trigger_painter.hpp"

namespace foothold {

/// What a picture shows beyond the `State`.
struct Staging {
    /// By index among the triggers.
    const std::set<std::size_t>* found_secrets = nullptr;
    /// Below 1, an author sees what the others hide.
    double secret_opacity = 1;
    /// The character that is talking.
    std::optional<std::size_t> speaker{};
};

/// Draws one world on one canvas: everything but the hero. Only what is in view costs anything.
class Scene {
public:
    Scene(Art& art, std::shared_ptr<const World> world);

    [[nodiscard]] Stage stage(const Viewport& viewport, double seconds) const;
    /// Why an imported map's own art cannot be shown; usually empty.
    [[nodiscard]] const std::string& art_problem() const { return scenery_.problem(); }

    /// The distance, as seen through a window.
    void draw_backdrop(const Stage& stage);
    /// The distance, behind a picture of the whole level.
    void draw_flat_backdrop(const Stage& stage);
    /// `blend` is how far the picture is from the last tick to `state`.
    void draw_level(const Stage& stage, const State& state, double blend = 1, const Staging& staging = {});

private:
    /// Returns whether an imported map had one.
    [[nodiscard]] bool draw_own_background(const Stage& stage) const;
    void shade_outside(const Stage& stage) const;

    Art& art_;
    std::shared_ptr<const World> world_;
    TerrainPainter terrain_;
    SceneryPainter scenery_;
    TriggerPainter triggers_;
};

struct LevelPicture {
    Image image;
    /// Why an imported map's own art is not in it; usually empty.
    std::string art_problem;
};

/// The whole level as it starts, with a search's result over it if one is given. It needs no display.
/// A small level is enlarged, and a huge one scaled down to at most 8,192 pixels a side and 16 million in all.
LevelPicture picture_of(const std::shared_ptr<const World>& world, const Solution* solution = nullptr);

}  // namespace foothold
