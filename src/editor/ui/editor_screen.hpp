#pragma once

#include "editor/ui/dialogs.hpp"
#include "editor/ui/edited_file.hpp"
#include "editor/ui/editor_camera.hpp"
#include "editor/ui/live_level.hpp"
#include "editor/ui/open_editor.hpp"
#include "editor/ui/property_entry.hpp"
#include "editor/ui/question.hpp"

namespace foothold::editor {

/// The editor in the window. It turns the mouse and the keys into actions on a workbench, and asks before any loss.
class EditorScreen final : public Screen {
public:
    /// Throws `std::runtime_error` as `EditedFile` does.
    EditorScreen(Game& game, const std::filesystem::path& file, const EditorOptions& options);

    bool on_event(const SDL_Event& event) override;
    void update(Duration elapsed, bool on_top) override;
    void draw(bool covered) override;
    bool may_close() override;
    void on_leave() override;

private:
    enum class RouteShown : std::uint8_t { route, reached_area, nothing };

    [[nodiscard]] Workbench& bench() { return file_.bench(); }
    [[nodiscard]] const Document& document() const { return file_.bench().document(); }
    [[nodiscard]] Ui ui() const { return editor_ui(game_.art(), document().level().theme); }
    [[nodiscard]] Viewport viewport() const { return camera_.viewport(game_.art().canvas().area()); }
    /// In the canvas's pixels.
    [[nodiscard]] PixelRect level_area() const { return ui().to_canvas(layout_.level_area()); }
    [[nodiscard]] Pointer pointer() const;
    /// Nothing over the level, or while a gesture on it lasts.
    [[nodiscard]] std::optional<Widget> hovered() const;
    [[nodiscard]] bool pointer_is_on_level() const { return pointer_in_window_ && !hovered(); }

    /// Brings all that is derived from the document, the window and the pointer up to date.
    void refresh();
    void frame_level(bool however_large);
    void play(bool from_pointer);
    void draw_over_level(const Ui& ui, const Stage& stage) const;
    void draw_messages(const Ui& ui) const;

    // editor_input.cpp
    void on_press(std::uint8_t button);
    void on_release(std::uint8_t button);
    void on_motion(PixelPoint to);
    void on_wheel(const SDL_MouseWheelEvent& wheel);
    void on_widget(Widget widget, bool backwards);
    void on_button(Button button, bool backwards);
    void on_key(const SDL_KeyboardEvent& event);
    void on_shortcut(SDL_Keycode key, bool repeated);
    void on_plain_key(SDL_Keycode key);
    void on_arrow(int right, int down);
    void on_escape();
    void zoom(int steps);
    void show_next_warning();

    // editor_questions.cpp
    void put(Question question);
    void save(const std::function<void()>& then = [] {});
    /// Does `go` once the work is saved or given up.
    void leave(const std::function<void()>& go);
    void leave_restored_work(const std::function<void()>& go);
    void offer_earlier_work();

    Game& game_;
    EditorOptions options_;
    EditedFile file_;
    PointerTools tools_;
    PropertyEntry entry_;
    LiveLevel live_;
    std::optional<std::uint64_t> shown_revision_;

    EditorLayout layout_;
    EditorCamera camera_;
    /// Until the author pans or zooms, the level is fitted to the window whenever that changes its size.
    bool camera_is_free_ = false;
    PixelPoint framed_size_;

    /// In the canvas's pixels.
    PixelPoint pointer_;
    bool pointer_in_window_ = false;
    std::uint16_t modifiers_ = 0;
    bool space_held_ = false;
    /// The mouse button that is dragging the view, or a tool.
    std::optional<std::uint8_t> panning_button_;
    std::uint8_t tool_button_ = 0;
    double focused_at_seconds_ = 0;
    /// Whether the press under way brought the window to the front, and has not become a drag.
    bool press_only_focuses_ = false;

    bool shows_keys_ = false;
    bool shows_jump_ = true;
    RouteShown route_shown_ = RouteShown::route;
    std::size_t warning_ = 0;
    std::uint64_t notice_serial_ = 0;
    double notice_age_seconds_ = 0;
    Duration since_disk_check_{};
    bool asking_ = false;
};

}  // namespace foothold::editor
