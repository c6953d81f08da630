#pragma once

#include "editor/model/link_edits.hpp"
#include "game/background_search.hpp"
#include "game/door_finder.hpp"
#include "views/scene/scene.hpp"
#include "views/ui/ui.hpp"

namespace foothold::editor {

/// The edited level as the game would show it, and what the physics and a playtest make of it. For a room, that is
/// the whole level, and so are all places here.
class LiveLevel {
public:
    explicit LiveLevel(Art& art) : art_(art) {}

    /// At least once a frame. After a change it starts a new search.
    void follow(const Document& document);

    /// Null until the search for a route has an answer.
    [[nodiscard]] const Solution* solution() const {
        return playtest_ && !playtest_->solution.summary.empty() ? &playtest_->solution : nullptr;
    }
    /// These have been found so far.
    [[nodiscard]] std::span<const PlaytestFinding> findings() const {
        return playtest_ ? playtest_->findings : std::span<const PlaytestFinding>();
    }
    /// The document's errors and warnings, and then one for each finding.
    [[nodiscard]] const Diagnostics& warnings() const { return warnings_; }
    [[nodiscard]] std::span<const Point> jump_arc() const { return jump_arc_; }
    [[nodiscard]] std::span<const LinkLine> links() const { return links_; }

    /// As it starts, with the hero at the spawn.
    Stage draw(const Viewport& viewport, double seconds);
    /// Along the top of `area`: what the search has found, or how many errors keep it from starting.
    void draw_verdict(const Ui& ui, const PixelRect& area) const;

private:
    void take_findings(const Document& document);

    Art& art_;
    std::optional<std::uint64_t> revision_;
    /// Its bounds take in the parts that lie outside `bounds_`, so that the terrain is drawn as it is.
    std::shared_ptr<const World> shown_;
    Rect bounds_;
    bool shows_hero_ = true;
    State start_;
    std::optional<Scene> scene_;
    std::vector<Point> jump_arc_;
    std::vector<LinkLine> links_;
    DoorFinder doors_;
    BackgroundPlaytest search_;
    std::shared_ptr<const World> tested_;
    /// The level was last like this when a route was found. The next playtest begins with what has changed since.
    std::shared_ptr<const World> last_solved_;
    KeyScript last_route_;
    std::optional<Playtest> playtest_;
    Diagnostics warnings_;
};

}  // namespace foothold::editor
