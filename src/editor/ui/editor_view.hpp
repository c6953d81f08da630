#pragma once

#include "editor/ui/edited_file.hpp"
#include "editor/ui/editor_camera.hpp"
#include "editor/ui/live_level.hpp"
#include "editor/ui/panel_placement.hpp"
#include "editor/ui/property_entry.hpp"

namespace foothold::editor {

/// What the mouse points at.
struct Aim {
    Pointer pointer;
    /// Nothing over the level, or while a gesture on it lasts.
    std::optional<Widget> hovered;
    bool on_level = false;
    /// Whether a press would use the tool, and not move the view.
    bool uses_tool = false;
    /// Where it is, in the pixels of the panels.
    PixelPoint pixel{};
};

/// All that the editor shows: the level through its camera, what is drawn over that, and the panels.
class EditorView {
public:
    /// It starts by looking at `focus`, or else the spawn. The others must outlive it.
    EditorView(Art& art, const EditedFile& file, const PointerTools& tools, PropertyEntry& entry,
               std::optional<Point> focus)
        : art_(art), file_(file), tools_(tools), entry_(entry), live_(art), focus_(focus) {}

    [[nodiscard]] Ui ui() const { return editor_ui(art_, document().level().theme); }
    [[nodiscard]] Viewport viewport() const { return camera_.viewport(art_.canvas().area()); }
    [[nodiscard]] const EditorLayout& layout() const { return layout_; }
    /// At a pixel of the canvas: a widget of the panels, or the label of a finding that has keys to watch.
    [[nodiscard]] std::optional<Widget> widget_at(PixelPoint pixel) const;
    [[nodiscard]] const LiveLevel& live() const { return live_; }

    /// Brings all that is derived from the document and the window up to date.
    void refresh();
    /// Before `refresh`.
    void offer(std::string title, std::vector<PanelRow> rows) {
        title_ = std::move(title);
        rows_ = std::move(rows);
    }
    [[nodiscard]] const std::vector<PanelRow>& rows() const { return rows_; }
    void age_notice(double elapsed_seconds);
    /// `underlay` draws on the level itself, below all marks and panels.
    void draw(const Aim& aim, double seconds, const std::function<void(const Stage&)>& underlay);

    // All pixels are the canvas's.
    void pan(PixelPoint by) { camera_.pan(by); }
    /// By so many notches of a wheel, or presses of a key.
    void nudge(PixelPoint steps);
    /// About `anchor`, or else the middle.
    void zoom(int steps, std::optional<PixelPoint> anchor);
    void frame_level(bool however_large);
    /// Shows the whole level if `part` is not wholly in view.
    void reveal(const Rect& part);
    /// The place in the middle of the view.
    [[nodiscard]] Point middle() const { return viewport().to_level(level_area().centre()); }
    void scroll_at(PixelPoint pixel, int rows) { layout_.scroll_at(ui().from_canvas(pixel), rows); }
    void scroll_to(Widget widget) { layout_.scroll_to(widget); }
    void toggle_panel() { placement_.toggle(); }
    void toggle_roles() { layout_.roles_are_open = !layout_.roles_are_open; }
    void toggle_jump_arcs() { shows_jump_ = !shows_jump_; }
    /// Returns what is now shown, in words.
    std::string_view cycle_route();
    /// There must be one.
    void show_next_warning();

private:
    enum class RouteShown : std::uint8_t { route, reached_area, nothing };

    [[nodiscard]] const Document& document() const { return file_.bench().document(); }
    /// What the camera fits the level to, in the pixels of the canvas.
    [[nodiscard]] PixelRect level_area() const;
    /// For a room: the same view, in the coordinates of the level that has it.
    [[nodiscard]] Viewport whole_viewport() const;
    [[nodiscard]] PixelRect selection_area() const;
    void draw_grid(const Stage& stage) const;
    void draw_over_whole(const Ui& ui, const Stage& stage) const;
    void draw_over_level(const Ui& ui, const Stage& stage, const Aim& aim) const;
    void draw_messages(const Ui& ui, const Pointer& at) const;

    Art& art_;
    const EditedFile& file_;
    const PointerTools& tools_;
    PropertyEntry& entry_;
    LiveLevel live_;
    std::optional<Point> focus_;
    std::string title_;
    std::vector<PanelRow> rows_;
    PanelPlacement placement_;
    EditorLayout layout_;
    EditorCamera camera_;
    bool shows_jump_ = true;
    RouteShown route_shown_ = RouteShown::route;
    std::size_t warning_ = 0;
    std::uint64_t notice_serial_ = 0;
    double notice_age_seconds_ = 0;
};

}  // namespace foothold::editor
