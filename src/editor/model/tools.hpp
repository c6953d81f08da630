#pragma once

#include <span>

#include "editor/model/placed_part.hpp"
#include "text/new_json.hpp"

namespace foothold::editor {

enum class ToolKind : std::uint8_t { select, spawn, paint, path, link, draw };

/// What a drawn block is, beyond its type.
enum class BlockVariant : std::uint8_t {
    plain,
    moving,
    crumbling,
    locked,
    slope_right,
    slope_left,
    ice,
    belt,
    breakable
};

/// One entry of the palette.
struct Tool {
    std::string_view name;
    /// One line on how it is used.
    std::string_view help;
    /// The key that picks it, or steps to it among the tools that share that key.
    char shortcut = 0;
    ToolKind kind = ToolKind::draw;

    // What a drawing tool makes.
    PartKind part = PartKind::block;
    std::string_view type{};
    /// For a click.
    Size size{};
    BlockVariant variant = BlockVariant::plain;
    /// If it has one, `type` is what that comes down to.
    SharedKind named_kind{};

    [[nodiscard]] bool is(const Tool& other) const { return name == other.name && shortcut == other.shortcut; }
};

/// Returns those that every level has.
std::span<const Tool> all_tools();
/// Returns those, and then one for each kind.
std::vector<Tool> tools_with(const NamedKinds& kinds);

/// Throws `std::out_of_range` if there is none of that name.
const Tool& tool_named(std::string_view name);

/// The next tool after `current` that has this shortcut, or null.
const Tool* tool_for_shortcut(char shortcut, const Tool& current, std::span<const Tool> tools = all_tools());

/// The size of what a click with `tool` places in `level`.
Size size_for_click(const Tool& tool, const Level& level);

/// Whether what it places belongs on the ground.
bool places_on_ground(const Tool& tool);

/// The keys of a new part.
std::vector<NewJson> new_part_members(const Tool& tool, const Rect& box, const Level& level);

}  // namespace foothold::editor
