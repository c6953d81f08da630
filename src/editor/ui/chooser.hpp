#pragma once

#include <functional>

#include "editor/ui/widgets.hpp"
#include "game/game.hpp"

namespace foothold::editor {

struct Choice {
    /// Empty for "none".
    std::string text;
    std::string note{};
    /// Draws its thumbnail into an area.
    std::function<void(const Ui&, const PixelRect&)> draw{};
};

/// A text to be picked from a list, or typed.
struct Choosing {
    std::string title;
    /// A line below the title. It loses its start if it is too long, as it may be a path.
    std::string about{};
    /// On the button that takes the text.
    std::string verb = "Set";
    std::string typed{};
    std::vector<Choice> choices{};
    /// Whether typing searches the choices, or spells something new.
    bool searches = true;
    /// Why the text cannot be taken, or nothing.
    std::function<std::string(const std::string&)> check{};
    /// Called once the chooser has gone.
    std::function<void(const std::string&)> take{};
    /// Whether a file that is dropped on the window counts as typing its path.
    std::function<bool(const std::filesystem::path&)> wants_file{};
};

/// A dialog over the present screen, worked with the mouse or the keys.
class Chooser final : public Screen {
public:
    Chooser(Game& game, Choosing choosing);

    bool on_event(const SDL_Event& event) override;
    void update(Duration elapsed, bool on_top) override;
    void draw(bool covered) override;
    void on_leave() override { SDL_StopTextInput(); }
    [[nodiscard]] bool is_overlay() const override { return true; }

    /// Those that match what is typed.
    [[nodiscard]] const std::vector<Choice>& shown() const { return shown_; }
    [[nodiscard]] const TextField& field() const { return field_; }

private:
    [[nodiscard]] bool has_thumbnails() const { return rows_.height > ScrolledRows::row_height; }
    [[nodiscard]] PixelRect box() const;
    /// 0 takes the text, and 1 cancels.
    [[nodiscard]] PixelRect button_area(int index) const;
    void search();
    void on_key(const SDL_KeyboardEvent& event);
    void on_press();
    void on_drop(SDL_Event event);
    void take(const std::string& text);
    void take_selected();

    Game& game_;
    Choosing choosing_;
    TextField field_;
    std::vector<Choice> shown_;
    ScrolledRows rows_;
    /// Among those shown; -1 for what is typed.
    int selected_ = -1;
    PixelPoint pointer_{-1, -1};
    std::string problem_;
};

inline void choose(Game& game, Choosing choosing) { game.push(std::make_unique<Chooser>(game, std::move(choosing))); }

}  // namespace foothold::editor
