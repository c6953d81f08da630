#include "editor/model/references.hpp"
#include "editor/ui/file_browser.hpp"
#include "editor/ui/folders.hpp"
#include "editor/ui/pack_view.hpp"
#include "platform/files.hpp"

namespace foothold::editor {
namespace {

std::vector<Choice> pictures_in(const std::filesystem::path& folder) {
    std::vector<Choice> choices;
    std::vector<std::filesystem::path> places = contents_of_folder(folder);
    places.insert(places.begin(), folder);
    for (const std::filesystem::path& place : places) {
        for (const std::filesystem::path& file : contents_of_folder(place)) {
            if (file.extension() == ".png") choices.push_back({reference_to(file, folder)});
        }
    }
    return choices;
}

/// A game's levels, to add, order and open.
class PackScreen final : public Screen {
public:
    PackScreen(Game& game, const PackVisit& visit)
        : game_(game), trace_(visit.trace), pack_(visit.file, game.named_paths()) {
        add(visit.additions);
        for (std::size_t index = 0; index < count(); ++index) {
            if (is_same_file(view_.level(index).file, visit.level)) selected_ = index;
        }
        refresh();
    }

    bool on_event(const SDL_Event& event) override {
        const auto point_at = [&](int x, int y) {
            pointer_ = editor_ui(game_.art()).from_canvas(game_.window().to_canvas({x, y}));
        };
        if (event.type == SDL_MOUSEMOTION) point_at(event.motion.x, event.motion.y);
        if (event.type == SDL_MOUSEWHEEL) view_.scroll(-3 * event.wheel.y);
        if (event.type == SDL_KEYDOWN) on_key(event.key);
        if ((event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP) &&
            event.button.button == SDL_BUTTON_LEFT) {
            point_at(event.button.x, event.button.y);
            event.type == SDL_MOUSEBUTTONDOWN ? on_press(event.button.clicks) : on_release();
        }
        refresh();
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
    [[nodiscard]] std::filesystem::path folder() const { return pack_.file().parent_path(); }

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

    void add(const std::vector<std::filesystem::path>& levels) {
        const auto add_all = [&](JsonText& json) {
            for (const std::filesystem::path& level : levels) add_level(json, reference_to(level, folder()));
        };
        if (!levels.empty() && pack_.change(add_all)) selected_ = count() - 1;
    }

    void add_new() {
        ask_for_new_file(game_, folder(), false, [this](const std::filesystem::path& file) {
            if (write_starter(game_, file, false)) add({file});
        });
    }

    void add_existing() {
        browse(game_, {"Add a level to the pack", "Add", Browsing::Wanted::level, folder(), "",
                       [this](const std::filesystem::path& file) { add({file}); }});
    }

    void edit() {
        if (count() > 0) visit_file(game_, view_.level(selected_), {{trace_}});
    }

    void play() {
        if (view_.document() != nullptr) try_level(game_, *view_.document(), {}, trace_);
    }

    void move(int direction) {
        change_selected([&](JsonText& json, std::size_t index) { return move_level(json, index, direction); });
    }

    void take_out() {
        change_selected([](JsonText& json, std::size_t index) {
            take_level_out(json, index);
            return index;
        });
        if (!pack_.notice().is_problem && count() > 0) pack_.tell("Taken out of the list. Its file stays.");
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

    void ask_for(const std::string& key, const std::string& about, std::vector<Choice> choices = {}) {
        if (!choices.empty()) choices.insert(choices.begin(), Choice{});
        choose(game_, {.title = "The game's " + key,
                       .about = about,
                       .typed = pack_text(pack_.json(), key),
                       .choices = std::move(choices),
                       .take = [this, key](const std::string& text) {
                           pack_.change([&](JsonText& json) { set_pack_text(json, key, text); });
                       }});
    }

    Game& game_;
    bool trace_;
    EditedPack pack_;
    std::vector<PackButton> buttons_{
        {"Name", "The game's name (N)", 0, SDLK_n, false,
         [this] { ask_for("name", "It is on the title and the window"); }},
        {"Theme", "The look of the levels that name none (T)", 0, SDLK_t, false,
         [this] { ask_for("theme", "For the levels that name none", themes_near(folder())); }},
        {"Logo", "A picture for the title (L)", 0, SDLK_l, false,
         [this] { ask_for("logo", "A PNG picture in the game's folder", pictures_in(folder())); }},
        {"Ending", "What the game says at its end (E)", 0, SDLK_e, false,
         [this] { ask_for("ending", "It follows the last level; \\n breaks the line"); }},
        {"Undo", "Undo (Ctrl+Z)", 0, SDLK_z, true, [this] { pack_.undo(); }},
        {"Redo", "Redo (Ctrl+Y)", 0, SDLK_y, true, [this] { pack_.redo(); }},
        {"Open", "Open another level or pack (Ctrl+O)", 0, SDLK_o, true,
         [this] { ask_to_open(game_, folder(), {trace_}, [](const auto& go) { go(); }); }},
        {"Edit", "Edit the level; Ctrl+P comes back (Enter)", 1, SDLK_RETURN, false, [this] { edit(); }},
        {"Play", "Try the level (F2)", 1, SDLK_F2, false, [this] { play(); }},
        {"New…", "Write a new level, and list it last (Ctrl+N)", 1, SDLK_n, true, [this] { add_new(); }},
        {"Add…", "List a level or a map that exists (A)", 1, SDLK_a, false, [this] { add_existing(); }},
        {"↑ Up", "Play it earlier (Ctrl+Up)", 1, SDLK_UP, true, [this] { move(-1); }},
        {"↓ Down", "Play it later (Ctrl+Down)", 1, SDLK_DOWN, true, [this] { move(1); }},
        {"Take out", "Take it out of the list; its file stays (Delete)", 1, SDLK_DELETE, false, [this] { take_out(); }},
        {"World…", "Start a world with this level, or rename it (W)", 1, SDLK_w, false, [this] { ask_for_world(); }},
    };
    PackView view_{game_.art(), pack_, buttons_};
    std::size_t selected_ = 0;
    PixelPoint pointer_{-1, -1};
    bool drags_ = false;
};

}  // namespace

void open_pack(Game& game, const PackVisit& visit) { game.show(std::make_unique<PackScreen>(game, visit)); }

}  // namespace foothold::editor
