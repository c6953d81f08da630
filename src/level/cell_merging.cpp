#include "level/cell_merging.hpp"

namespace foothold {

void CellMerger::add_row(std::span<const std::uint32_t> cells) {
    std::vector<std::size_t> still_growing;
    auto above = growing_.begin();
    for (std::uint32_t column = 0, end = 0; column < cells.size(); column = end) {
        const std::uint32_t value = cells[column];
        end = column + 1;
        if (value == 0) continue;
        const Merging merging = merging_(value);
        while (merging != Merging::none && end < cells.size() && cells[end] == value) ++end;

        while (above != growing_.end() && rects_[*above].column < column) ++above;
        if (above != growing_.end() && rects_[*above].column == column && rects_[*above].columns == end - column &&
            rects_[*above].value == value) {
            ++rects_[*above].rows;
            still_growing.push_back(*above);
        } else {
            if (merging == Merging::both_ways) still_growing.push_back(rects_.size());
            rects_.push_back({column, row_, end - column, 1, value});
        }
    }
    growing_ = std::move(still_growing);
    ++row_;
}

}  // namespace foothold
