#include "editor/ui/picture_form.hpp"

#include "editor/ui/kind_saving.hpp"
#include "formats/theme_poses.hpp"
#include "views/theme/sheet_cutting.hpp"
#include "views/theme/sheet_guessing.hpp"

// What the form holds, and what the pointer picks from the sheet. Its rows are in picture_settings.cpp.

namespace foothold::editor {
namespace {

bool holds_pixel(const SheetArea& area, PixelPoint pixel) {
    return PixelRect{area.x, area.y, area.width, area.height}.holds(pixel);
}

}  // namespace

std::string_view label_of_piece(std::optional<TileGroup> piece) {
    constexpr auto labels = name_list("3 by 3", "Inner corners", "Ledge", "Pillar", "Single tile");
    return piece ? labels.at(static_cast<std::size_t>(*piece)) : "Slopes";
}

PictureForm::PictureForm(PictureFile picture, const OwnTheme& theme, const Workbench* bench)
    : picture_(std::move(picture)),
      theme_(theme),
      bench_(bench),
      selected_(bench != nullptr ? looks_of_selection(*bench) : std::nullopt) {
    take_role(guess_role(picture_, theme_.contents(), selected_));
    refresh();
}

void PictureForm::take_role(const Role& role) {
    draft_ = guess_draft(picture_, role, theme_.contents());
    pose_ = draft_.picks.empty() ? "" : draft_.picks.begin()->first;
    piece_ = TileGroup::block;
    chosen_use_.reset();
}

void PictureForm::refresh() {
    ++revision_;
    frames_ = draft_.role->cutting == Cutting::frames ? frame_areas(draft_, picture_) : std::vector<SheetArea>{};
    tried_ = try_picture(draft_, picture_.path(), picture_.source());
    if (!tried_.theme.tile_sheets.empty() &&
        cut_tiles(picture_.pixels, draft_.tiles, TileGroup::block).drawn_area().width == 0)
        tried_.fault = "those 3 by 3 tiles are blank; click on the tile in the middle of the nine";
    try {
        replaced_ = entries_replaced(theme_.json(), draft_);
    } catch (const Refusal& refusal) {
        tried_.fault = refusal.what();
    }
    settings_.clear();
    add_general_settings();
    switch (draft_.role->cutting) {
        case Cutting::frames: add_sprite_settings(); break;
        case Cutting::tiles: add_tile_settings(); break;
        case Cutting::layer: add_layer_settings(); break;
    }
    add_use_setting();
}

void PictureForm::set(std::size_t row, const std::string& value) {
    settings_.at(row).set(value);
    refresh();
}

std::vector<LookUse> PictureForm::possible_uses() const {
    std::vector<LookUse> uses{LookUse::nothing};
    if (bench_ == nullptr || draft_.name.empty()) return uses;
    if (!draft_.role->type.empty() && is_free_kind_name(bench_->document(), draft_.name))
        uses.push_back(LookUse::palette);
    if (!selected_ || !can_be_look_of(*draft_.role, *selected_)) return uses;
    uses.push_back(LookUse::selection);
    if (draft_.role->stands && draft_.role->stem != "shot") uses.push_back(LookUse::selection_and_box);
    return uses;
}

LookUse PictureForm::use() const {
    const std::vector<LookUse> uses = possible_uses();
    return chosen_use_ && std::ranges::count(uses, *chosen_use_) > 0 ? *chosen_use_ : uses.back();
}

const ThemePicture* PictureForm::shown_picture() const {
    const std::span<const PoseRow> poses = PosedName(draft_.role->stem).poses;
    const auto found =
        tried_.theme.pictures.find(draft_.sprite_name(pose_.empty() && !poses.empty() ? poses.front().pose : pose_));
    return found == tried_.theme.pictures.end() ? nullptr : &found->second;
}

void PictureForm::turn_to_pose(const std::string& pose) {
    // A strip is all one pose, so it goes along.
    const bool has_tags = picture_.aseprite && !picture_.aseprite->tags.empty();
    if (!has_tags && draft_.picks.size() == 1 && draft_.picks.begin()->second == FramePick{}) {
        draft_.picks = {{pose, {}}};
        draft_.keeps_poses = !pose.empty();
    }
    pose_ = pose;
}

std::optional<int> PictureForm::frame_at(PixelPoint pixel) const {
    const auto found = std::ranges::find_if(frames_, [&](const SheetArea& area) { return holds_pixel(area, pixel); });
    return found == frames_.end() ? std::nullopt : std::optional(static_cast<int>(found - frames_.begin()));
}

SheetArea PictureForm::tile_at(PixelPoint pixel) const {
    const TileSheet& tiles = draft_.tiles;
    const int step = tiles.spacing % tiles.tile == 0 ? tiles.tile : tiles.tile + tiles.spacing;
    // The grid goes through the corner of the 3 by 3, as a sheet may have a margin.
    const auto snapped_to_tile = [&](int at, int through, int length) {
        const int first = through % step;
        return first + std::max(std::min(at, length - tiles.tile) - first, 0) / step * step;
    };
    const SheetArea& block = tiles.groups.at(TileGroup::block);
    return {snapped_to_tile(pixel.x, block.x, picture_.pixels.width()),
            snapped_to_tile(pixel.y, block.y, picture_.pixels.height()), tiles.tile, tiles.tile};
}

SheetArea PictureForm::group_at(PixelPoint pixel) const {
    const TileGroup group = piece_.value_or(TileGroup::single);
    const SheetArea size = area_of_group(draft_.tiles, group, {});
    const int half = draft_.tiles.tile / 2;
    const SheetArea corner =
        tile_at({std::min(pixel.x - size.width / 2 + half, picture_.pixels.width() - size.width),
                 std::min(pixel.y - size.height / 2 + half, picture_.pixels.height() - size.height)});
    return area_of_group(draft_.tiles, group, {corner.x, corner.y});
}

std::vector<SheetArea> PictureForm::aimed_at(PixelPoint from, PixelPoint to) const {
    if (draft_.role->cutting == Cutting::tiles) {
        if (piece_) return {group_at(to)};
        const SheetArea first = tile_at({std::min(from.x, to.x), std::min(from.y, to.y)});
        const SheetArea last = tile_at({std::max(from.x, to.x), std::max(from.y, to.y)});
        return {{first.x, first.y, last.x + last.width - first.x, last.y + last.height - first.y}};
    }
    const std::optional<int> start = frame_at(from);
    if (!start) return {};
    const int end = frame_at(to).value_or(*start);
    return {frames_.begin() + std::min(*start, end), frames_.begin() + std::max(*start, end) + 1};
}

void PictureForm::pick(PixelPoint from, PixelPoint to) {
    if (draft_.role->cutting != Cutting::tiles) {
        const PixelPoint within{std::clamp(to.x, 0, picture_.pixels.width() - 1),
                                std::clamp(to.y, 0, picture_.pixels.height() - 1)};
        if (const std::optional<int> start = frame_at(from)) pick_frames(*start, frame_at(within).value_or(*start));
    } else if (piece_) {
        draft_.tiles.groups[*piece_] = group_at(to);
    } else {
        return pick_slope(aimed_at(from, to).front());
    }
    refresh();
}

void PictureForm::pick_frames(int from, int to) {
    if (!picture_.aseprite) {
        draft_.picks[pose_] = {.first = std::min(from, to), .count = std::abs(to - from) + 1};
        return;
    }
    for (const AsepriteTag& tag : picture_.aseprite->tags) {
        if (tag.from <= from && from <= tag.to) draft_.picks[pose_].tag = tag.name;
    }
}

void PictureForm::pick_slope(const SheetArea& area) {
    const std::optional<SlopeTiles> slope =
        area.lies_within(picture_.size()) ? slope_in(picture_.pixels, area, draft_.tiles.tile) : std::nullopt;
    std::erase_if(draft_.tiles.slopes, [&](const SlopeTiles& it) {
        return holds_pixel(it.area, {area.x, area.y}) || holds_pixel(area, {it.area.x, it.area.y});
    });
    if (slope) draft_.tiles.slopes.push_back(*slope);
    refresh();
}

void PictureForm::pick_row(PixelPoint at) {
    if (const std::optional<int> frame = frame_at(at); frame && !picture_.aseprite)
        draft_.picks[pose_] = row_around(*frame, frames_, picture_.pixels);
    refresh();
}

void PictureForm::unpick() {
    if (draft_.role->cutting != Cutting::tiles) {
        draft_.picks.erase(pose_);
        if (draft_.picks.empty() || (picture_.aseprite && pose_.empty())) draft_.picks[pose_] = {};
    } else if (!piece_) {
        if (!draft_.tiles.slopes.empty()) draft_.tiles.slopes.pop_back();
    } else if (piece_ != TileGroup::block) {
        draft_.tiles.groups.erase(*piece_);
    }
    refresh();
}

std::vector<SheetMark> PictureForm::marks() const {
    std::vector<SheetMark> marks;
    if (draft_.role->cutting == Cutting::layer) return marks;
    for (const auto& [group, area] : draft_.tiles.groups)
        marks.push_back({area, std::string(label_of_piece(group)), piece_ == group});
    for (const SlopeTiles& slope : draft_.tiles.slopes) marks.push_back({slope.area, "Slope", !piece_});
    for (const auto& [pose, pick] : draft_.picks) {
        const auto found = tried_.theme.pictures.find(draft_.sprite_name(pose));
        if (pose == pose_ || found == tried_.theme.pictures.end()) continue;
        for (const SheetFrame& frame : found->second.cut->frames)
            marks.push_back({frame.area, &frame == found->second.cut->frames.data() ? pose : ""});
    }
    const ThemePicture* const shown = shown_picture();
    // A pose that has no frames of its own only borrows those that are shown.
    if (shown == nullptr || (!picture_.aseprite && !draft_.picks.contains(pose_))) return marks;
    for (const SheetFrame& frame : shown->cut->frames)
        marks.push_back({frame.area, &frame == shown->cut->frames.data() ? pose_ : "", true});
    return marks;
}

std::string_view PictureForm::sheet_help() const {
    if (draft_.role->cutting == Cutting::layer) return "It repeats sideways, and stands on the bottom of the window";
    if (draft_.role->cutting == Cutting::frames) {
        return picture_.aseprite ? "Click a frame to take its tag. The right button takes that back"
                                 : "Drag over the frames, or double-click a row. The right button takes that back";
    }
    if (!piece_) return "Drag over one slope with the ground below it. The right button takes the last back";
    return piece_ == TileGroup::block ? "Click the middle of nine tiles: four corners, four edges and the inside"
                                      : "Click in the middle of those tiles. The right button takes that back";
}

}  // namespace foothold::editor
