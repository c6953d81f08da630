#include <charconv>

#include "editor/model/references.hpp"
#include "editor/ui/file_browser.hpp"
#include "editor/ui/folders.hpp"
#include "editor/ui/pack_jobs.hpp"
#include "editor/ui/pack_kinds.hpp"
#include "editor/ui/pack_view.hpp"
#include "editor/ui/picture_adding.hpp"
#include "game/disk.hpp"
#include "game/screens/dropped_file.hpp"
#include "game/screens/navigation.hpp"
#include "studio/own_games.hpp"
#include "studio/starters.hpp"

namespace foothold::editor {
namespace {

namespace fs = std::filesystem;
using Bar = PackButton::Bar;

std::vector<Choice> pictures_in(const fs::path& folder) {
    std::vector<Choice> choices;
    std::vector<fs::path> places = contents_of_folder(folder);
    places.insert(places.begin(), folder);
    for (const fs::path& place : places) {
        for (const fs::path& file : contents_of_folder(place)) {
            if (file.extension() == ".png") choices.push_back({reference_to(file, folder)});
        }
    }
    return choices;
}

/// No text is no price. Nothing if the text is no whole number that a pack takes.
std::optional<int> price_typed(const std::string& text) {
    int coins = 0;
    const char* const last = std::to_address(text.end());
    const auto [end, error] = std::from_chars(text.data(), last, coins);
    const bool is_price = text.empty() || (error == std::errc() && end == last && coins >= 0 && coins <= 1'000'000'000);
    return is_price ? std::optional(coins) : std::nullopt;
}

/// A game's levels, to add, order and open, and all that is done to the game as a whole.
class PackScreen final : public Screen {
public:
    PackScreen(Game& game, const PackVisit& visit)
        : game_(game), trace_(visit.trace), pack_(visit.file, game.named_paths()) {
        add(visit.additions);
        for (std::size_t index = 0; index < count(); ++index) {
            if (is_same_file(view_.level(index).file, visit.level)) selected_ = index;
        }
        if (!visit.greeting.empty()) pack_.tell(visit.greeting);
        game.audio().play_music({});
        note_as_recent();
        refresh();
    }

    bool on_event(const SDL_Event& event) override {
        follow_pointer(pointer_, event, editor_ui(game_.art()), game_.window());
        if (event.type == SDL_MOUSEWHEEL) view_.scroll(-3 * event.wheel.y);
        if (event.type == SDL_KEYDOWN) on_key(event.key);
        if (event.type == SDL_DROPFILE) take_dropped_picture(game_, pack_, path_from_utf8(event.drop.file));
        if (event.type == SDL_MOUSEBUTTONDOWN && event.button.button == SDL_BUTTON_LEFT) on_press(event.button.clicks);
        if (event.type == SDL_MOUSEBUTTONUP && event.button.button == SDL_BUTTON_LEFT) on_release();
        refresh();
        return true;
    }

    bool take_dropped_level(const std::filesystem::path& file) override {
        if (may_leave_for_drop(game_)) open_editor(game_, {file}, {trace_});
        return true;
    }

    void update(Duration /*elapsed*/, bool on_top) override {
        if (on_top) pack_.follow_disk();
        refresh();
        if (on_top) game_.window().set_title(printable(to_utf8(folder().filename())) + "/pack.json - Foothold editor");
    }

    void draw(bool covered) override {
        view_.draw(covered ? PixelPoint{-1, -1} : pointer_, drags_ ? view_.level_at(pointer_) : std::nullopt,
                   game_.seconds());
    }

private:
    [[nodiscard]] std::size_t count() const { return pack_.entries().size(); }
    [[nodiscard]] fs::path folder() const { return pack_.file().parent_path(); }

    void note_as_recent() {
        if (!file_exists(pack_.file())) return;
        SaveFolder saves(game_.profile().folder());
        note_recent_game(saves, folder());
        for (std::string& notice : saves.take_notices()) game_.warn(std::move(notice));
    }

    /// Makes the levels play by this pack's order and HUD, as they are now. Returns false if it has errors.
    bool enter_pack() {
        std::optional<Pack> pack = load_pack(folder()).value;
        if (pack) game_.set_pack(std::move(*pack));
        return pack.has_value();
    }

    void refresh() {
        selected_ = std::min(selected_, std::max<std::size_t>(count(), 1) - 1);
        view_.refresh(selected_);
    }

    void on_key(const SDL_KeyboardEvent& event) {
        const SDL_Keycode key = event.keysym.sym == SDLK_KP_ENTER ? SDLK_RETURN : latin_key(event.keysym);
        const bool control = is_control(event.keysym.mod);
        const bool is_arrow = key == SDLK_UP || key == SDLK_DOWN;
        if (event.repeat != 0 && !is_arrow) return;
        pack_.tell("");
        if (is_arrow && !control)
            selected_ = key == SDLK_DOWN ? selected_ + 1 : std::max<std::size_t>(selected_, 1) - 1;
        if (control && key == SDLK_q) game_.quit();
        if (control && key == SDLK_z && (event.keysym.mod & KMOD_SHIFT) != 0) return pack_.redo();
        for (const PackButton& button : buttons_) {
            if (button.key == key && button.with_control == control) button.action();
        }
    }

    void on_press(int clicks) {
        pack_.tell("");
        if (const PackButton* button = view_.button_at(pointer_)) return button->action();
        const std::optional<std::size_t> level = view_.level_at(pointer_);
        if (level == selected_ && clicks == 2) return edit();
        selected_ = level.value_or(selected_);
        drags_ = level.has_value();
    }

    void on_release() {
        const std::optional<std::size_t> target = view_.level_at(pointer_);
        if (!std::exchange(drags_, false) || !target || target == selected_) return;
        change_selected([&](JsonText& json, std::size_t index) {
            // A step may only cross into the next world, so there are at most two for each level.
            for (std::size_t steps = 0; index != *target && steps < 2 * count(); ++steps)
                index = move_level(json, index, index < *target ? 1 : -1);
            return index;
        });
    }

    /// `edit` returns the level to select then.
    void change_selected(const std::function<std::size_t(JsonText&, std::size_t)>& edit) {
        std::size_t index = selected_;
        if (count() > 0 && pack_.change([&](JsonText& json) { index = edit(json, index); })) selected_ = index;
    }

    void add(const std::vector<fs::path>& levels) {
        const auto add_all = [&](JsonText& json) {
            for (const fs::path& level : levels) add_level(json, reference_to(level, folder()));
        };
        if (!levels.empty() && pack_.change(add_all)) selected_ = count() - 1;
    }

    void add_new() {
        ask_for_new_file(game_, folder(), false, [this](const fs::path& file) {
            if (write_starter(game_, file, false)) add({file});
        });
    }

    void add_existing() {
        browse(game_, {"Add a level to the pack", "Add", Browsing::Wanted::level, folder(), "",
                       [this](const fs::path& file) { add({file}); }});
    }

    void edit() {
        if (count() == 0) return;
        enter_pack();
        visit_file(game_, view_.level(selected_), {{trace_}});
    }

    void play() {
        if (view_.document() == nullptr) return;
        enter_pack();
        try_level(game_, *view_.document(), {}, trace_);
    }

    void play_game() {
        if (!enter_pack())
            return pack_.tell("The game cannot be played until it has a level, and pack.json has no errors.", true);
        game_.set_home_pack(game_.pack());
        open_title(game_, {.trace = trace_});
    }

    void close() {
        game_.set_home_pack(usual_pack());
        open_title(game_);
    }

    void playtest_all() {
        enter_pack();
        run_job(game_, "Playtest", [folder = folder()](Job& job) { playtest_game(job, folder); });
    }

    void set_all_medals() {
        enter_pack();
        run_job(game_, "Medals",
                [folder = folder(), named = game_.named_paths()](Job& job) { set_medals(job, folder, named); });
    }

    void move(int direction) {
        change_selected([&](JsonText& json, std::size_t index) { return move_level(json, index, direction); });
    }

    void take_out() {
        change_selected([](JsonText& json, std::size_t index) {
            take_level_out(json, index);
            return index;
        });
        if (!pack_.notice().is_problem && count() > 0)
            pack_.tell("Taken out of the list. Its file stays, and so does any door that leads to it.");
    }

    void ask_for_world() {
        if (count() == 0) return;
        choose(game_, {.title = "The world that starts with this level",
                       .about = "With no name, none starts here",
                       .typed = pack_.entries()[selected_].world.value_or(""),
                       .take = [this](const std::string& name) {
                           change_selected([&](JsonText& json, std::size_t index) {
                               name_world(json, index, name);
                               return index;
                           });
                       }});
    }

    void ask_for_price() {
        if (count() == 0) return;
        choose(game_,
               {.title = "The coins that open this level",
                .about = "With no number, it is no bonus level",
                .typed = pack_.entries()[selected_].price,
                .check =
                    [](const std::string& text) { return price_typed(text) ? "" : "Type a whole number, or nothing"; },
                .take =
                    [this](const std::string& text) {
                        change_selected([&](JsonText& json, std::size_t index) {
                            set_price(json, index, price_typed(text).value());
                            return index;
                        });
                    }});
    }

    void ask_for_theme() {
        const fs::path copy = unused_name(folder() / "look");
        const std::string copy_name = theme_reference_to(copy, folder());
        std::vector<Choice> choices = themes_near(folder());
        choices.insert(choices.begin(), Choice{});
        choices.push_back({copy_name, "new: a copy to repaint"});
        choose(game_, {.title = "The game's theme",
                       .about = "For the levels that name none",
                       .typed = pack_text(pack_.json(), "theme"),
                       .choices = std::move(choices),
                       .take = [this, copy, copy_name](const std::string& theme) {
                           if (theme == copy_name && !copy_theme_to(copy)) return;
                           if (set_text("theme", theme) && theme == copy_name)
                               pack_.tell("Its pictures are in " + printable(to_utf8(copy)) +
                                          ". Repaint them in any program: each save shows at once.");
                       }});
    }

    bool copy_theme_to(const fs::path& copy) {
        const std::vector<std::string>& shipped = shipped_themes().names;
        const std::string present = pack_text(pack_.json(), "theme");
        const Diagnostics faults =
            write_new_theme(copy, std::ranges::count(shipped, present) > 0 ? present : shipped.at(0));
        if (!faults.empty()) pack_.tell("Not done: " + faults.front().message, true);
        return faults.empty();
    }

    bool set_text(const std::string& key, const std::string& text) {
        return pack_.change([&](JsonText& json) { set_pack_text(json, key, text); });
    }

    void ask_for(const std::string& key, const std::string& about, std::vector<Choice> choices = {}) {
        if (!choices.empty()) choices.insert(choices.begin(), Choice{});
        choose(game_, {.title = "The game's " + key,
                       .about = about,
                       .typed = pack_text(pack_.json(), key),
                       .choices = std::move(choices),
                       .take = [this, key](const std::string& text) { set_text(key, text); }});
    }

    Game& game_;
    bool trace_;
    EditedPack pack_;
    std::vector<PackButton> buttons_{
        {"Name", "The game's name (N)", Bar::settings, SDLK_n, false,
         [this] { ask_for("name", "It is on the title and the window"); }},
        {"Theme", "The look of the levels that name none (T)", Bar::settings, SDLK_t, false,
         [this] { ask_for_theme(); }},
        {"+ Picture", "Add a hero, an enemy, tiles or a backdrop to the theme (Ctrl+I). Or drop it here", Bar::settings,
         SDLK_i, true, [this] { ask_for_picture(game_, pack_); }},
        {"Logo", "A picture for the title (L)", Bar::settings, SDLK_l, false,
         [this] { ask_for("logo", "A PNG picture in the game's folder", pictures_in(folder())); }},
        {"Ending", "What the game says at its end (E)", Bar::settings, SDLK_e, false,
         [this] { ask_for("ending", "It follows the last level; \\n breaks the line"); }},
        {"Undo", "Undo (Ctrl+Z)", Bar::settings, SDLK_z, true, [this] { pack_.undo(); }},
        {"Redo", "Redo (Ctrl+Y)", Bar::settings, SDLK_y, true, [this] { pack_.redo(); }},
        {"Open", "Open another level or pack (Ctrl+O)", Bar::settings, SDLK_o, true,
         [this] { ask_to_open(game_, folder(), {trace_}, [](const auto& go) { go(); }); }},
        {"Close", "Go to Foothold's title; everything here is saved (Esc)", Bar::settings, SDLK_ESCAPE, false,
         [this] { close(); }},
        {"Edit", "Edit the level; Ctrl+P comes back (Enter)", Bar::levels, SDLK_RETURN, false, [this] { edit(); }},
        {"Try", "Try the level (F2)", Bar::levels, SDLK_F2, false, [this] { play(); }},
        {"New…", "Write a new level, and list it last (Ctrl+N)", Bar::levels, SDLK_n, true, [this] { add_new(); }},
        {"Add…", "List a level or a map that exists (A)", Bar::levels, SDLK_a, false, [this] { add_existing(); }},
        {"↑ Up", "Play it earlier (Ctrl+Up)", Bar::levels, SDLK_UP, true, [this] { move(-1); }},
        {"↓ Down", "Play it later (Ctrl+Down)", Bar::levels, SDLK_DOWN, true, [this] { move(1); }},
        {"Take out", "Take it out of the list; its file stays (Delete)", Bar::levels, SDLK_DELETE, false,
         [this] { take_out(); }},
        {"World…", "Start a world with this level, or rename it (W)", Bar::levels, SDLK_w, false,
         [this] { ask_for_world(); }},
        {"Bonus…", "Keep this level shut until the player has enough coins (B)", Bar::levels, SDLK_b, false,
         [this] { ask_for_price(); }},
        {"Kinds", "Rename or remove one of the game's own kinds of part (K)", Bar::contents, SDLK_k, false,
         [this] { ask_about_kinds(game_, pack_); }},
        {"Pictures", "List the pictures that were added to the theme, and take one out (I)", Bar::contents, SDLK_i,
         false, [this] { ask_to_take_picture_out(game_, pack_); }},
        {"Play the game", "Play it from its own title, where Edit this game comes back (F5)", Bar::game, SDLK_F5, false,
         [this] { play_game(); }},
        {"Playtest", "Have the solver play every level, and find where a player gets stuck (P)", Bar::game, SDLK_p,
         false, [this] { playtest_all(); }},
        {"Set medals", "Find the fastest way through every level, which sets its times to beat (M)", Bar::game, SDLK_m,
         false, [this] { set_all_medals(); }},
        {"Export…", "Make a zip that a friend can play with nothing to install (X)", Bar::game, SDLK_x, false,
         [this] { ask_to_export(game_, folder()); }},
        {"Show folder", "Show the game's files in the file manager (F)", Bar::game, SDLK_f, false,
         [this] { show_in_file_manager(game_, folder()); }},
    };
    PackView view_{game_.art(), pack_, buttons_};
    std::size_t selected_ = 0;
    PixelPoint pointer_{-1, -1};
    bool drags_ = false;
};

}  // namespace

void open_pack(Game& game, const PackVisit& visit) { game.show(std::make_unique<PackScreen>(game, visit)); }

}  // namespace foothold::editor
