#pragma once

#include "editor/model/link_edits.hpp"
#include "solver/background_search.hpp"
#include "views/scene/scene.hpp"

namespace foothold::editor {

/// The edited level as the game would show it, and what the physics and the solver make of it.
class LiveLevel {
public:
    explicit LiveLevel(Art& art) : art_(art) {}

    /// At least once a frame. After a change it starts a new search.
    void follow(const Document& document);

    /// Null while the search runs.
    [[nodiscard]] const Solution* solution() const { return solution_ ? &*solution_ : nullptr; }
    [[nodiscard]] std::span<const Point> jump_arc() const { return jump_arc_; }
    [[nodiscard]] std::span<const LinkLine> links() const { return links_; }

    /// As it starts, with the hero at the spawn.
    Stage draw(const Viewport& viewport, double seconds);

private:
    Art& art_;
    std::optional<std::uint64_t> revision_;
    std::shared_ptr<const World> world_;
    State start_;
    std::optional<Scene> scene_;
    std::vector<Point> jump_arc_;
    std::vector<LinkLine> links_;
    BackgroundSearch search_;
    std::optional<Solution> solution_;
};

}  // namespace foothold::editor
