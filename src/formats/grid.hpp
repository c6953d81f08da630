#pragma once

#include <cstdint>
#include <deque>
#include <map>
#include <optional>
#include <string_view>
#include <variant>

#include "formats/part_readers.hpp"
#include "level/cell_merging.hpp"
#include "level/level.hpp"
#include "level/spikes.hpp"
#include "text/json_document.hpp"

namespace foothold {

struct EmptyCell {};
struct SpawnCell {};
struct SpikesCell {};
/// A slope that rises towards its solid neighbour.
struct SlopeCell {};

/// What a character or a number in a grid stands for. A width or height of zero is the cell's.
using CellMeaning = std::variant<EmptyCell, SpawnCell, SpikesCell, SlopeCell, LiveBlock, Trigger, Entity>;

/// By character in `rows`, or by number in `cells`.
using Legend = std::map<std::int64_t, CellMeaning>;

enum class GridForm { rows, cells };

/// How long a `%` bears the player.
inline constexpr Ticks standard_crumble_ticks = 30;

inline constexpr Ratio standard_ice_grip{100};
inline constexpr Speed standard_belt_speed = Speed::whole(60);

/// The characters that need no legend.
Legend standard_legend(Length cell);

/// Adds the entries of a grid's `legend`, over any that `legend` has already.
void read_legend(JsonValue object, GridForm form, const NamedKinds& kinds, Legend& legend, Reporter& reporter);

Merging merging_of(const CellMeaning& meaning);

/// Turns a grid's cells into the parts of a level.
class GridPlacer {
public:
    GridPlacer(Point corner, Length cell, Level& level, Reporter& reporter)
        : corner_(corner), cell_(cell), level_(level), reporter_(reporter) {}

    /// Returns false, having reported it, once the level is past a limit.
    bool place(const CellRect& cells, const CellMeaning& meaning, Origin origin);
    /// Spikes, slopes and what lies in water depend on their neighbours, so they wait until all else is placed.
    void finish();

    [[nodiscard]] std::optional<Point> spawn() const { return spawn_; }
    [[nodiscard]] Origin spawn_origin() const { return spawn_origin_; }

private:
    void place_slopes(const SupportFinder& supports);
    void flood_occupied_cells(const SupportFinder& supports);

    Point corner_;
    Length cell_;
    Level& level_;
    Reporter& reporter_;
    std::optional<Point> spawn_;
    Origin spawn_origin_;
    std::vector<Trigger> spikes_;
    std::vector<LiveBlock> slopes_;
    std::vector<Trigger> waters_;
    /// The cells of entities, spikes, slopes and the spawn, in reading order.
    std::vector<Rect> occupied_;
};

struct GridResult {
    /// All of the grid, with its empty cells.
    std::optional<Rect> extent;
    /// Where its `P` puts the player, and where that is written.
    std::optional<Point> spawn;
    Origin spawn_origin;
};

/// The numbers of a grid's `cells`, which are streamed, and may come before the `columns` that give them a shape.
class CellNumbers {
public:
    /// Returns false, having reported it, if there are too many.
    bool take(JsonValue item, Reporter& reporter);

    [[nodiscard]] const std::deque<std::int64_t>& numbers() const { return numbers_; }
    /// Whether an item was reported, and whether that was for being a row in a list of its own.
    [[nodiscard]] bool faulty() const { return faulty_; }
    [[nodiscard]] bool nested() const { return nested_; }

private:
    std::deque<std::int64_t> numbers_;
    bool faulty_ = false;
    bool nested_ = false;
};

/// Goes on from `offset` by so many cells of a row, past escapes and wide characters, but not past the row's end.
std::uint32_t offset_after_cells(std::string_view source, std::uint32_t offset, std::size_t cells);

/// Adds a grid's parts to a level whose player and lists are read already. `source` is the level's text.
GridResult read_grid(JsonValue grid, const CellNumbers& cells, std::string_view source, const NamedKinds& kinds,
                     Level& level, Reporter& reporter);

}  // namespace foothold
