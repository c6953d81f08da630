#pragma once

#include "editor/ui/own_theme.hpp"
#include "editor/ui/picture_guess.hpp"
#include "platform/non_copyable.hpp"

namespace foothold::editor {

/// One row of the form. It is a list if it has choices, a number if it has steps, and otherwise a text.
struct Setting {
    std::string_view label;
    std::string value;
    std::string_view hint;
    std::function<void(const std::string&)> set;
    std::vector<Choice> choices{};
    /// Gives the value one step down (-1) or up (1).
    std::function<std::string(int)> stepped{};
    /// It is shown while there is no value.
    std::string_view blank{};
};

/// What is done with a new look, besides putting it into the theme.
enum class LookUse : std::uint8_t { nothing, palette, selection, selection_and_box };

/// A part of the sheet that is in use.
struct SheetMark {
    SheetArea area;
    std::string label;
    /// Whether it is what a click would pick anew.
    bool is_current = false;
};

/// All that the author can say about a picture, and what the game would make of that.
class PictureForm : NonCopyable {
public:
    /// `bench` is null in the pack's view. The theme must outlive this.
    PictureForm(PictureFile picture, const OwnTheme& theme, const Workbench* bench);

    [[nodiscard]] const PictureFile& picture() const { return picture_; }
    [[nodiscard]] const PictureDraft& draft() const { return draft_; }
    [[nodiscard]] const std::vector<Setting>& settings() const { return settings_; }
    [[nodiscard]] const TriedPicture& tried() const { return tried_; }
    /// The keys of theme.json that would not stay as they are.
    [[nodiscard]] const std::vector<std::string>& replaced() const { return replaced_; }
    [[nodiscard]] LookUse use() const;
    /// Grows with each change.
    [[nodiscard]] std::uint64_t revision() const { return revision_; }

    /// The picture of the present pose; null if there is none.
    [[nodiscard]] const ThemePicture* shown_picture() const;
    /// What a drag over the sheet would pick. Both places are in its pixels.
    [[nodiscard]] std::vector<SheetArea> aimed_at(PixelPoint from, PixelPoint to) const;
    [[nodiscard]] std::vector<SheetMark> marks() const;
    [[nodiscard]] const std::vector<SheetArea>& frames() const { return frames_; }
    /// The tile that has this pixel.
    [[nodiscard]] SheetArea tile_at(PixelPoint pixel) const;
    /// How to pick from the sheet.
    [[nodiscard]] std::string_view sheet_help() const;

    void set(std::size_t row, const std::string& value);
    void pick(PixelPoint from, PixelPoint to);
    void pick_row(PixelPoint at);
    /// Takes back what is picked for the present pose or piece.
    void unpick();

private:
    void take_role(const Role& role);
    void refresh();
    [[nodiscard]] std::vector<LookUse> possible_uses() const;
    [[nodiscard]] std::optional<int> frame_at(PixelPoint pixel) const;
    [[nodiscard]] SheetArea group_at(PixelPoint pixel) const;
    void pick_frames(int from, int to);
    void pick_slope(const SheetArea& area);
    void turn_to_pose(const std::string& pose);

    void add_general_settings();
    void add_pose_settings();
    void add_grid_settings();
    void add_sprite_settings();
    void add_tile_settings();
    void add_layer_settings();
    void add_use_setting();

    PictureFile picture_;
    const OwnTheme& theme_;
    const Workbench* bench_;
    std::optional<SelectedLooks> selected_;
    PictureDraft draft_;
    /// The pose that is shown, and that a click picks for.
    std::string pose_;
    /// The same for tiles. Nothing stands for the slopes.
    std::optional<TileGroup> piece_ = TileGroup::block;
    /// The last one that is possible holds until the author chooses.
    std::optional<LookUse> chosen_use_;
    std::vector<SheetArea> frames_;
    std::vector<Setting> settings_;
    TriedPicture tried_;
    std::vector<std::string> replaced_;
    std::uint64_t revision_ = 0;
};

/// What the form calls a group of tiles, or the slopes.
std::string_view label_of_piece(std::optional<TileGroup> piece);

}  // namespace foothold::editor
