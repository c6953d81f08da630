#include "editor/model/placed_part.hpp"

namespace foothold::editor {

std::string_view key_of(PartKind kind) {
    constexpr auto keys = name_list("bounds", "rooms", "grid", "blocks", "triggers", "entities", "spawn");
    return keys.at(static_cast<std::size_t>(kind));
}

AnyPart usual_part(PartKind kind, std::string_view type) {
    if (kind == PartKind::room) return Room{};
    if (kind == PartKind::block) return LiveBlock{{}, from_name<BlockType>(type).value_or(BlockType{})};
    if (kind == PartKind::trigger) {
        Trigger trigger{{}, from_name<TriggerType>(type).value_or(TriggerType{})};
        if (trigger.type == TriggerType::wind) trigger.push.x = 90_px;
        return trigger;
    }
    Entity entity = default_entity(from_name<EntityType>(type).value_or(EntityType{}));
    if (entity.type == EntityType::power) entity.abilities = std::vector{std::string(ability_rows.back().name)};
    if (entity.type == EntityType::character) entity.lines = std::vector<std::string>{"Hello!"};
    return entity;
}

AnyPart usual_part(const NamedKind& kind) {
    auto usual = usual_part(list_of(kind), kind.type());
    const auto apply = [&]<typename Part>(const Part& given) {
        for (const KeyRow<Part>& key : keys_of<Part>()) {
            if (key.name != "type" && key.is_for(kind_of_thing(given)) && kind.gives(key.name))
                key.set(std::get<Part>(usual), key.get(given));
        }
    };
    std::visit(apply, kind.part);
    return usual;
}

PartKind list_of(const NamedKind& kind) { return *std::ranges::find(listed_kinds, kind.list(), key_of); }

NewJson member_for(const WrittenKey& key) {
    const auto* path = std::get_if<Path>(&key.value);
    if (path == nullptr) return literal(key.name, json_of(key.value));
    NewJson stops = list(key.name, {});
    for (const Point stop : *path) stops.contents.push_back(object("", members_of(stop)));
    return stops;
}

std::vector<PlacedPart> placed_parts(const Level& level) {
    std::vector<PlacedPart> parts{{the_bounds, level.bounds, "bounds"},
                                  {the_spawn, rect_at(level.spawn, level.tuning.size()), "spawn"}};
    const auto add = [&](PartKind kind, const auto& part, const std::vector<Point>& path, bool can_travel) {
        if (part.origin.item < 0) return;
        parts.push_back({{kind, part.origin.item}, part.box, name_of(part.type), path, can_travel});
    };
    for (const Block& block : level.blocks) add(PartKind::block, block, {}, true);
    for (const LiveBlock& block : level.live_blocks) add(PartKind::block, block, block.travel.path.stops(), true);
    for (const LiveBlock& slope : level.slopes) add(PartKind::block, slope, {}, false);
    for (const Trigger& trigger : level.triggers) add(PartKind::trigger, trigger, trigger.travel.path.stops(), true);
    for (const Entity& entity : level.entities)
        add(PartKind::entity, entity, entity.travel.path.stops(), entity.is_enemy());
    for (const Room& room : level.rooms) {
        if (room.origin.item >= 0) parts.push_back({{PartKind::room, room.origin.item}, room.box, "room"});
    }
    std::ranges::sort(parts, {}, &PlacedPart::ref);
    return parts;
}

std::vector<PlacedPart> parts_missing_from(const std::vector<PlacedPart>& parts, const JsonText& json) {
    const PartObjects objects(json);
    std::vector<PlacedPart> missing;
    for (const PartKind kind : listed_kinds) {
        for (PartRef ref{kind, 0}; ref.item < std::ssize(objects.of(kind)); ++ref.item) {
            const JsonValue object = objects[ref];
            if (!object.is(JsonKind::object) || std::ranges::binary_search(parts, ref, {}, &PlacedPart::ref)) continue;
            const auto side = [&](std::string_view key) {
                const Length given = written_length(object, key);
                return given > Length{} ? given : kind == PartKind::room ? 128_px : 16_px;
            };
            const std::string_view type =
                std::visit([](const auto& usual) { return kind_of_thing(usual).name; },
                           usual_part(kind, object.find("type") ? object.find("type")->text() : ""));
            const Rect box{written_length(object, "x"), written_length(object, "y"), side("width"), side("height")};
            missing.push_back({.ref = ref, .box = box, .type = type, .is_faulty = true});
        }
    }
    return missing;
}

Length written_length(JsonValue object, std::string_view key) {
    const std::optional<JsonValue> value = object.find(key);
    return Length::rounded(value ? std::clamp(value->number(), -size_range.most, size_range.most) : 0);
}

PartObjects::PartObjects(const JsonText& json) {
    for (const PartKind kind : listed_kinds) {
        if (const auto items = json.root().find(key_of(kind)); items && items->is(JsonKind::list)) {
            lists_.at(static_cast<std::size_t>(kind)) = contents_of(*items);
        }
    }
}

}  // namespace foothold::editor
