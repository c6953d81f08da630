#include <charconv>

#include "formats/grid.hpp"
#include "text/characters.hpp"

namespace foothold {
namespace {

std::vector<std::string_view> legend_types() {
    std::vector<std::string_view> types(marker_types.begin(), marker_types.end());
    std::ranges::copy(part_types(), std::back_inserter(types));
    return types;
}

CellMeaning read_meaning(JsonValue entry, const NamedKinds& kinds, Reporter& reporter) {
    if (!entry.is(JsonKind::object)) {
        reporter.error(entry.offset(), "the `legend` entry " + in_backticks(entry.key()) +
                                           R"( must be an object, such as {"type": "hazard"})");
        return EmptyCell{};
    }
    const std::optional<JsonValue> given = entry.find("type");
    const SharedKind kind = kinds.of_part(entry);
    if ((kind && !kind->is_sound) || (given && !check_type(*given, legend_types(), kinds, "", reporter)))
        return EmptyCell{};

    const std::string_view type = given ? given->text() : "";
    Fields fields(entry, "this entry of `legend`", reporter);
    if (std::ranges::count(marker_types, type) == 0) {
        return std::visit([](auto part) -> CellMeaning { return part; },
                          read_any_part(fields, Placement::in_legend, kinds));
    }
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

void read_legend(JsonValue object, GridForm form, const NamedKinds& kinds, Legend& legend, Reporter& reporter) {
    check_unique_keys(object, reporter);
    for (const JsonValue entry : object) {
        CellMeaning meaning = read_meaning(entry, kinds, reporter);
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
        // Each one-way or sloping cell has a top of its own.
        return block->goes_by_cells() ? Merging::none
                                      : by_size(block->box, block->type == BlockType::solid && !block->slope);
    }
    if (std::holds_alternative<SlopeCell>(meaning)) return Merging::sideways;
    const auto* trigger = std::get_if<Trigger>(&meaning);
    return trigger != nullptr ? by_size(trigger->box, true) : Merging::none;
}

}  // namespace foothold
