#include "game/game.hpp"

#include <fmt/format.h>

#include <thread>
#include <utility>

#include "game/disk.hpp"
#include "game/screens/dropped_file.hpp"
#include "game/standalone.hpp"
#include "platform/operating_system.hpp"
#include "text/characters.hpp"

namespace foothold {
namespace {

using namespace std::chrono_literals;

constexpr double curtain_seconds = 0.25;
/// Often enough to show a saved level at once, and seldom enough to leave the machine alone.
constexpr Duration unfocused_period = 50ms;
constexpr Duration minimised_period = 200ms;

}  // namespace

Game::Game(Pack pack, const std::filesystem::path& data_folder, OpenEditor open_editor)
    : window_(product_name()),
      art_(window_.canvas()),
      profile_(data_folder),
      runs_(data_folder),
      input_(profile_.settings()),
      open_editor_(open_editor),
      home_pack_(std::move(pack)) {
    set_pack(home_pack_);
    audio_.use_sounds(art_.file().sounds);
    apply_settings();
    for (const Device device : {Device::keyboard, Device::gamepad}) {
        for (const std::string& name : input_.bindings(device).refused_names())
            warn("settings.json names " + in_backticks(name) + ", which is no key or button that can be bound");
    }
}

void Game::set_pack(Pack pack) {
    pack_ = std::move(pack);
    doors_ = {};
    doors_.prefer_pack(pack_.folder);
    art_.set_usual(pack_.about.theme);
    profile_.enter_game(pack_.saved_as(), pack_.about.former_id, pack_.folder, pack_.levels);
}

void Game::listen_to(const Theme& theme, std::filesystem::path ThemeFile::* tune) {
    const ThemeFile& file = art_.file(theme);
    audio_.use_sounds(file.sounds);
    audio_.play_music(file.*tune);
}

void Game::name_window(const std::string& screen) {
    std::string title = product_name();
    for (const std::string& part : {home_pack_.about.name, screen}) {
        if (!part.empty() && !title.starts_with(part + " - ") && part != title)
            title.insert(0, printable(part) + " - ");
    }
    window_.set_title(title);
}

void Game::follow_themes() {
    if (art_.poll()) {
        audio_.refresh();
        notices_.withdraw(theme_notice_);
    }
    Diagnostics faults = art_.take_diagnostics();
    // A note is no fault, and only `check` tells of it.
    std::erase_if(faults, [](const Diagnostic& said) { return said.severity == Severity::note; });
    if (faults.empty()) return;
    print_diagnostics(faults);
    theme_notice_ = to_utf8(path_from_utf8(faults.front().file).filename()) + ": " + faults.front().message;
    notify(theme_notice_);
}

bool Game::run() {
    using Clock = std::chrono::steady_clock;
    Clock::time_point last_start = Clock::now();
    while (running()) {
        if (stop_requested()) quit();
        const Clock::time_point start = Clock::now();
        const Screen* const screen = top();
        frame(start - std::exchange(last_start, start));
        // The time that a screen takes to load must not pass in it, or its curtain would never be seen to open.
        if (top() != screen) last_start = Clock::now();

        Duration period = focused_ ? window_.refresh_period() : unfocused_period;
        if (window_.is_minimised()) period = minimised_period;
        std::this_thread::sleep_for(time_to_sleep(Clock::now() - start, period));
    }
    profile_.flush();
    runs_.finish_writing();
    pass_on_save_notices();
    return !failed_;
}

void Game::frame(Duration elapsed) {
    seconds_ += in_seconds(elapsed);
    curtain_ = std::max(0.0, curtain_ - in_seconds(elapsed) / curtain_seconds);
    notices_.update(in_seconds(elapsed));

    follow_themes();
    apply_changes();
    for (SDL_Event event; !screens_.empty() && SDL_PollEvent(&event) != 0; apply_changes()) on_event(event);
    for (const std::unique_ptr<Screen>& screen : screens_) screen->update(elapsed, screen.get() == top());
    apply_changes();
    pass_on_save_notices();
    if (!screens_.empty() && !window_.is_minimised()) draw();
}

void Game::on_event(const SDL_Event& event) {
    window_.on_event(event);
    audio_.on_event(event);
    const std::optional<Command> command = input_.on_event(event);
    if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) focused_ = false;
    if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_FOCUS_GAINED) focused_ = true;

    if (event.type == SDL_QUIT) {
        if (std::ranges::all_of(screens_, &Screen::may_close)) quit();
    } else if (event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_F11 && event.key.repeat == 0) {
        Settings changed = settings();
        changed.full_screen = !changed.full_screen;
        change_settings(changed);
    } else if (event.type == SDL_DROPFILE) {
        on_drop(event);
    } else if (!top()->on_event(event) && command) {
        top()->on_command(*command);
    }
    if (event.type == SDL_DROPFILE || event.type == SDL_DROPTEXT) SDL_free(event.drop.file);
}

void Game::on_drop(const SDL_Event& event) {
    // An exported game has no editor, and plays only its own levels.
    if (!has_editor()) return;
    const std::filesystem::path file = path_from_utf8(event.drop.file);
    if (can_be_played(file)) {
        named_paths_.add(file);
        if (!screens_.front()->take_dropped_level(file)) play_dropped(*this, file);
    } else if (!top()->on_event(event)) {
        notify(printable(to_utf8(file.filename())) + " is not a level, a map or a game");
    }
}

void Game::push(std::unique_ptr<Screen> screen) { changes_.push_back({StackChange::Remove::none, std::move(screen)}); }
void Game::pop() { changes_.push_back({StackChange::Remove::top, nullptr}); }
void Game::close_overlays() { changes_.push_back({StackChange::Remove::overlays, nullptr}); }
void Game::quit() { changes_.push_back({StackChange::Remove::all, nullptr}); }

void Game::show(std::unique_ptr<Screen> screen) {
    changes_.push_back({StackChange::Remove::all, std::move(screen)});
    open_curtain();
}

void Game::apply_changes() {
    using Remove = StackChange::Remove;
    for (StackChange& change : std::exchange(changes_, {})) {
        while (!screens_.empty() && change.remove != Remove::none &&
               (change.remove != Remove::overlays || top()->is_overlay())) {
            top()->on_leave();
            screens_.pop_back();
            if (change.remove == Remove::top) break;
        }
        if (change.add) screens_.push_back(std::move(change.add));
        input_.latch().forget();
    }
}

void Game::change_settings(const Settings& settings) {
    profile_.change_settings(settings);
    apply_settings();
}

void Game::apply_settings() {
    const auto share = [](int volume) { return static_cast<double>(volume) / Settings::loudest; };
    audio_.set_volumes(share(settings().music_volume), share(settings().effects_volume));
    window_.set_full_screen(settings().full_screen);
    input_.apply(settings());
}

void Game::warn(std::string message) {
    fmt::print(stderr, "foothold: warning: {}\n", printable(message));
    notify(std::move(message));
}

void Game::pass_on_save_notices() {
    for (std::string& notice : profile_.take_notices()) warn(std::move(notice));
    for (std::string& notice : runs_.take_notices()) warn(std::move(notice));
}

void Game::aim_curtain(PixelPoint centre, double shut) {
    curtain_centre_ = centre;
    curtain_ = std::max(curtain_, shut);
}

void Game::draw() {
    const auto is_base = [](const std::unique_ptr<Screen>& screen) { return !screen->is_overlay(); };
    const auto base = std::find_if(screens_.rbegin(), screens_.rend() - 1, is_base);
    const bool covered = base->get() != top() && (focused_ || !(*base)->uncovers_without_focus());
    curtain_centre_ = window_.canvas().area().centre();
    (*base)->draw(covered);
    if (covered) top()->draw(false);

    const Ui ui(art_);
    ui.curtain(curtain_, ui.from_canvas(curtain_centre_));
    notices_.draw(ui);
    window_.canvas().present();
}

}  // namespace foothold
