#pragma once

#include "editor/model/workbench.hpp"

// The edits that say what a map means. Each is one step in the map's own file, and tells the author how it went.

namespace foothold::editor {

/// The start of a map, or one of its finishes.
struct Landmark {
    enum class Type : std::uint8_t { start, finish };

    Type type = Type::start;
    Rect box;
};

/// The start comes first.
std::vector<Landmark> landmarks_of(const Document& document);

/// Returns one of the usual size, standing on the ground that is below or around `place`.
Landmark landmark_at(const Document& document, Landmark::Type type, Point place);
/// Returns where one lands that is let go of. A start falls to the ground, and a finish only to ground that is near.
Landmark landed(const Level& level, Landmark landmark);

/// A finish takes the place of all others.
bool place_landmark(Workbench& bench, const Landmark& landmark);

/// Gives a role to one of the document's `roles`. An empty one takes back what the file says.
bool give_role(Workbench& bench, std::size_t entry, std::string_view role);

/// Our own roles that suit the entry, and then the game's kinds. They last until the document changes.
std::vector<RoleChoice> roles_to_offer(const Document& document, const RoleEntry& entry);

}  // namespace foothold::editor
