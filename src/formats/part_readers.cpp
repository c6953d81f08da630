#include "formats/part_readers.hpp"

#include <fmt/format.h>

#include "text/characters.hpp"

namespace foothold {
namespace {

/// A part whose kind is faulty has this box, by which it is known to be unusable.
constexpr Rect box_of_nothing{-max_coordinate, -max_coordinate, {}, {}};

Fields::Advice advice_for(Placement placement) {
    if (placement != Placement::in_kinds)
        return placement == Placement::in_list ? advice_for_part_key : advice_for_legend_key;
    return [](std::string_view key) {
        return key == "x" || key == "y" ? "; each part gives its own position, so remove it" : advice_for_part_key(key);
    };
}

template <typename Part>
void check_path(const Fields& fields, const Part& part) {
    const std::optional<JsonValue> own = fields.object().find("path");
    const JsonValue list = own.value_or(fields.object());
    auto written = list.begin();
    for (const Point stop : part.travel.path) {
        const bool fits =
            check_edges(rect_at(stop, part.box.size()), (own ? *written : list).offset(), fields.reporter());
        if (own) ++written;
        if (!own && !fits) return;
    }
}

/// `part` has the type that it gets if it names none. `guess` is the one that it gets if its own is misspelt.
template <typename Part>
Part read_part(Fields& fields, Placement placement, const NamedKinds& kinds, std::string_view list, Part part,
               decltype(Part::type) guess) {
    const std::optional<JsonValue> type = fields.object().find("type");
    const SharedKind kind = kinds.of_part(fields.object());
    if (kind && !kind->is_sound) {
        if (const auto* known = std::get_if<Part>(&kind->part); known != nullptr && !kind->keys.empty()) part = *known;
        if (kind->keys.empty()) part.type = guess;
        if (const std::optional<JsonValue> id = fields.object().find("id")) part.link.id = id->text();
        part.box = box_of_nothing;
        return part;
    }
    const bool is_misspelt = type && !check_type(*type, names_of<decltype(guess)>, kinds, list, fields.reporter());
    GivenKeys instead;
    if (is_misspelt) instead.push_back({"type", Text(name_of(guess))});
    read_keys(fields, part, placement, kind && !is_misspelt ? kind->keys : instead);
    if (check_edges(part.box, fields.object().offset(), fields.reporter()) && !part.travel.path.empty())
        check_path(fields, part);
    // Without the type of a trigger or an entity, which keys belong is not known.
    if (std::same_as<Part, LiveBlock> || (type ? !is_misspelt : std::same_as<Part, Trigger>)) {
        fields.finish(advice_for(placement));
    } else {
        check_unique_keys(fields.object(), fields.reporter());
    }
    return part;
}

}  // namespace

bool check_edges(const Rect& box, std::uint32_t offset, Reporter& reporter) {
    if (box.right() <= max_coordinate && box.bottom() <= max_coordinate) return true;
    reporter.error(offset, fmt::format("{} is beyond the limit of 10,000,000; move this, or make it smaller",
                                       box.right() > max_coordinate ? "`x` plus `width`" : "`y` plus `height`"));
    return false;
}

Tuning read_player(JsonValue object, const GivenKeys& inherited, Reporter& reporter) {
    Fields fields(object, "`player`", reporter);
    Tuning tuning;
    read_keys(fields, tuning, Placement::in_list, inherited);
    fields.finish(advice_for_player_key);
    return tuning;
}

LiveBlock read_block(Fields& fields, Placement placement, const NamedKinds& kinds) {
    return read_part(fields, placement, kinds, "blocks", LiveBlock{}, BlockType::solid);
}

Trigger read_trigger(Fields& fields, Placement placement, const NamedKinds& kinds) {
    // A misspelt type may be the goal, which must not be reported missing as well.
    return read_part(fields, placement, kinds, "triggers", Trigger{}, TriggerType::goal);
}

Entity read_entity(Fields& fields, Placement placement, const NamedKinds& kinds) {
    // A misspelt type may be a key, whose lock must not be reported as well.
    return read_part(fields, placement, kinds, "entities", default_entity(EntityType::key), EntityType::key);
}

AnyKindOfPart read_any_part(Fields& fields, Placement placement, const NamedKinds& kinds) {
    const JsonValue object = fields.object();
    const std::optional<JsonValue> given = object.find("type");
    const SharedKind kind = kinds.of_part(object);
    const std::string_view type = kind ? kind->type() : given ? given->text() : "";
    // Blocks and triggers each have a default type, and only a trigger has text.
    const bool is_sign = !given && std::ranges::any_of(keys_of<Trigger>(), [&](const KeyFacts& key) {
        return key.form == Form::sign && object.find(key.name);
    });
    if (from_name<EntityType>(type)) return read_entity(fields, placement, kinds);
    if (from_name<TriggerType>(type) || is_sign) return read_trigger(fields, placement, kinds);
    return read_block(fields, placement, kinds);
}

std::optional<Finding> drop_excess_bodies(Level& level) {
    std::optional<Finding> error;
    std::size_t bodies = 0;
    std::erase_if(level.entities, [&](const Entity& entity) {
        if (!entity.is_body() || ++bodies <= max_bodies) return false;
        if (!error) {
            error = {Severity::error, entity.origin.offset,
                     "the level has more than the limit of 5,000 crates and enemies that `chase` or `hop`; use fewer",
                     entity.box};
        }
        return true;
    });
    return error;
}

void report_too_many_blocks(std::uint32_t offset, Reporter& reporter) {
    reporter.error(offset, "the level has more than the limit of 2,000,000 blocks; join neighbours into larger ones");
}

bool add_block(Level& level, LiveBlock block, Reporter& reporter) {
    if (level.blocks.size() + level.live_blocks.size() == max_blocks) {
        report_too_many_blocks(block.origin.offset, reporter);
        return false;
    }
    if (block.link.id.empty() && block.is_plain()) {
        level.blocks.push_back({block.box, block.type, block.origin});
    } else {
        level.live_blocks.push_back(std::move(block));
    }
    return true;
}

}  // namespace foothold
