#pragma once

#include "camera/camera.hpp"
#include "game/game.hpp"
#include "game/play/session.hpp"
#include "game/play/sign_board.hpp"
#include "views/scene/effects.hpp"
#include "views/scene/scene.hpp"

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
    void draw_hud_and_signs(const Ui& ui, const Stage& stage, const std::string& shut_door = {}) const;

private:
    void follow_player();
    void draw_talk(const Ui& ui, const Stage& stage, const Entity& partner) const;

    Game& game_;
    const Session& session_;
    std::shared_ptr<const World> scene_world_;
    std::optional<Scene> scene_;
    std::size_t total_coins_ = 0;
    Camera camera_;
    RepeatFilter repeats_;
    CueFinder cues_;
    Effects effects_;
    SignBoard signs_;
    Conversation talk_;
    /// What the last frame showed.
    Rect sight_;
    /// For animation, which stops when the game is paused.
    Ticks ticks_shown_ = 0;
    /// The hero has been doing this for so many ticks.
    std::string_view action_;
    Ticks action_ticks_ = 0;
};

}  // namespace foothold
