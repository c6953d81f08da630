#pragma once

#include <memory>
#include <vector>

#include "game/door_finder.hpp"
#include "game/kept_runs.hpp"
#include "game/named_paths.hpp"
#include "game/pack.hpp"
#include "game/profile.hpp"
#include "game/screen.hpp"
#include "platform/audio.hpp"
#include "platform/window.hpp"
#include "views/art.hpp"
#include "views/ui/overlays.hpp"

namespace foothold {

class Game;

struct EditorOptions {
    /// Whether trying the level prints each tick.
    bool trace = false;
    /// Where the player was, if the editor is opened from play. It then looks there, and leaving it plays on.
    std::optional<Point> player{};
};
/// The editor builds on the game, which knows it only as this. An exported game has none. Given no file, it asks which
/// game to make or to open.
using OpenEditor = void (*)(Game&, const LevelRequest&, const EditorOptions&);

/// The window, what its screens share, and the loop that drives them.
class Game {
public:
    /// Throws `std::runtime_error` if there is no display.
    Game(Pack pack, const std::filesystem::path& data_folder, OpenEditor open_editor);

    /// Runs frames until the game is quit. Returns false if something that was asked for could not be written.
    bool run();
    /// Handles events, updates and draws, once. `run` calls it with the real time; tests, with a fake clock.
    void frame(Duration elapsed);
    [[nodiscard]] bool running() const { return !screens_.empty() || !changes_.empty(); }
    [[nodiscard]] Screen* top() const { return screens_.empty() ? nullptr : screens_.back().get(); }

    // These take effect once the screen that asks has returned.
    void push(std::unique_ptr<Screen> screen);
    void pop();
    void close_overlays();
    /// Replaces all screens, behind a curtain that opens.
    void show(std::unique_ptr<Screen> screen);
    void quit();
    void edit(const LevelRequest& level, const EditorOptions& options) { open_editor_(*this, level, options); }
    [[nodiscard]] bool has_editor() const { return open_editor_ != nullptr; }
    [[nodiscard]] bool changing_screens() const { return !changes_.empty(); }

    /// Shown for a few seconds, over any screen.
    void notify(std::string message) { notices_.add(std::move(message)); }
    /// The same, and on standard error too.
    void warn(std::string message);
    void open_curtain() { curtain_ = 1; }
    /// For this frame, centres the curtain on a place of the canvas, and keeps it at least so far `shut`.
    void aim_curtain(PixelPoint centre, double shut);
    void note_failure() { failed_ = true; }
    /// Takes the theme's sounds, and plays one of its tunes.
    void listen_to(const Theme& theme, std::filesystem::path ThemeFile::* tune = &ThemeFile::music);
    /// Puts `screen`, if it is not empty, before the game's name.
    void name_window(const std::string& screen);
    /// Saves them, and puts them into effect.
    void change_settings(const Settings& settings);

    [[nodiscard]] bool focused() const { return focused_; }
    /// Since the start, for animation.
    [[nodiscard]] double seconds() const { return seconds_; }
    [[nodiscard]] const Settings& settings() const { return profile_.settings(); }
    [[nodiscard]] Window& window() { return window_; }
    [[nodiscard]] Art& art() { return art_; }
    [[nodiscard]] Audio& audio() { return audio_; }
    [[nodiscard]] Input& input() { return input_; }
    [[nodiscard]] Profile& profile() { return profile_; }
    [[nodiscard]] KeptRuns& runs() { return runs_; }
    [[nodiscard]] NamedPaths& named_paths() { return named_paths_; }
    /// The pack that the title is about: the one that the game was started with, or that the editor plays.
    [[nodiscard]] const Pack& home_pack() const { return home_pack_; }
    void set_home_pack(Pack pack) { home_pack_ = std::move(pack); }
    /// The pack being played, which may be the lessons.
    [[nodiscard]] const Pack& pack() const { return pack_; }
    [[nodiscard]] const Hud& hud() const { return pack_.about.hud; }
    void set_pack(Pack pack);
    [[nodiscard]] DoorFinder& doors() { return doors_; }

private:
    struct StackChange {
        enum class Remove { none, top, overlays, all };
        Remove remove;
        std::unique_ptr<Screen> add;
    };

    void on_event(const SDL_Event& event);
    void on_drop(const SDL_Event& event);
    void apply_changes();
    void apply_settings();
    void pass_on_save_notices();
    void follow_themes();
    void draw();

    Window window_;
    Art art_;
    Audio audio_;
    Profile profile_;
    KeptRuns runs_;
    Input input_;
    OpenEditor open_editor_;
    Pack home_pack_;
    Pack pack_;
    NamedPaths named_paths_;
    DoorFinder doors_;
    Notices notices_;
    /// Of a fault that the next save may mend.
    std::string theme_notice_;
    std::vector<std::unique_ptr<Screen>> screens_;
    std::vector<StackChange> changes_;
    double seconds_ = 0;
    double curtain_ = 0;
    PixelPoint curtain_centre_;
    bool focused_ = true;
    bool failed_ = false;
};

}  // namespace foothold
