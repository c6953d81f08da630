#pragma once

#include "editor/ui/picture_adding.hpp"
#include "editor/ui/picture_view.hpp"

namespace foothold::editor {

/// Asks what a picture is, and puts it into the theme. It is worked with the mouse or the keys.
class PictureScreen final : public Screen {
public:
    /// `waiting` are the files to ask about afterwards. Throws `std::runtime_error`, with a message for the author.
    PictureScreen(Game& game, PictureTarget target, PictureFile picture, std::vector<std::filesystem::path> waiting);

    bool on_event(const SDL_Event& event) override;
    void update(Duration elapsed, bool on_top) override;
    void draw(bool covered) override;
    void on_leave() override { SDL_StopTextInput(); }

    [[nodiscard]] const PictureForm& form() const { return form_; }
    [[nodiscard]] const PictureView& view() const { return view_; }

private:
    [[nodiscard]] const Setting& setting() const { return form_.settings()[row_]; }
    [[nodiscard]] std::string status() const;
    void on_drop(const std::filesystem::path& file);
    void on_key(const SDL_KeyboardEvent& event);
    void on_press(const SDL_MouseButtonEvent& event);
    void on_motion(const SDL_MouseMotionEvent& event);
    void go_to_row(std::size_t row);
    void set(const std::string& value);
    void step(int direction);
    void offer_choices();
    void add();
    void close();

    Game& game_;
    PictureTarget target_;
    OwnTheme theme_;
    PictureForm form_;
    PictureView view_;
    std::vector<std::filesystem::path> waiting_;
    std::size_t row_ = 0;
    /// It is there while the row is one that is typed.
    std::optional<TextField> field_;
    /// These are in the canvas's pixels.
    PixelPoint pointer_{-1, -1};
    std::optional<PixelPoint> dragged_from_;
    /// Why the last try to add it failed.
    std::string problem_;
};

/// Asks about each in turn. The target's notice tells of one that cannot be used.
void ask_about_pictures(Game& game, PictureTarget target, std::vector<std::filesystem::path> files);

}  // namespace foothold::editor
