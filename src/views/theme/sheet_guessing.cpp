#include "views/theme/sheet_guessing.hpp"

#include <algorithm>
#include <numeric>

namespace foothold {
namespace {

constexpr int least_frame_side = 8;
/// Looking no further into a tileset keeps a guess quick.
constexpr int searched_side = 1024;
/// The more usual ones come first.
constexpr std::array usual_tile_sides{16, 32, 24, 48, 64, 18, 70, 128, 8};

/// For each line across one axis of a sheet: how many pixels it has, and how many of them touch the line before.
struct Outline {
    std::vector<int> drawn;
    std::vector<int> joined;

    explicit Outline(int lines) : drawn(static_cast<std::size_t>(lines)), joined(drawn) {}

    void add(int line, bool is_joined) {
        ++drawn[static_cast<std::size_t>(line)];
        if (is_joined) ++joined[static_cast<std::size_t>(line)];
    }

    /// Tightly packed frames touch here and there, though `strictness` times less than a line has pixels. Only the
    /// last ones may be blank.
    [[nodiscard]] bool has_period(int period, int strictness) const {
        int cut = 0;
        int frames = 0;
        for (int start = 0; start < std::ssize(drawn); start += period) {
            if (std::reduce(drawn.begin() + start, drawn.begin() + start + period) == 0) continue;
            if (start != frames++ * period) return false;
            cut += joined[static_cast<std::size_t>(start)];
        }
        return frames > 1 && std::int64_t{cut} * strictness * period * frames <=
                                 std::reduce(drawn.begin(), drawn.end(), std::int64_t{0}) * (frames - 1);
    }

    [[nodiscard]] int period() const {
        const auto length = static_cast<int>(drawn.size());
        for (int side = least_frame_side; side < length; ++side) {
            if (length % side == 0 && has_period(side, 12)) return side;
        }
        return length;
    }
};

/// How much of each tile of a sheet is drawn, from 0 to 1. There is nothing beyond its edges.
class TileCover {
public:
    TileCover(const Image& sheet, int tile, int step)
        : columns_((std::min(sheet.width(), searched_side) + step - tile) / step),
          rows_((std::min(sheet.height(), searched_side) + step - tile) / step) {
        for (int at = 0; at < columns_ * rows_; ++at) {
            int drawn = 0;
            for (int pixel = 0; pixel < tile * tile; ++pixel) {
                if (!is_transparent(sheet.at(at % columns_ * step + pixel % tile, at / columns_ * step + pixel / tile)))
                    ++drawn;
            }
            shares_.push_back(1.0 * drawn / (tile * tile));
        }
    }

    [[nodiscard]] int columns() const { return columns_; }
    [[nodiscard]] int rows() const { return rows_; }

    /// How many of the twelve tiles beside the nine are empty, or -1 if the nine are no ground. They are `stride`
    /// apart.
    [[nodiscard]] int isolation(int column, int row, int stride) const {
        const int last = 2 * stride;
        if (share(column + stride, row + stride) < 0.99 || (stride > 1 && share(column + 1, row + stride) > 0))
            return -1;
        int empty = 0;
        for (int along = 0; along <= last; along += stride) {
            for (int across = 0; across <= last; across += stride) {
                if (share(column + along, row + across) < 0.4) return -1;
            }
            for (const int beside : {-1, last + 1})
                empty += (share(column + along, row + beside) < 0.05 ? 1 : 0) +
                         (share(column + beside, row + along) < 0.05 ? 1 : 0);
        }
        return empty;
    }

private:
    [[nodiscard]] double share(int column, int row) const {
        const int at = row * columns_ + column;
        return PixelRect{0, 0, columns_, rows_}.holds({column, row}) ? shares_[static_cast<std::size_t>(at)] : 0;
    }

    int columns_;
    int rows_;
    std::vector<double> shares_;
};

/// How far below the top of `area` its column `x` is first drawn.
int depth_of_column(const Image& sheet, const SheetArea& area, int x) {
    int depth = 0;
    while (depth < area.height && is_transparent(sheet.at(x, area.y + depth))) ++depth;
    return depth;
}

}  // namespace

SheetSize guess_frame_size(const Image& sheet, std::string_view name) {
    if (const auto stated = frame_size_in_name(name, {sheet.width(), sheet.height()})) return *stated;
    Outline columns(sheet.width());
    Outline rows(sheet.height());
    for (int y = 0; y < sheet.height(); ++y) {
        for (int x = 0; x < sheet.width(); ++x) {
            if (is_transparent(sheet.at(x, y))) continue;
            columns.add(x, x > 0 && !is_transparent(sheet.at(x - 1, y)));
            rows.add(y, y > 0 && !is_transparent(sheet.at(x, y - 1)));
        }
    }
    const SheetSize frame{columns.period(), rows.period()};
    // Square frames are so usual in a strip that they need less proof.
    const bool may_be_squares = frame.width >= 3 * frame.height && frame.width % frame.height == 0;
    return may_be_squares && columns.has_period(frame.height, 2) ? SheetSize{frame.height, frame.height} : frame;
}

SheetArea area_of_group(const TileSheet& tiles, TileGroup group, PixelPoint corner) {
    const auto [columns, rows] = tiles_in(group);
    const auto length = [&](int count) { return count * (tiles.tile + tiles.spacing) - tiles.spacing; };
    return {corner.x, corner.y, length(columns), length(rows)};
}

GuessedTiles guess_tiles(const Image& sheet, int tile, int spacing) {
    // Some sheets leave a whole tile empty between their tiles, and may start at any of them.
    const int step = spacing % tile == 0 ? tile : tile + spacing;
    const TileCover cover(sheet, tile, step);
    int best = -1;
    PixelPoint corner;
    for (int row = 0; row < cover.rows(); ++row) {
        for (int column = 0; column < cover.columns(); ++column) {
            const int isolation = cover.isolation(column, row, (tile + spacing) / step);
            if (isolation > best) corner = {column * step, row * step};
            best = std::max(best, isolation);
        }
    }
    GuessedTiles guess{.tiles = {}, .is_island = best == 12};
    guess.tiles.tile = tile;
    guess.tiles.spacing = spacing;
    guess.tiles.groups[TileGroup::block] = area_of_group(guess.tiles, TileGroup::block, corner);
    return guess;
}

GuessedTiles guess_tiles(const Image& sheet, std::string_view name) {
    const auto fills_sheet = [&](int side) {
        return sheet.width() % side == 0 && sheet.height() % side == 0 &&
               std::min(sheet.width(), sheet.height()) >= 3 * side;
    };
    std::vector<int> sides;
    std::ranges::copy_if(usual_tile_sides, std::back_inserter(sides), fills_sheet);
    if (const auto stated = frame_size_in_name(name, {sheet.width(), sheet.height()});
        stated && stated->width == stated->height && stated->width > 1 && fills_sheet(stated->width))
        sides = {stated->width};
    for (const int side : sides) {
        for (const int spacing : {0, side}) {
            if (GuessedTiles guess = guess_tiles(sheet, side, spacing); guess.is_island) return guess;
        }
    }
    return guess_tiles(sheet, sides.empty() ? usual_tile_sides.front() : sides.front(), 0);
}

std::optional<SlopeTiles> slope_in(const Image& sheet, const SheetArea& area, int tile) {
    const int left = depth_of_column(sheet, area, area.x);
    const int right = depth_of_column(sheet, area, area.x + area.width - 1);
    if (std::abs(left - right) < std::max(tile / 4, 1)) return std::nullopt;
    const int rise = std::clamp((std::abs(left - right) + tile / 2) / tile * tile, tile, std::max(area.height, tile));
    return SlopeTiles{.area = {area.x, area.y, area.width, std::min(area.height, rise + tile)},
                      .rise = rise,
                      .high_side = left > right ? Side::right : Side::left};
}

}  // namespace foothold
