#pragma once

#include "import/load_level.hpp"
#include "text/json_text.hpp"

// How a map was read, as a list for a person to look through, and the edits to the map's own file that change it.

namespace foothold {

/// Where a role comes from.
enum class RoleBasis : std::uint8_t { guessed, said_by_map, said_by_own_file };

/// A layer, or something on one.
struct RoleEntry {
    /// A `group` is the objects of one layer that share a class, or else a name, or else a tile.
    enum class Type : std::uint8_t { layer, value, tile, group, object };

    /// The part of an image that shows a tile.
    struct Picture {
        SceneryImage image;
        /// Its `image` means nothing here.
        SceneryCut cut;
    };

    Type type = Type::layer;
    /// The index of the layer or the group that it is in.
    std::optional<std::size_t> parent{};
    /// As the author knows it.
    std::string name{};
    /// What `roles` takes for just this. It stays the same when roles change.
    std::string key{};
    /// As `roles` writes it. For a layer or a group, it is that of most of what is in it.
    std::string role{};
    /// Whether some of what is in it has another role.
    bool is_mixed = false;
    RoleBasis basis = RoleBasis::guessed;
    /// The deciding rule, as a sentence, and the author's word that it rests on, if there is one.
    std::string_view rule{};
    std::string word{};
    /// The number of its cells or objects.
    std::size_t count = 0;
    /// What it covers in the level, whatever its role. A point or a line has a small box.
    std::vector<Rect> places{};
    std::optional<Picture> picture{};
    /// Whether it has an area, so that it could be ground; and whether it is an image layer, which can only be drawn.
    bool has_area = true;
    bool is_image = false;
};

/// The layers from front to back, each followed by what is on it. A group is followed by its objects.
using RoleList = std::vector<RoleEntry>;

/// It is empty for a Foothold level and for a Tiled world.
RoleList list_roles(const MapReading& reading);

/// The indexes of the values, tiles and objects at a place, from the likeliest to be meant: what plays comes before
/// what is only drawn, and then the small before the large.
std::vector<std::size_t> entries_at(const RoleList& list, Point place);

struct RoleChoice {
    /// As `roles` writes it, and as a menu says it.
    std::string_view role;
    std::string_view label;
};

/// The roles to offer for an entry, from the most needed. The name of a kind will do as well.
std::vector<RoleChoice> choices_for(const RoleEntry& entry);
/// What a menu calls a role; the role itself if it is not among the choices.
std::string_view label_of_role(std::string_view role);

// In these edits, `json` is the map's own file as `map_file_section` gives it. They throw `Refusal`.

/// Gives the entry a role. An empty one takes back what the file says of the entry. In an LDtk project the role holds
/// in every level, unless it is for one object.
void set_role(JsonText& json, const RoleEntry& entry, std::string_view role);

/// Makes `box` the only finish. The map's own are only drawn from then on, and the file has one `goal` in `triggers`.
void set_finish(JsonText& json, const RoleList& list, const Rect& box);

}  // namespace foothold
