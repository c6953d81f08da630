#include "formats/part_readers.hpp"
#include "text/fields.hpp"

namespace foothold {

std::optional<Block> read_plain_block(JsonValue item, std::size_t index) {
    using namespace std::string_view_literals;
    if (!item.is(JsonKind::object) || !item.complete()) return std::nullopt;

    Block block{.box = {}, .origin = {item.offset(), static_cast<std::int32_t>(index)}};
    unsigned sides_read = 0;
    const auto read_side = [&](JsonValue value, unsigned bit, NumberRange range, Length& side) {
        if (!value.is(JsonKind::number) || value.number() < range.least || value.number() > range.most) return;
        side = Length::rounded(value.number());
        sides_read |= bit;
    };
    bool has_type = false;
    for (const JsonValue member : item) {
        const std::string_view key = member.key();
        if (key == "x"sv) read_side(member, 0b0001, coordinate_range, block.box.x);
        if (key == "y"sv) read_side(member, 0b0010, coordinate_range, block.box.y);
        if (key == "width"sv) read_side(member, 0b0100, size_range, block.box.width);
        if (key == "height"sv) read_side(member, 0b1000, size_range, block.box.height);
        if (key != "type"sv) continue;
        const std::optional<BlockType> type = from_name<BlockType>(member.text());
        has_type = type.has_value();
        assign(block.type, type);
    }
    // With a sound member for each key and no other, none is unknown or repeated.
    if (sides_read != 0b1111 || item.size() != (has_type ? 5 : 4)) return std::nullopt;
    if (block.box.right() > max_coordinate || block.box.bottom() > max_coordinate) return std::nullopt;
    return block;
}

}  // namespace foothold
