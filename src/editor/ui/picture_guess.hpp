#pragma once

#include "editor/model/picture_draft.hpp"
#include "editor/ui/look_lists.hpp"
#include "editor/ui/picture_file.hpp"

// What a picture most likely is, by its name, its folder, its pixels and what the theme has so far.

namespace foothold::editor {

/// Whether a picture of that role can be the look of those parts.
bool can_be_look_of(const Role& role, const SelectedLooks& parts);

const Role& guess_role(const PictureFile& picture, const ThemeFile& theme,
                       const std::optional<SelectedLooks>& selected);

PictureDraft guess_draft(const PictureFile& picture, const Role& role, const ThemeFile& theme);

/// Picks the frames anew, as is needed after a change to their size.
void guess_frames(PictureDraft& draft, const PictureFile& picture, const ThemeFile& theme);

/// Where all the frames lie that the draft can pick from, in their order.
std::vector<SheetArea> frame_areas(const PictureDraft& draft, const PictureFile& picture);

/// The frames in the same row as `frame`, but for blank ones at its end.
FramePick row_around(int frame, std::span<const SheetArea> frames, const Image& sheet);

}  // namespace foothold::editor
