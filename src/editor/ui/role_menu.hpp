#pragma once

#include "editor/ui/editor_layout.hpp"
#include "editor/ui/role_painter.hpp"

namespace foothold::editor {

/// The menu at the pointer that changes a role. Its first rows pick what the role is for. It must not outlast a change
/// to the document. All places are in the pixels of the panels.
class RoleMenu {
public:
    struct Item {
        enum class Kind : std::uint8_t { subject, role, start, finish };

        Kind kind = Kind::role;
        PixelRect area;
        std::string_view label{};
        /// It is empty for the item that takes a role back.
        std::string_view role{};
        std::size_t entry = 0;
    };

    /// `subjects` are entries of the document's roles. With `place`, the start or the finish can be put there. The
    /// menu is beside `anchor`.
    RoleMenu(const Document& document, std::vector<std::size_t> subjects, std::optional<Point> place, PixelPoint anchor,
             const EditorLayout& layout);

    [[nodiscard]] const PixelRect& area() const { return area_; }
    [[nodiscard]] std::span<const Item> items() const { return items_; }
    /// Null if there is none.
    [[nodiscard]] const Item* item_at(PixelPoint point) const;
    [[nodiscard]] std::optional<std::size_t> subject() const { return subject_; }

    /// Does what the item says, and returns whether the menu is then done with.
    bool choose(Workbench& bench, Item item);
    void draw(const Ui& ui, RoleRowPainter& painter, PixelPoint pointer) const;

private:
    /// Lists the items from `corner` down, and returns their height.
    int list_items(PixelPoint corner);
    [[nodiscard]] std::string label_of_subject(std::size_t entry) const;

    const Document& document_;
    std::vector<std::size_t> subjects_;
    std::optional<std::size_t> subject_;
    std::optional<Point> place_;
    int most_role_rows_ = 0;
    PixelRect area_;
    std::vector<Item> items_;
};

}  // namespace foothold::editor
