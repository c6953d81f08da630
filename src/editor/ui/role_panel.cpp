#include "editor/ui/role_panel.hpp"

#include "editor/ui/markings.hpp"

namespace foothold::editor {
namespace {

constexpr int role_heading_height = 14;
constexpr int fit_button_width = 24;
constexpr int role_indent = 5;
constexpr int fold_width = 10;

}  // namespace

void RolePanel::place(const PixelRect& area) {
    area_ = area;
    list_.area = {area.x, area.y + role_heading_height, area.width, std::max(area.height - role_heading_height, 0)};
    if (std::exchange(revision_, document_.revision()) != document_.revision()) list_rows();
    if (is_open()) list_.scroll(0);
}

void RolePanel::list_rows() {
    rows_ = tree_.rows(roles());
    list_.count = static_cast<int>(rows_.size());
    list_.scroll(0);
}

PixelRect RolePanel::heading() const {
    return {area_.x, area_.y, area_.width, std::min(area_.height, role_heading_height)};
}

PixelRect RolePanel::fit_button() const {
    return {area_.right() - fit_button_width - 16, area_.y + 1, fit_button_width, role_heading_height - 2};
}

int RolePanel::name_starts(std::size_t entry) const {
    return area_.x + 2 + depth_of(roles(), entry) * role_indent + fold_width;
}

RolePanel::Spot RolePanel::spot_at(PixelPoint point) const {
    if (heading().holds(point)) return {fit_button().holds(point) ? Spot::Kind::fit : Spot::Kind::heading};
    const std::optional<int> row = is_open() ? list_.row_at(point) : std::nullopt;
    if (!row) return {};
    const std::size_t entry = rows_[static_cast<std::size_t>(*row)];
    return {has_children(roles(), entry) && point.x < name_starts(entry) ? Spot::Kind::fold : Spot::Kind::entry, entry};
}

void RolePanel::toggle(std::size_t entry) {
    tree_.toggle(roles(), entry);
    list_rows();
}

void RolePanel::reveal(std::size_t entry) {
    tree_.reveal(roles(), entry);
    list_rows();
    const auto row_of = [&](std::size_t it) { return static_cast<int>(std::ranges::find(rows_, it) - rows_.begin()); };
    // What it is in is shown as well, if there is room for both.
    list_.show(row_of(roles()[entry].parent.value_or(entry)));
    list_.show(row_of(entry));
}

void RolePanel::draw(const Ui& ui, RoleRowPainter& painter, Spot hovered, std::optional<std::size_t> lit,
                     bool is_fitting) const {
    if (area_.height < role_heading_height) return;
    ui.fill(area_, bar_colour);
    ui.fill(heading(), hovered.kind == Spot::Kind::heading ? hovered_colour : ink::dark);
    ui.text("Roles", {area_.x + 5, area_.y}, {ink::accent});
    if (is_open()) ui.text("? is a guess", {area_.x + 40, area_.y}, {warning_colour});
    ui.text(is_open() ? "↑" : "↓", {area_.right() - 4, area_.y}, {ink::dim, Align::right});
    draw_button(ui, fit_button(), is_fitting ? "…" : "Fit", hovered.kind == Spot::Kind::fit);
    if (!is_open()) return;

    for (int row = list_.first; row < list_.end(); ++row) {
        const std::size_t entry = rows_[static_cast<std::size_t>(row)];
        const PixelRect area = list_.area_of(row);
        const bool is_unfolded = tree_.is_unfolded(roles(), entry);
        const int left = name_starts(entry);
        if (lit == entry || !roles()[entry].parent)
            ui.fill({area.x, area.y, area.width, area.height - 1}, lit == entry ? hovered_colour : button_colour);
        if (has_children(roles(), entry)) {
            const bool is_hovered = hovered.kind == Spot::Kind::fold && hovered.entry == entry;
            ui.text(is_unfolded ? "↓" : "→", {left - fold_width, area.y - 1}, {is_hovered ? ink::accent : ink::dim});
        }
        // A folded entry speaks for all that is in it.
        const bool is_guess = is_unfolded ? roles()[entry].basis == RoleBasis::guessed : holds_a_guess(roles(), entry);
        painter.draw(ui, {left, area.y, area.right() - 3 - left, area.height}, roles()[entry], roles()[entry].name,
                     is_guess);
    }
    list_.draw_scroll_bar(ui);
}

}  // namespace foothold::editor
