#pragma once

#include "editor/model/map_edits.hpp"
#include "views/scene/map_picture.hpp"
#include "views/scene/stage.hpp"
#include "views/ui/ui.hpp"

// How a map's roles look: as colours in the level, and as rows of a list.

namespace foothold::editor {

class EditorView;

/// Nothing for what is only drawn.
std::optional<Colour> colour_of_role(std::string_view role);

/// Colours all that plays by its role.
void draw_role_tints(const Stage& stage, const RoleList& list);
/// Lights up the entry's places, and dims the rest if it is `alone`.
void draw_entry_light(const Stage& stage, const RoleEntry& entry, bool alone);

/// Returns the area of a landmark's label, in the pixels of the panels.
PixelRect label_of_landmark(const EditorView& view, const Landmark& landmark);
void draw_landmark(const EditorView& view, const Landmark& landmark, bool is_lit);

/// Draws entries as rows, and keeps the images of their tiles.
class RoleRowPainter {
public:
    /// Draws the entry's picture and `name`, and at the right its role.
    void draw(const Ui& ui, const PixelRect& row, const RoleEntry& entry, std::string_view name, bool holds_a_guess);
    /// An image may have been saved.
    void forget_images() { images_.clear(); }

private:
    void draw_picture(const Ui& ui, const PixelRect& square, const RoleEntry::Picture& picture);

    /// One that cannot be read has no value.
    std::map<std::filesystem::path, std::optional<MapPicture>> images_;
};

}  // namespace foothold::editor
