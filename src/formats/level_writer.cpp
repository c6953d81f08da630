#include <fmt/format.h>

#include "formats/level_file.hpp"
#include "level/keys.hpp"

namespace foothold {
namespace {

std::string line_of(const WrittenKey& key) { return fmt::format(R"("{}": {})", key.name, json_of(key.value)); }

template <typename Thing>
std::string line_of(const Thing& thing) {
    std::string members;
    for (const WrittenKey& key : keys_to_write(thing)) members += (members.empty() ? "" : ", ") + line_of(key);
    return "{" + members + "}";
}

std::string line_of(const Block& block) { return line_of(LiveBlock{block.box, block.type}); }

/// Its parts are written with the level's own, so it no longer names their file.
std::string line_of(const Room& room) { return line_of<Room>({.box = room.box, .theme = room.theme}); }

GivenKeys player_keys(const Tuning& tuning, const GivenKeys& pack_player) {
    GivenKeys keys = keys_to_write(tuning);
    for (const WrittenKey& key : pack_player) {
        if (value_given(keys, key.name) == nullptr) keys.push_back({key.name, key_named<Tuning>(key.name).get(tuning)});
    }
    return keys;
}

/// The outermost object, a member to a line.
class Page {
public:
    void add(std::string_view key, std::string_view json) {
        text_ += fmt::format("{}\n  \"{}\": {}", text_.empty() ? "{" : ",", key, json);
    }

    /// A list or an object with a line for each of the items.
    template <typename... Lists>
    void add_lines(std::string_view key, std::string_view brackets, const Lists&... lists) {
        add(key, brackets.substr(0, 1));
        bool empty = true;
        const auto append = [&](const auto& items) {
            for (const auto& item : items) {
                text_ += empty ? "\n    " : ",\n    ";
                text_ += line_of(item);
                empty = false;
            }
        };
        (append(lists), ...);
        if (!empty) text_ += "\n  ";
        text_ += brackets.back();
    }

    std::string finish() { return std::move(text_ += "\n}\n"); }

private:
    std::string text_;
};

}  // namespace

std::string write_level(const Level& level, const GivenKeys& pack_player) {
    Page page;
    page.add("format", std::to_string(level_format));
    for (const KeyRow<Level>& key : keys_of<Level>()) {
        if (key.get != nullptr && key.get(level) != key.get({})) page.add(key.name, json_of(key.get(level)));
    }
    page.add("spawn", json_of(level.spawn));
    page.add("bounds", line_of(level.bounds));
    if (level.view) page.add("view", line_of(*level.view));
    if (const GivenKeys player = player_keys(level.tuning, pack_player); !player.empty())
        page.add_lines("player", "{}", player);
    page.add_lines("blocks", "[]", level.blocks, level.live_blocks, level.slopes);
    if (!level.triggers.empty()) page.add_lines("triggers", "[]", level.triggers);
    if (!level.entities.empty()) page.add_lines("entities", "[]", level.entities);
    if (!level.rooms.empty()) page.add_lines("rooms", "[]", level.rooms);
    return page.finish();
}

}  // namespace foothold
