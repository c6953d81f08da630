#include "formats/grid_reader.hpp"

#include <fmt/core.h>

#include <set>

#include "formats/grid_placer.hpp"
#include "level/text.hpp"

namespace foothold {
namespace {

/// Numbers a legend's meanings from 1, and merges rows of those numbers into rectangles.
class GridCells {
public:
    explicit GridCells(const Legend& legend)
        : merger_([this](std::uint32_t code) { return merging_of(*meanings_[code]); }) {
        for (const auto& [symbol, meaning] : legend) {
            codes_[symbol] = std::holds_alternative<EmptyCell>(meaning) ? 0 : add_meaning(meaning);
        }
    }
    GridCells(const GridCells&) = delete;
    GridCells& operator=(const GridCells&) = delete;
    GridCells(GridCells&&) = delete;
    GridCells& operator=(GridCells&&) = delete;
    ~GridCells() = default;

    std::uint32_t add_meaning(const CellMeaning& meaning) {
        meanings_.push_back(&meaning);
        return static_cast<std::uint32_t>(meanings_.size() - 1);
    }
    [[nodiscard]] std::optional<std::uint32_t> code_of(std::int64_t symbol) const {
        const auto found = codes_.find(symbol);
        return found == codes_.end() ? std::nullopt : std::optional(found->second);
    }
    [[nodiscard]] const CellMeaning& meaning(std::uint32_t code) const { return *meanings_[code]; }

    void add_row(const std::vector<std::uint32_t>& codes) {
        columns_ = std::max(columns_, codes.size());
        ++rows_;
        // One more than the limit is enough for it to be reported.
        if (rects().size() <= max_blocks) merger_.add_row(std::span(codes).first(std::min(codes.size(), longest_row)));
    }
    [[nodiscard]] const std::vector<CellRect>& rects() const { return merger_.rects(); }
    [[nodiscard]] std::size_t columns() const { return columns_; }
    [[nodiscard]] std::size_t rows() const { return rows_; }

    static constexpr std::size_t longest_row = 10'000'000;

private:
    std::vector<const CellMeaning*> meanings_{nullptr};
    std::map<std::int64_t, std::uint32_t> codes_;
    CellMerger merger_;
    std::size_t columns_ = 0;
    std::size_t rows_ = 0;
};

/// Where a row's character is written. In a row with escapes or wide characters, the row's start has to do.
std::uint32_t offset_of_cell(JsonValue row, std::size_t column, bool plain) {
    return row.offset() + (plain ? static_cast<std::uint32_t>(column) + 1 : 0);
}

struct RowSource {
    JsonValue value;
    bool plain;
};

std::string known_characters(const Legend& legend) {
    std::string characters;
    for (const auto& entry : legend) append_character(characters, static_cast<char32_t>(entry.first));
    return characters;
}

std::vector<RowSource> read_rows(JsonValue rows, const Legend& legend, GridCells& grid, Reporter& reporter) {
    std::vector<RowSource> sources;
    std::set<char32_t> unknown;
    std::vector<std::uint32_t> codes;
    for (const JsonValue row : rows) {
        expect_kind(row, JsonKind::text, "each of `rows`", reporter);
        const bool unescaped = row.end_offset() - row.offset() == row.text().size() + 2;
        codes.clear();
        for (std::string_view rest = row.text(); !rest.empty() && codes.size() <= GridCells::longest_row;) {
            const std::string_view from = rest;
            const char32_t character = take_character(rest);
            const std::optional<std::uint32_t> code = grid.code_of(character);
            codes.push_back(code.value_or(0));
            if (code || !unknown.insert(character).second || reporter.full(Severity::warning)) continue;
            reporter.warning(
                offset_of_cell(row, row.text().size() - from.size(), unescaped),
                fmt::format("the grid character {} is unknown, so its cells are empty; add it to `legend`, "
                            "or use one of {}",
                            in_backticks(from.substr(0, from.size() - rest.size())),
                            in_backticks(known_characters(legend))));
        }
        grid.add_row(codes);
        sources.push_back({row, unescaped && codes.size() == row.text().size()});
    }
    return sources;
}

void read_cells(JsonValue list, const std::vector<std::int64_t>& cells, std::size_t columns, GridCells& grid,
                Reporter& reporter) {
    if (cells.size() % columns != 0 && list.complete()) {
        reporter.error(list.offset(),
                       fmt::format("`cells` has {} numbers, which do not fill whole rows of {} `columns`; "
                                   "the last row lacks {}",
                                   cells.size(), columns, columns - cells.size() % columns));
    }
    static const CellMeaning plain_solid = LiveBlock{};
    const std::uint32_t solid = grid.add_meaning(plain_solid);
    std::vector<std::uint32_t> codes;
    for (const std::int64_t number : cells) {
        codes.push_back(grid.code_of(number).value_or(number == 0 ? 0 : solid));
        if (codes.size() < columns) continue;
        grid.add_row(codes);
        codes.clear();
    }
}

std::optional<GridForm> form_of(const Fields& fields) {
    const JsonValue grid = fields.object();
    if (grid.find("rows").has_value() != grid.find("cells").has_value()) {
        if (grid.find("rows")) return GridForm::rows;
        fields.require({"columns"});
        return GridForm::cells;
    }
    if (grid.complete())
        fields.reporter().error(grid.offset(), "`grid` needs either `rows`, or `columns` with `cells`");
    return std::nullopt;
}

}  // namespace

GridResult read_grid(JsonValue grid, const std::vector<std::int64_t>& cells, Level& level, Reporter& reporter) {
    Fields fields(grid, "`grid`", reporter);
    const Length cell = fields.quantity<Length>("cell", size_range).value_or(16_px);
    const auto rows = fields.of_kind("rows", JsonKind::list);
    const auto cell_list = fields.of_kind("cells", JsonKind::list);
    const auto columns = fields.whole_number("columns", 1, GridCells::longest_row);
    const auto own_legend = fields.of_kind("legend", JsonKind::object);
    fields.finish();
    const std::optional<GridForm> form = form_of(fields);
    if (!form) return {};

    Legend legend = form == GridForm::rows ? standard_legend(cell) : Legend{};
    if (own_legend) read_legend(*own_legend, *form, legend, reporter);
    GridCells merged(legend);
    const std::vector<RowSource> sources = rows ? read_rows(*rows, legend, merged, reporter) : std::vector<RowSource>{};
    if (cell_list && columns) read_cells(*cell_list, cells, static_cast<std::size_t>(*columns), merged, reporter);

    const auto longest_side = static_cast<std::int64_t>(std::max(merged.columns(), merged.rows()));
    if (merged.columns() > GridCells::longest_row || longest_side > max_coordinate.units() / cell.units()) {
        reporter.error(grid.offset(), "the `grid` reaches beyond the limit of 10,000,000; use fewer or smaller cells");
        return {};
    }
    GridPlacer placer(cell, level, reporter);
    for (const CellRect& rect : merged.rects()) {
        const std::uint32_t offset =
            rows ? offset_of_cell(sources[rect.row].value, rect.column, sources[rect.row].plain) : grid.offset();
        if (!placer.place(rect, merged.meaning(rect.value), {offset})) return {};
    }
    placer.place_spikes();
    const Rect extent{
        {}, {}, cell * static_cast<std::int64_t>(merged.columns()), cell * static_cast<std::int64_t>(merged.rows())};
    return {merged.columns() > 0 ? std::optional(extent) : std::nullopt, placer.spawn(), placer.spawn_origin()};
}

}  // namespace foothold
