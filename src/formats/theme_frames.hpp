#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Where the frames of an animation lie in a sheet. Nothing here needs the sheet's pixels, only its size.

namespace foothold {

inline constexpr std::size_t most_sprite_frames = 1024;

struct SheetSize {
    int width = 0;
    int height = 0;
};

struct SheetArea {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    [[nodiscard]] bool lies_within(SheetSize sheet) const {
        return x + width <= sheet.width && y + height <= sheet.height;
    }
    bool operator==(const SheetArea&) const = default;
};

struct SheetFrame {
    SheetArea area;
    /// These say where `area` goes in the whole frame, which is larger if it was trimmed.
    int left = 0;
    int top = 0;
    double seconds = 0.1;
};

/// Frames of one size, which are counted from 0 along each row and then down.
struct FrameGrid {
    /// Without it, the whole sheet is one frame.
    std::optional<SheetSize> frame{};
    /// With either of these the frames start there, and `count` is 1 by default.
    std::optional<int> x{};
    std::optional<int> y{};
    int spacing = 0;
    /// Only this row counts.
    std::optional<int> row{};
    int first = 0;
    std::optional<int> count{};
};

/// It has either frames or a fault, in words for the author.
struct GridFrames {
    std::vector<SheetFrame> frames{};
    std::string fault{};
};

GridFrames cut_into_frames(const FrameGrid& grid, SheetSize sheet);

/// The size that a name such as `Run (52x34).png` states, if frames of that size fill the sheet.
std::optional<SheetSize> frame_size_in_name(std::string_view name, SheetSize sheet);

}  // namespace foothold
