#pragma once

#include "text/json_text.hpp"

// Edits to the text of a pack.json. Each throws `Refusal` if it cannot be made.

namespace foothold::editor {

struct PackEntry {
    /// As the pack writes it.
    std::string path;
    /// The name of the world that starts with it, if one does.
    std::optional<std::string> world{};
    /// The coins that open it, as the pack writes them; empty unless it is a bonus level.
    std::string price{};

    bool operator==(const PackEntry&) const = default;
};

/// A pack with no levels yet.
JsonText blank_pack(std::string_view name);

/// `former_id` is what the pack's progress has been saved under so far; empty for a new pack.
void give_id(JsonText& pack, std::string_view id, std::string_view former_id);

std::vector<PackEntry> entries_of(const JsonText& pack);

/// At the end, and on the map beside the last.
void add_level(JsonText& pack, std::string_view path);
/// Its price and its place on the map go too. A world that started with it starts with the next, or goes if it has no
/// other.
void take_level_out(JsonText& pack, std::size_t index);
/// Makes it a bonus level that opens with so many coins. Zero puts it on the way again.
void set_price(JsonText& pack, std::size_t index, int coins);
/// One step up (-1) or down (1), which may be only into the next world. Returns its index then.
std::size_t move_level(JsonText& pack, std::size_t index, int direction);
/// Starts a world with that level, or renames the one that does. No name ends it.
void name_world(JsonText& pack, std::size_t index, std::string_view name);

/// Such as `name` or `ending`, with `\n` for a line break. No text takes the key out.
std::string pack_text(const JsonText& pack, std::string_view key);
void set_pack_text(JsonText& pack, std::string_view key, std::string_view typed);

}  // namespace foothold::editor
