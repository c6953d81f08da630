#include "formats/level_writer.hpp"

#include <fmt/core.h>

#include "formats/json_document.hpp"
#include "formats/level_reader.hpp"

namespace foothold {
namespace {

/// A JSON object on one line.
class Line {
public:
    Line& add(std::string_view key, std::string_view json) {
        members_ += fmt::format("{}\"{}\": {}", members_.empty() ? "" : ", ", key, json);
        return *this;
    }
    Line& add_if(bool wanted, std::string_view key, std::string_view json) { return wanted ? add(key, json) : *this; }
    Line& text(std::string_view key, std::string_view text) {
        return text.empty() ? *this : add(key, json_string(text));
    }
    Line& seconds(std::string_view key, Ticks ticks, Ticks usual = 0) {
        return add_if(ticks != usual, key, seconds_text(ticks));
    }
    template <typename Enum>
    Line& choice(std::string_view key, Enum value, Enum usual) {
        return value == usual ? *this : text(key, name_of(value));
    }
    Line& position(Point point) { return add("x", to_string(point.x)).add("y", to_string(point.y)); }
    Line& size(Size size) { return add("width", to_string(size.width)).add("height", to_string(size.height)); }
    Line& box(const Rect& box) { return position(box.position()).size(box.size()); }

    [[nodiscard]] std::string json() const { return "{" + members_ + "}"; }

private:
    std::string members_;
};

std::string json_of(Point point) { return Line().position(point).json(); }
std::string json_of(const std::string& text) { return json_string(text); }

template <typename Item>
std::string json_of(const std::vector<Item>& items) {
    std::string list;
    for (const Item& item : items) list += (list.empty() ? "" : ", ") + json_of(item);
    return "[" + list + "]";
}

void add_travel(Line& line, const Travel& travel, Speed usual_speed) {
    line.add_if(!travel.path.empty(), "path", json_of(travel.path.stops()));
    line.add_if(travel.speed != usual_speed, "speed", to_string(travel.speed));
    line.seconds("wait", travel.wait_ticks).seconds("head_start", travel.head_start_ticks);
}

std::string line_of(const Block& block) {
    return Line().box(block.box).choice("type", block.type, BlockType::solid).json();
}

std::string line_of(const LiveBlock& block) {
    const LiveBlock usual;
    Line line;
    line.text("id", block.link.id).box(block.box).choice("type", block.type, usual.type);
    add_travel(line, block.travel, usual.travel.speed);
    line.choice("start", block.start, usual.start).text("lock", block.lock);
    line.seconds("crumble", block.crumble_ticks).seconds("return", block.return_ticks, usual.return_ticks);
    return line.add_if(!block.link.active, "active", "false").json();
}

std::string line_of(const Trigger& trigger) {
    const Trigger usual;
    Line line;
    line.text("id", trigger.link.id).text("type", name_of(trigger.type)).box(trigger.box);
    line.text("text", trigger.text).text("exit_text", trigger.exit_text);
    if (trigger.facing) line.text("facing", name_of(*trigger.facing));
    line.text("to", trigger.to).add_if(trigger.automatic, "automatic", "true");
    if (trigger.offset) line.add("offset", json_of(*trigger.offset));
    line.add_if(trigger.type == TriggerType::lever, "targets", json_of(*trigger.targets));
    line.choice("action", trigger.action, usual.action).seconds("delay", trigger.delay_ticks);
    return line.add_if(trigger.once, "once", "true").add_if(!trigger.link.active, "active", "false").json();
}

std::string line_of(const Entity& entity) {
    const Entity usual = default_entity(entity.type);
    Line line;
    line.text("id", entity.link.id).text("type", name_of(entity.type)).position(entity.box.position());
    if (entity.box.size() != usual.box.size()) line.size(entity.box.size());
    add_travel(line, entity.travel, usual.travel.speed);
    return line.choice("facing", entity.facing, usual.facing).add_if(!entity.link.active, "active", "false").json();
}

/// The members of `player` that differ from its preset.
std::vector<std::string> player_lines(const Level& level) {
    std::vector<std::string> lines;
    if (level.preset != Preset::modern) lines.push_back(fmt::format(R"("preset": "{}")", name_of(level.preset)));
    const Tuning usual = tuning_for(level.preset);
    for (const TuningKey& key : tuning_keys()) {
        const std::string value = value_text(level.tuning, key);
        if (value != value_text(usual, key)) lines.push_back(fmt::format(R"("{}": {})", key.name, value));
    }
    std::vector<std::string> abilities;
    if (level.tuning.wall_jump) abilities.emplace_back("wall_jump");
    if (level.tuning.dash) abilities.emplace_back("dash");
    if (!abilities.empty()) lines.push_back(R"("abilities": )" + json_of(abilities));
    return lines;
}

std::string line_of(const std::string& line) { return line; }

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

std::string write_level(const Level& level) {
    Page page;
    page.add("format", std::to_string(level_format));
    if (!level.name.empty()) page.add("name", json_string(level.name));
    if (level.theme != Theme::meadow) page.add("theme", json_string(name_of(level.theme)));
    page.add("spawn", json_of(level.spawn));
    page.add("bounds", Line().box(level.bounds).json());
    if (level.view) page.add("view", Line().size(*level.view).json());
    if (const auto player = player_lines(level); !player.empty()) page.add_lines("player", "{}", player);
    page.add_lines("blocks", "[]", level.blocks, level.live_blocks);
    if (!level.triggers.empty()) page.add_lines("triggers", "[]", level.triggers);
    if (!level.entities.empty()) page.add_lines("entities", "[]", level.entities);
    return page.finish();
}

}  // namespace foothold
