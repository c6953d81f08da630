#include "level/pockets.hpp"

#include <algorithm>

namespace foothold {
namespace {

constexpr std::uint32_t unvisited = 0;
constexpr std::uint32_t in_wall = 1;
constexpr std::int64_t most_cells_a_side = 1024;

}  // namespace

Pockets::Pockets(const Level& level, Length tile)
    : bounds_(level.bounds),
      cell_(std::max(tile / 2, std::max(bounds_.width, bounds_.height) / most_cells_a_side)),
      columns_(static_cast<std::size_t>((bounds_.width - one_unit).units() / cell_.units()) + 1),
      rows_(static_cast<std::size_t>((bounds_.height - one_unit).units() / cell_.units()) + 1),
      pockets_(columns_ * rows_, unvisited),
      worth_(in_wall + 1) {
    for (const Block& block : level.blocks) {
        if (block.type != BlockType::solid || !overlaps(block.box, bounds_)) continue;
        const std::size_t first = cell_at(block.box.position());
        const std::size_t last = cell_at({block.box.right() - one_unit, block.box.bottom() - one_unit});
        for (std::size_t start = first; start <= last; start += columns_) {
            std::fill_n(&pockets_[start], last % columns_ - first % columns_ + 1, in_wall);
        }
    }
    for (std::size_t at = 0; at < pockets_.size(); ++at) {
        if (pockets_[at] != unvisited) continue;
        flood(at, static_cast<std::uint32_t>(worth_.size()));
        worth_.push_back(0);
    }
}

bool Pockets::is_open(Point place) const { return pockets_[cell_at(place)] != in_wall; }

std::int64_t Pockets::worth_at(Point place) const { return is_open(place) ? worth_[pockets_[cell_at(place)]] : 0; }

std::size_t Pockets::cell_at(Point place) const {
    const auto index = [&](Length distance, std::size_t count) {
        return std::min(static_cast<std::size_t>(std::max(distance, Length{}).units() / cell_.units()), count - 1);
    };
    return index(place.y - bounds_.y, rows_) * columns_ + index(place.x - bounds_.x, columns_);
}

void Pockets::flood(std::size_t start, std::uint32_t pocket) {
    std::vector<std::size_t> frontier;
    const auto enter = [&](std::size_t at) {
        if (pockets_[at] != unvisited) return;
        pockets_[at] = pocket;
        frontier.push_back(at);
    };
    enter(start);
    while (!frontier.empty()) {
        const std::size_t at = frontier.back();
        frontier.pop_back();
        if (at % columns_ > 0) enter(at - 1);
        if (at % columns_ + 1 < columns_) enter(at + 1);
        if (at >= columns_) enter(at - columns_);
        if (at + columns_ < pockets_.size()) enter(at + columns_);
    }
}

}  // namespace foothold
