#pragma once

#include "editor/model/role_tree.hpp"
#include "editor/ui/role_painter.hpp"
#include "editor/ui/widgets.hpp"

namespace foothold::editor {

/// The list of how a map was read, beside the level. All places are in the pixels of the panels.
class RolePanel {
public:
    /// What is at a place of the panel. The arrow before an entry is its `fold`.
    struct Spot {
        enum class Kind : std::uint8_t { nothing, heading, fit, fold, entry };

        Kind kind = Kind::nothing;
        std::size_t entry = 0;

        [[nodiscard]] bool has_entry() const { return kind == Kind::fold || kind == Kind::entry; }
    };

    /// `document` must outlive this.
    explicit RolePanel(const Document& document) : document_(document) {}

    /// Comes before all else, whenever the area or the document may have changed.
    void place(const PixelRect& area);
    [[nodiscard]] const PixelRect& area() const { return area_; }
    [[nodiscard]] Spot spot_at(PixelPoint point) const;

    void scroll(int rows) { list_.scroll(rows); }
    void toggle(std::size_t entry);
    /// Unfolds and scrolls the list to the entry.
    void reveal(std::size_t entry);

    void draw(const Ui& ui, RoleRowPainter& painter, Spot hovered, std::optional<std::size_t> lit,
              bool is_fitting) const;

private:
    [[nodiscard]] const RoleList& roles() const { return document_.roles(); }
    [[nodiscard]] bool is_open() const { return list_.area.height >= list_.height; }
    [[nodiscard]] PixelRect heading() const;
    [[nodiscard]] PixelRect fit_button() const;
    [[nodiscard]] int name_starts(std::size_t entry) const;
    void list_rows();

    const Document& document_;
    std::optional<std::uint64_t> revision_;
    RoleTree tree_;
    PixelRect area_;
    /// The entry of each row.
    std::vector<std::size_t> rows_;
    ScrolledRows list_;
};

}  // namespace foothold::editor
