#pragma once

#include "editor/model/link_edits.hpp"
#include "solver/background_search.hpp"
#include "views/scene/scene.hpp"

namespace foothold::editor {

/// The edited level as the game would show it, and what the physics and a playtest make of it.
class LiveLevel {
public:
    explicit LiveLevel(Art& art) : art_(art) {}

    /// At least once a frame. After a change it starts a new search.
    void follow(const Document& document);

    /// Null until the search has something to say.
    [[nodiscard]] const Solution* solution() const { return playtest_ ? &playtest_->solution : nullptr; }
    /// Those so far.
    [[nodiscard]] std::span<const PlaytestFinding> findings() const {
        return playtest_ ? playtest_->findings : std::span<const PlaytestFinding>();
    }
    /// The document's warnings, and then one for each finding.
    [[nodiscard]] const Diagnostics& warnings() const { return warnings_; }
    /// How far the search for findings has got, in words.
    [[nodiscard]] std::string progress() const;
    [[nodiscard]] std::span<const Point> jump_arc() const { return jump_arc_; }
    [[nodiscard]] std::span<const LinkLine> links() const { return links_; }

    /// As it starts, with the hero at the spawn.
    Stage draw(const Viewport& viewport, double seconds);

private:
    void take_findings(const Document& document);

    Art& art_;
    std::optional<std::uint64_t> revision_;
    std::shared_ptr<const World> world_;
    State start_;
    std::optional<Scene> scene_;
    std::vector<Point> jump_arc_;
    std::vector<LinkLine> links_;
    BackgroundPlaytest search_;
    std::optional<Playtest> playtest_;
    Diagnostics warnings_;
};

}  // namespace foothold::editor
