#include <fmt/format.h>

#include <set>
#include <utility>

#include "formats/grid.hpp"
#include "text/characters.hpp"
#include "text/wording.hpp"

namespace foothold {
namespace {

constexpr std::size_t max_cells = 50'000'000;
constexpr NumberRange cell_number_range{-1e15, 1e15, true};
/// With more rectangles than this, one of the limits on parts is sure to be reported.
constexpr std::size_t most_rects = max_blocks + 3 * max_other_parts + 1;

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
        if (rects().size() <= most_rects) merger_.add_row(std::span(codes).first(std::min(codes.size(), longest_row)));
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

/// Finds where a row's character is written. Asked in reading order, it needs one pass.
class CellLocator {
public:
    explicit CellLocator(std::string_view source) : source_(source) {}

    std::uint32_t offset_of(JsonValue row, std::size_t column) {
        if (offset_ == 0 || row.offset() != row_offset_ || column < column_) {
            row_offset_ = row.offset();
            offset_ = row_offset_ + 1;
            column_ = 0;
        }
        offset_ = offset_after_cells(source_, offset_, column - std::exchange(column_, column));
        return offset_;
    }

private:
    std::string_view source_;
    std::uint32_t row_offset_ = 0;
    std::size_t column_ = 0;
    std::uint32_t offset_ = 0;
};

std::string known_characters(const Legend& legend) {
    std::string characters;
    constexpr std::size_t more_than_a_message_shows = 256;
    for (auto entry = legend.begin(); entry != legend.end() && characters.size() < more_than_a_message_shows; ++entry) {
        append_character(characters, static_cast<char32_t>(entry->first));
    }
    return characters;
}

std::string describe_unknown(char32_t character, const Legend& legend) {
    std::string shown;
    append_character(shown, character);
    const std::string capital(1, static_cast<char>(character - 'a' + 'A'));
    const bool has_capital = character >= 'a' && character <= 'z' && legend.contains(capital.front());
    return fmt::format("the grid character {} is unknown, so its cells are empty; add it to `legend`, or use {}",
                       in_backticks(shown),
                       has_capital ? in_backticks(capital) : "one of " + in_backticks(known_characters(legend)));
}

std::vector<JsonValue> read_rows(JsonValue list, const Legend& legend, CellLocator& locator, GridCells& grid,
                                 Reporter& reporter) {
    std::vector<JsonValue> rows;
    std::set<char32_t> unknown;
    std::vector<std::uint32_t> codes;
    for (const JsonValue row : list) {
        if (row.is(JsonKind::list)) {
            reporter.error(
                row.offset(),
                R"(each of `rows` must be text, such as "#..#"; for numbers, use `columns` with one flat list of `cells`)");
            break;
        }
        expect_kind(row, JsonKind::text, "each of `rows`", reporter);
        codes.clear();
        for (std::string_view rest = row.text(); !rest.empty() && codes.size() <= GridCells::longest_row;) {
            const char32_t character = take_character(rest);
            const std::optional<std::uint32_t> code = grid.code_of(character);
            if (!code && unknown.insert(character).second && !reporter.full(Severity::warning)) {
                reporter.warning(locator.offset_of(row, codes.size()), describe_unknown(character, legend));
            }
            codes.push_back(code.value_or(0));
        }
        grid.add_row(codes);
        rows.push_back(row);
    }
    return rows;
}

void read_cells(JsonValue list, const std::deque<std::int64_t>& cells, std::size_t columns, GridCells& grid,
                Reporter& reporter) {
    if (cells.size() % columns != 0) {
        reporter.error(list.offset(),
                       fmt::format("`cells` has {} numbers, which do not fill whole rows of {} `columns`; "
                                   "the last row lacks {}, so add them or mend `columns`",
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
    const std::optional<JsonValue> rows = grid.find("rows");
    if (rows.has_value() == grid.find("cells").has_value()) {
        fields.reporter().error(
            rows ? rows->key_offset() : grid.offset(),
            rows ? "`grid` has both `rows` and `cells`; remove one (`columns` alone gives `cells` their shape)"
                 : "`grid` needs either `rows`, or `columns` with `cells`");
        return std::nullopt;
    }
    if (!rows) {
        fields.require({"columns"});
        return GridForm::cells;
    }
    if (const auto columns = grid.find("columns")) {
        fields.reporter().warning(columns->key_offset(), "`columns` does nothing without `cells`; remove it");
    }
    return GridForm::rows;
}

}  // namespace

std::uint32_t offset_after_cells(std::string_view source, std::uint32_t offset, std::size_t cells) {
    std::string_view rest = source.substr(offset);
    for (; cells > 0 && !rest.empty() && !rest.starts_with('"'); --cells) {
        if (rest.starts_with("\\u")) {
            // The escapes from D800 to DBFF begin a pair.
            const std::string digits = lower_case(rest.substr(2, 2));
            rest.remove_prefix(std::min<std::size_t>(digits >= "d8" && digits <= "db" ? 12 : 6, rest.size()));
        } else {
            if (rest.starts_with('\\')) rest.remove_prefix(1);
            take_character(rest);
        }
    }
    return static_cast<std::uint32_t>(source.size() - rest.size());
}

bool CellNumbers::take(JsonValue item, Reporter& reporter) {
    if (numbers_.size() == max_cells) {
        reporter.error(item.offset(), "`cells` has more than the limit of 50,000,000 numbers; use larger cells");
        return false;
    }
    std::optional<double> number;
    if (!item.is(JsonKind::list)) {
        number = read_number(item, "each of `cells`", cell_number_range, reporter);
    } else if (!std::exchange(nested_, true)) {
        reporter.error(
            item.offset(),
            fmt::format(
                R"(`cells` must be one flat list of numbers; remove the `[ ]` round each row, and give "columns": {})",
                item.size()));
    }
    faulty_ = faulty_ || !number;
    numbers_.push_back(static_cast<std::int64_t>(number.value_or(0)));
    return true;
}

GridResult read_grid(JsonValue grid, const CellNumbers& cells, std::string_view source, const NamedKinds& kinds,
                     Level& level, Reporter& reporter) {
    Fields fields(grid, "`grid`", reporter);
    const Length cell = fields.quantity<Length>("cell", size_range).value_or(16_px);
    const Point corner{fields.quantity<Length>("x", coordinate_range).value_or(Length{}),
                       fields.quantity<Length>("y", coordinate_range).value_or(Length{})};
    const auto row_list = fields.of_kind("rows", JsonKind::list);
    const auto cell_list = fields.of_kind("cells", JsonKind::list);
    const auto columns = fields.whole_number("columns", 1, GridCells::longest_row);
    const auto own_legend = fields.of_kind("legend", JsonKind::object);
    fields.finish();
    // The part that a syntax error hid may be the legend that explains the rest.
    if (!grid.complete() || cells.nested()) return {};
    const std::optional<GridForm> form = form_of(fields);
    if (!form) return {};

    Legend legend = form == GridForm::rows ? standard_legend(cell) : Legend{};
    if (own_legend) read_legend(*own_legend, *form, kinds, legend, reporter);
    GridCells merged(legend);
    CellLocator locator(source);
    const auto rows = row_list ? read_rows(*row_list, legend, locator, merged, reporter) : std::vector<JsonValue>{};
    if (cell_list && columns)
        read_cells(*cell_list, cells.numbers(), static_cast<std::size_t>(*columns), merged, reporter);

    const auto fits = [&](std::size_t count, Length start) {
        return std::cmp_less_equal(count, (max_coordinate - start).units() / cell.units());
    };
    if (merged.columns() > GridCells::longest_row || !fits(merged.columns(), corner.x) ||
        !fits(merged.rows(), corner.y)) {
        reporter.error(grid.offset(), "the `grid` reaches beyond the limit of 10,000,000; use fewer or smaller cells");
        return {};
    }
    GridPlacer placer(corner, cell, level, reporter);
    for (const CellRect& rect : merged.rects()) {
        const std::uint32_t offset = row_list ? locator.offset_of(rows[rect.row], rect.column) : grid.offset();
        if (!placer.place(rect, merged.meaning(rect.value), {offset})) return {};
    }
    placer.finish();
    const Rect extent{corner.x, corner.y, cell * static_cast<std::int64_t>(merged.columns()),
                      cell * static_cast<std::int64_t>(merged.rows())};
    Rect row_box{corner.x, corner.y, extent.width, cell};
    for (const JsonValue row : rows) {
        level.grid_rows.push_back({row_box, {row.offset() + 1}});
        row_box.y += cell;
    }
    return {merged.columns() > 0 ? std::optional(extent) : std::nullopt, placer.spawn(), placer.spawn_origin()};
}

}  // namespace foothold
