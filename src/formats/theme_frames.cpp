#include "formats/theme_frames.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

namespace foothold {
namespace {

/// The last frame may have the spacing after it, or not.
bool frames_fill(int sheet, int frame, int spacing) {
    return (sheet + spacing) % (frame + spacing) == 0 || sheet % (frame + spacing) == 0;
}

std::string nearest_divisors(int sheet, int frame) {
    int below = std::min(frame, sheet);
    int above = below;
    while (sheet % below != 0) --below;
    while (sheet % above != 0) ++above;
    return below == above ? std::to_string(below) : fmt::format("{} or {}", below, above);
}

std::string fault_in_division(SheetSize sheet, SheetSize frame, int spacing) {
    const bool fills_width = frames_fill(sheet.width, frame.width, spacing);
    if (fills_width && frames_fill(sheet.height, frame.height, spacing)) return {};
    const std::string fault = fmt::format("a `frame` of {} by {} px does not divide the sheet, which is {} by {}",
                                          frame.width, frame.height, sheet.width, sheet.height);
    if (spacing > 0) return fault + fmt::format(", with a `spacing` of {}", spacing);
    return fault +
           (fills_width ? "; a height of " + nearest_divisors(sheet.height, frame.height)
                        : "; a width of " + nearest_divisors(sheet.width, frame.width)) +
           " would";
}

}  // namespace

GridFrames cut_into_frames(const FrameGrid& grid, SheetSize sheet) {
    const int left = grid.x.value_or(0);
    const int top = grid.y.value_or(0);
    const bool is_placed = grid.x || grid.y;
    const SheetSize frame = grid.frame.value_or(SheetSize{sheet.width - left, sheet.height - top});
    if (std::min(frame.width, frame.height) <= 0 ||
        (is_placed && !SheetArea{left, top, frame.width, frame.height}.lies_within(sheet)))
        return {.fault = fmt::format("its frame lies beyond the edge of the sheet, which is {} by {} px", sheet.width,
                                     sheet.height)};
    if (std::string fault = fault_in_division(sheet, frame, grid.spacing); !fault.empty() && !is_placed && !grid.count)
        return {.fault = std::move(fault)};

    const int columns = (sheet.width - left + grid.spacing) / (frame.width + grid.spacing);
    const int rows = (sheet.height - top + grid.spacing) / (frame.height + grid.spacing);
    if (grid.row && *grid.row >= rows)
        return {.fault = fmt::format("there is no `row` {}: the sheet has {}, counted from 0", *grid.row, rows)};
    const int available = grid.row ? columns : columns * rows;
    const int count = grid.count.value_or(is_placed && !grid.row ? 1 : std::max(available - grid.first, 1));
    if (grid.first + count > available) {
        return {.fault = fmt::format("frame {} lies beyond the edge: the {} has {}, counted from 0",
                                     grid.first + count - 1, grid.row ? "row" : "sheet", available)};
    }
    if (static_cast<std::size_t>(count) > most_sprite_frames)
        return {.fault = "it is past the limit of 1,024 frames; give a `row` or a `count`"};

    GridFrames cut;
    const int start = grid.row.value_or(0) * columns + grid.first;
    for (int at = start; at < start + count; ++at) {
        cut.frames.push_back({.area = {left + at % columns * (frame.width + grid.spacing),
                                       top + at / columns * (frame.height + grid.spacing), frame.width, frame.height}});
    }
    return cut;
}

std::optional<SheetSize> frame_size_in_name(std::string_view name, SheetSize sheet) {
    for (std::size_t cross = name.find_first_of("xX", 1); cross != std::string_view::npos;
         cross = name.find_first_of("xX", cross + 1)) {
        const std::size_t start = name.find_last_not_of("0123456789", cross - 1) + 1;
        SheetSize size;
        std::from_chars(name.data() + start, name.data() + cross, size.width);
        std::from_chars(name.data() + cross + 1, name.data() + name.size(), size.height);
        if (size.width > 0 && size.height > 0 && sheet.width % size.width == 0 && sheet.height % size.height == 0)
            return size;
    }
    return std::nullopt;
}

}  // namespace foothold
