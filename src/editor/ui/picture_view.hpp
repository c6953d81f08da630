#pragma once

#include "editor/ui/picture_form.hpp"
#include "views/theme/sprite_sheet.hpp"

namespace foothold::editor {

/// Something in the picture's dialog that the pointer can be over.
struct PictureWidget {
    enum class Kind : std::uint8_t { none, add, cancel, value, less, more, sheet };

    Kind kind = Kind::none;
    std::size_t row = 0;

    bool operator==(const PictureWidget&) const = default;
};

/// Draws the form's rows, its sheet and a preview.
class PictureView {
public:
    /// What the screen knows besides the form. Places are in the canvas's pixels.
    struct Shown {
        PixelPoint pointer;
        std::optional<PixelPoint> dragged_from;
        std::size_t row;
        const std::optional<TextField>& field;
        /// Where the picture goes, or why it cannot.
        std::string status;
        bool is_problem;
        double seconds;
    };

    /// Both must outlive this. `player` is the size of the hero's box.
    PictureView(Art& art, const PictureForm& form, Size player)
        : art_(art), form_(form), player_(player), sheet_(art.canvas().upload(form.picture().pixels)) {}

    [[nodiscard]] PictureWidget widget_at(PixelPoint pixel) const;
    /// In the canvas's pixels.
    [[nodiscard]] PixelRect area_of(PictureWidget widget) const;
    [[nodiscard]] PixelPoint to_sheet(PixelPoint pixel) const;
    [[nodiscard]] PixelRect from_sheet(const SheetArea& area) const;
    /// What is drawn of the present pose, in a level's pixels. Nothing if that is no sprite.
    [[nodiscard]] std::optional<Size> fitting_box();

    void zoom(int steps, PixelPoint anchor);
    void pan(PixelPoint by) { shift_ = {shift_.x + by.x, shift_.y + by.y}; }
    void draw(const Shown& shown);

private:
    [[nodiscard]] Ui ui() const { return editor_ui(art_); }
    /// Canvas pixels for each of the sheet's.
    [[nodiscard]] double sheet_zoom() const;
    void follow_form();
    void draw_rows(const Ui& ui, const Shown& shown) const;
    void draw_sheet(const Ui& ui, const Shown& shown) const;
    void draw_sheet_grid() const;
    void draw_sprite_preview(const Ui& ui, const PixelRect& area, double seconds) const;
    void draw_tile_preview(const PixelRect& area) const;
    void draw_layer_preview(const PixelRect& area, double seconds) const;

    Art& art_;
    const PictureForm& form_;
    Size player_;
    Texture sheet_;
    /// Each doubles the size at which the sheet just fits.
    int zoom_steps_ = 0;
    PixelPoint shift_;
    std::optional<Sprite> sprite_;
    std::uint64_t revision_ = 0;
};

}  // namespace foothold::editor
