#pragma once

#include "editor/ui/editor_view.hpp"
#include "editor/ui/map_fitter.hpp"
#include "editor/ui/role_menu.hpp"
#include "editor/ui/role_panel.hpp"

namespace foothold::editor {

/// All that the editor adds for a map: the list of roles, the menu that changes one, the start and the finish to drag,
/// and `fit`. In the level it works with the Select tool, on all but the parts of the map's own file.
class RoleControls {
public:
    /// All must outlive this.
    RoleControls(Workbench& bench, EditorView& view, PointerTools& tools)
        : bench_(bench), view_(view), tools_(tools), panel_(bench.document()), fitter_(bench) {}

    /// It sees each event before the tools do, and returns true to keep it from them.
    bool on_event(const SDL_Event& event, const Aim& aim);
    /// After the view's `refresh`.
    void refresh(const Aim& aim);
    /// Once a frame, while no other screen is on top.
    void update(Duration elapsed);
    /// Another screen will get the input.
    void let_go();
    /// Whether the menu or a drag has the pointer, so that the tools show nothing.
    [[nodiscard]] bool has_pointer() const { return menu_ || drag_; }

    void draw_on_level(const Stage& stage, const Aim& aim) const;
    void draw_panels(const Aim& aim);

private:
    struct Drag {
        Landmark landmark;
        Point from;
        bool has_moved = false;

        void follow(const Pointer& pointer);
    };

    [[nodiscard]] const Document& document() const { return bench_.document(); }
    /// Whether the pointer is on the map itself, with the Select tool.
    [[nodiscard]] bool points_at_map(const Aim& aim) const;
    [[nodiscard]] RolePanel::Spot spot_in_panel(const Aim& aim) const;
    [[nodiscard]] std::optional<Landmark> landmark_under(const Aim& aim) const;
    [[nodiscard]] Landmark dragged_to(const Aim& aim) const;
    /// The entry that is lit up, in the list and in the level.
    [[nodiscard]] std::optional<std::size_t> lit_entry(const Aim& aim) const;
    [[nodiscard]] std::string help_for(const Aim& aim) const;

    bool on_key(const SDL_KeyboardEvent& event);
    bool on_press(std::uint8_t button, const Aim& aim);
    void on_press_in_menu(const Aim& aim);
    void on_press_in_panel(const Aim& aim);
    bool on_release(const Aim& aim);
    void open_menu_in_level(const Aim& aim);

    Workbench& bench_;
    EditorView& view_;
    PointerTools& tools_;
    RolePanel panel_;
    RoleRowPainter painter_;
    MapFitter fitter_;
    std::optional<RoleMenu> menu_;
    std::optional<Drag> drag_;
    /// Whether the tools have a press that opens the menu, unless it becomes a drag.
    bool click_opens_menu_ = false;
    /// The entry under the pointer in the level, and the place and the revision that this was found for.
    std::optional<std::size_t> found_;
    std::optional<Point> found_at_;
    std::uint64_t revision_ = 0;
    /// How long until the list goes to that entry, if it has yet to.
    std::optional<Duration> until_reveal_;
    Point last_position_;
};

}  // namespace foothold::editor
