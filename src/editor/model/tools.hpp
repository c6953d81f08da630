#pragma once

#include <span>

#include "editor/model/grid.hpp"
#include "editor/model/placed_part.hpp"

// The palette. A drawing tool makes the same part whether that goes into a list or is painted into the grid.

namespace foothold::editor {

/// `paint` is a switch that changes how the drawing tools work, and is never itself the tool in hand.
enum class ToolKind : std::uint8_t { select, spawn, paint, path, link, draw };

/// One entry of the palette.
struct Tool {
    std::string name;
    /// One line on how it is used.
    std::string_view help;
    /// The key that picks it, or steps to it among the tools that share that key.
    char shortcut = 0;
    ToolKind kind = ToolKind::draw;
    /// What `draw_part_icon` calls its picture.
    std::string_view icon{};

    // What a drawing tool makes.
    PartKind part = PartKind::block;
    /// One of our own.
    std::string_view type{};
    /// For a click.
    Size size{};
    /// The part, less its place. A block or a trigger has zero for a side that is left open.
    AnyPart model{};
    /// Whether each new block gets a first stop.
    bool travels = false;
    /// The kind that new parts have for their `type`, if any.
    SharedKind named_kind{};
    /// For a tool of the game's own: the text that tells it from others with its icon.
    std::string mark{};

    [[nodiscard]] bool is(const Tool& other) const { return name == other.name && shortcut == other.shortcut; }
};

/// Returns those that every level has.
std::span<const Tool> all_tools();
/// Returns those, then one for each kind, and then one for each entry of the legend that is none of these.
std::vector<Tool> tools_with(const NamedKinds& kinds, const Grid& grid);

/// Throws `std::out_of_range` if there is none of that name.
const Tool& tool_named(std::string_view name);

/// The next tool after `current` that has this shortcut, or null.
const Tool* tool_for_shortcut(char shortcut, const Tool& current, std::span<const Tool> tools = all_tools());

/// The size of what a click with `tool` places in `level`.
Size size_for_click(const Tool& tool, const Level& level);

/// Whether what it places belongs on the ground.
bool places_on_ground(const Tool& tool);

/// The keys that a file must give for `part`. Of a kind, it has only what differs, so that a change to the kind
/// reaches it.
std::vector<WrittenKey> keys_for(const AnyPart& part, const SharedKind& kind);

/// The keys of a new part.
std::vector<NewJson> new_part_members(const Tool& tool, const Rect& box, const Level& level);

}  // namespace foothold::editor
