#include <charconv>

#include "formats/grid.hpp"
#include "text/characters.hpp"

namespace foothold {
namespace {

std::vector<std::string_view> legend_types() {
    std::vector<std::string_view> types{"empty", "spawn", "spikes", "slope"};
    std::ranges::copy(names_of<BlockType>, std::back_inserter(types));
    std::ranges::copy(names_of<TriggerType>, std::back_inserter(types));
    std::ranges::copy(names_of<EntityType>, std::back_inserter(types));
    return types;
}

CellMeaning read_meaning(JsonValue entry, Reporter& reporter) {
    if (!entry.is(JsonKind::object)) {
        reporter.error(entry.offset(), "the `legend` entry " + in_backticks(entry.key()) +
                                           R"( must be an object, such as {"type": "hazard"})");
        return EmptyCell{};
    }
    const std::optional<JsonValue> given = entry.find("type");
    if (given && !read_choice(*given, "type", legend_types(), reporter)) return EmptyCell{};

    // Blocks and triggers each have a default type, and only a trigger has text.
    const std::string_view implied =
        std::ranges::any_of(keys_of<Trigger>(),
                            [&](const KeyFacts& key) { return key.form == Form::sign && entry.find(key.name); })
            ? "zone"
            : "solid";
    const std::string_view type = given ? given->text() : implied;
    Fields fields(entry, "this entry of `legend`", reporter);
    if (from_name<BlockType>(type)) return read_block(fields, Placement::in_legend);
    if (from_name<TriggerType>(type)) return read_trigger(fields, Placement::in_legend);
    if (from_name<EntityType>(type)) return read_entity(fields, Placement::in_legend);
    fields.any("type");
    fields.finish();
    if (type == "spawn") return SpawnCell{};
    if (type == "slope") return SlopeCell{};
    return type == "spikes" ? CellMeaning(SpikesCell{}) : CellMeaning(EmptyCell{});
}

std::optional<std::int64_t> symbol_of(std::string_view key, GridForm form) {
    if (form == GridForm::rows) {
        return character_count(key) == 1 ? std::optional<std::int64_t>(take_character(key)) : std::nullopt;
    }
    std::int64_t number = 0;
    const auto [end, error] = std::from_chars(key.data(), key.data() + key.size(), number);
    return error == std::errc{} && key == std::to_string(number) ? std::optional(number) : std::nullopt;
}

}  // namespace

Legend standard_legend(Length cell) {
    Legend legend{{'.', EmptyCell{}}, {' ', EmptyCell{}}, {'P', SpawnCell{}}, {'^', SpikesCell{}}, {'/', SlopeCell{}}};
    const auto add_kinds = [&]<typename Type>(Type /*any*/, const auto& make) {
        for (const KindRow& kind : kinds_of<Type>) {
            if (kind.symbol != 0) legend.emplace(kind.symbol, make(*from_name<Type>(kind.name)));
        }
    };
    add_kinds(BlockType{}, [](BlockType type) { return LiveBlock{{}, type}; });
    add_kinds(TriggerType{}, [](TriggerType type) { return Trigger{{}, type}; });
    add_kinds(EntityType{}, [](EntityType type) { return default_entity(type); });

    std::get<LiveBlock>(legend['-']).box.height = Length::rounded(cell.to_double() / 2);
    std::get<Entity>(legend['K']).link.id = "key";
    legend['L'] = LiveBlock{.box = {}, .lock = "key"};
    legend['%'] = LiveBlock{.box = {}, .crumble_ticks = standard_crumble_ticks};
    legend['I'] = LiveBlock{.box = {}, .grip = standard_ice_grip};
    legend['<'] = LiveBlock{.box = {}, .belt = -standard_belt_speed};
    legend['>'] = LiveBlock{.box = {}, .belt = standard_belt_speed};
    return legend;
}

void read_legend(JsonValue object, GridForm form, Legend& legend, Reporter& reporter) {
    check_unique_keys(object, reporter);
    for (const JsonValue entry : object) {
        CellMeaning meaning = read_meaning(entry, reporter);
        if (const std::optional<std::int64_t> symbol = symbol_of(entry.key(), form)) {
            legend[*symbol] = std::move(meaning);
        } else {
            reporter.error(entry.key_offset(), "the `legend` key " + in_backticks(entry.key()) + " must be " +
                                                   (form == GridForm::rows ? "one character, as in `rows`"
                                                                           : "a whole number, as in `cells`"));
        }
    }
}

Merging merging_of(const CellMeaning& meaning) {
    const auto by_size = [](const Rect& box, bool stacks) {
        if (box.width != Length{}) return Merging::none;
        return stacks && box.height == Length{} ? Merging::both_ways : Merging::sideways;
    };
    if (const auto* block = std::get_if<LiveBlock>(&meaning)) {
        // Each cell crumbles by itself, and each one-way or sloping cell has a top of its own.
        return block->crumble_ticks > 0 ? Merging::none
                                        : by_size(block->box, block->type == BlockType::solid && !block->slope);
    }
    if (std::holds_alternative<SlopeCell>(meaning)) return Merging::sideways;
    const auto* trigger = std::get_if<Trigger>(&meaning);
    return trigger != nullptr ? by_size(trigger->box, true) : Merging::none;
}

}  // namespace foothold
