#pragma once

#include "camera/camera.hpp"
#include "game/game.hpp"
#include "game/play/hit_stop.hpp"
#include "game/play/session.hpp"
#include "game/play/sign_board.hpp"
#include "game/play/soundscape.hpp"
#include "views/scene/effects.hpp"
#include "views/scene/scene.hpp"
#include "views/ui/sign_view.hpp"

namespace foothold {

/// Turns a session into picture and sound: the camera, the scene, the hero, effects, signs and the HUD.
class Presenter {
public:
    /// The session must outlive it.
    Presenter(Game& game, const Session& session);

    /// After a restart. With `keep_camera`, the view glides on from where it is.
    void reset(bool keep_camera = false);
    /// Counts these as found, without a sound. They are the events of entering secrets.
    void recall_secrets(std::span<const Event> events);
    /// Once a tick, also when the world stands still and there are no events.
    void tick(std::span<const Event> events);
    /// Shows the latest tick at once.
    void end_hit_stop() { hit_stop_ = {}; }

    /// Of the room that the player is in.
    [[nodiscard]] const Theme& theme() const;
    [[nodiscard]] std::size_t secrets_found() const;
    [[nodiscard]] bool has_found_secret() const { return !cues_.found_secrets().empty(); }
    /// The world, without the hero. Ghosts go between this and `draw_hero_and_effects`.
    Stage draw_world(double blend);
    /// Where the hero is drawn.
    [[nodiscard]] Rect hero_box(double blend) const;
    void draw_hero_and_effects(const Stage& stage, double blend) const;
    /// `shut_door` is why the door that the player is at does not open, if that is so.
    void draw_hud_and_signs(const Ui& ui, const Stage& stage, const std::string& shut_door = {});

private:
    /// The picture is behind the session during a hit stop.
    [[nodiscard]] const State& shown_state() const;
    /// Nothing lies between two ticks while the picture stands still.
    [[nodiscard]] double shown_blend(double blend) const;
    void show(const State& state, std::span<const Event> events, std::span<const Cue> cues, bool is_cut);
    void follow_player(const State& state);
    /// Returns -1 while a player who stands still holds Up for no other purpose, 1 for Down, and otherwise 0.
    [[nodiscard]] int gaze_of(const State& state) const;
    void draw_talk(const Ui& ui, const Stage& stage, const Entity& partner, PixelPoint head) const;

    Game& game_;
    const Session& session_;
    std::shared_ptr<const World> scene_world_;
    std::optional<Scene> scene_;
    std::size_t total_coins_ = 0;
    Camera camera_;
    RepeatFilter repeats_;
    CueFinder cues_;
    Soundscape soundscape_;
    Effects effects_;
    HitStop hit_stop_;
    SignBoard signs_;
    SignView sign_view_;
    std::size_t lines_heard_ = 0;
    /// They are found once a tick, for both the sound and the marks.
    std::vector<Threat> chasers_;
    /// What the last frame showed.
    Rect sight_;
    /// For animation, which stops when the game is paused.
    Ticks ticks_shown_ = 0;
    /// The hero has been doing this for so many ticks.
    std::string_view action_;
    Ticks action_ticks_ = 0;
    /// The hero has been looking up or down for so many.
    int gaze_ = 0;
    Ticks gaze_ticks_ = 0;
};

}  // namespace foothold
