#pragma once

#include <memory>
#include <set>

#include "views/scene/badge_painter.hpp"
#include "views/scene/scenery_painter.hpp"
#include "views/scene/terrain_painter.hpp"
#include "views/scene/trigger_painter.hpp"

namespace foothold {

/// What a picture shows beyond the `State`.
struct Staging {
    /// The distance as seen through a window, behind a picture of the whole level, or as one colour; or the caller has
    /// drawn it.
    enum class Sky : std::uint8_t { drawn, scrolling, flat, plain } sky = Sky::drawn;
    /// By index among the triggers.
    const std::set<std::size_t>* found_secrets = nullptr;
    /// Below 1, an author sees what the others hide.
    double secret_opacity = 1;
    /// The character that is talking.
    std::optional<std::size_t> speaker{};
    /// The room that the player is in. The others are shaded, where the view is large enough to show them.
    const Room* lit_room = nullptr;
    /// From 0 to 1.
    double shading = 1;
    /// Whether dots show where moving blocks go.
    bool paths = true;
};

/// Draws one world on one canvas: everything but the hero. Only what is in view costs anything.
class Scene {
public:
    Scene(Art& art, std::shared_ptr<const World> world);

    [[nodiscard]] Stage stage(const Viewport& viewport, double seconds, const Theme& theme = {}) const;
    /// Why an imported map's own art cannot be shown; usually empty.
    [[nodiscard]] const std::string& art_problem() const { return scenery_.problem(); }

    /// `blend` is how far the picture is from the last tick to `state`.
    void draw_level(const Stage& stage, const State& state, double blend = 1, const Staging& staging = {});
    /// After the hero: the props and the layers of a map that cover it.
    void draw_foreground(const Stage& stage, const State& state) const;

private:
    struct Look {
        const Theme* theme;
        const ThemeFile* file;
        bool own_art;

        bool operator==(const Look& other) const { return file == other.file && own_art == other.own_art; }
    };

    [[nodiscard]] Look look_of(const Room* room) const;
    [[nodiscard]] Staging::Sky sky_for_rooms(const std::vector<const Room*>& rooms, Staging::Sky wanted) const;
    /// Lets go of the themes that have long been out of view.
    void end_frame();
    void release(const ThemeFile& theme);
    void draw_sky(const Stage& stage, Look look, Staging::Sky sky);
    void draw_parts(const Stage& stage, Look look, const State& state, double blend, const Staging& staging);
    void shade_outside(const Stage& stage) const;

    Art& art_;
    std::shared_ptr<const World> world_;
    bool roofed_;
    KeyLooks key_looks_;
    /// Each theme has a painter for each of its materials.
    std::map<const ThemeFile*, std::vector<TerrainPainter>> terrains_;
    /// That of the art from which `terrains_` were painted.
    std::uint64_t revision_ = 0;
    SceneryPainter scenery_;
    TriggerPainter triggers_;
    BadgePainter badges_;
};

}  // namespace foothold
