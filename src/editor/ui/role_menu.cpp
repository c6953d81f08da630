#include "editor/ui/role_menu.hpp"

#include <fmt/format.h>

#include "editor/model/role_tree.hpp"
#include "text/characters.hpp"

namespace foothold::editor {
namespace {

constexpr int role_columns = 3;
constexpr int role_column_width = 72;
constexpr int menu_border = 3;
constexpr int menu_width = role_columns * role_column_width + 2 * menu_border;
constexpr int menu_row = ScrolledRows::row_height;
constexpr std::size_t most_subjects = 6;

}  // namespace

RoleMenu::RoleMenu(const Document& document, std::vector<std::size_t> subjects, std::optional<Point> place,
                   PixelPoint anchor, const EditorLayout& layout)
    : document_(document), subjects_(std::move(subjects)), place_(place) {
    // It leaves the list in view if it was opened from there, and always the lines that quote the rule.
    const PixelRect level = layout.level_area();
    const PixelRect room{0, level.y, place ? layout.width : anchor.x, level.height - 3 * Font::line_height};
    if (subjects_.size() > most_subjects) subjects_.resize(most_subjects);
    most_role_rows_ = std::max(room.height / menu_row - static_cast<int>(subjects_.size()) - 2, 1);
    // It has room for the subject with the most roles, so that it stays put when another is picked.
    int height = list_items({});
    for (const std::size_t entry : subjects_) {
        subject_ = entry;
        height = std::max(height, list_items({}));
    }
    if (!subjects_.empty()) subject_ = subjects_.front();

    constexpr int gap = 6;
    const int x = anchor.x + gap + menu_width <= room.right() ? anchor.x + gap : anchor.x - gap - menu_width;
    area_ = {std::max(x, room.x), std::max(std::min(anchor.y - gap, room.bottom() - height), room.y), menu_width,
             height};
    list_items({area_.x, area_.y});
}

int RoleMenu::list_items(PixelPoint corner) {
    items_.clear();
    const int left = corner.x + menu_border;
    int top = corner.y + menu_border;
    for (const std::size_t entry : subjects_) {
        items_.push_back(
            {.kind = Item::Kind::subject, .area = {left, top, menu_width - 2 * menu_border, menu_row}, .entry = entry});
        top += menu_row;
    }
    const auto cell = [&](int at) {
        return PixelRect{left + at % role_columns * role_column_width, top + at / role_columns * menu_row,
                         role_column_width, menu_row};
    };
    const RoleEntry* const entry = subject_ ? &document_.roles()[*subject_] : nullptr;
    if (entry != nullptr) {
        top += menu_border;
        int count = 0;
        for (const RoleChoice& choice : roles_to_offer(document_, *entry)) {
            if (count < most_role_rows_ * role_columns)
                items_.push_back({.area = cell(count++), .label = choice.label, .role = choice.role});
        }
        top += (count + role_columns - 1) / role_columns * menu_row + menu_border;
    }
    const std::size_t count_above = items_.size();
    if (place_) {
        items_.push_back({.kind = Item::Kind::start, .area = cell(0), .label = "Start here"});
        items_.push_back({.kind = Item::Kind::finish, .area = cell(1), .label = "Finish here"});
    }
    if (entry != nullptr && entry->basis == RoleBasis::said_by_own_file)
        items_.push_back({.area = cell(2), .label = "Take it back"});
    return top + (items_.size() > count_above ? menu_row + menu_border : 0) - corner.y;
}

const RoleMenu::Item* RoleMenu::item_at(PixelPoint point) const {
    const auto found = std::ranges::find_if(items_, [&](const Item& item) { return item.area.holds(point); });
    return found == items_.end() ? nullptr : &*found;
}

bool RoleMenu::choose(Workbench& bench, Item item) {
    switch (item.kind) {
        case Item::Kind::subject:
            subject_ = item.entry;
            list_items({area_.x, area_.y});
            return false;
        case Item::Kind::role: give_role(bench, *subject_, item.role); break;
        case Item::Kind::start: place_landmark(bench, landmark_at(document_, Landmark::Type::start, *place_)); break;
        case Item::Kind::finish: place_landmark(bench, landmark_at(document_, Landmark::Type::finish, *place_)); break;
    }
    return true;
}

std::string RoleMenu::label_of_subject(std::size_t entry) const {
    const RoleEntry& it = document_.roles()[entry];
    if (it.type == RoleEntry::Type::layer) return "Layer " + it.name;
    if (it.type == RoleEntry::Type::object) return "Only " + it.name;
    return it.count > 1 ? fmt::format("{} × {}", it.count, it.name) : it.name;
}

void RoleMenu::draw(const Ui& ui, RoleRowPainter& painter, PixelPoint pointer) const {
    ui.fill(area_, bar_colour);
    ui.outline(area_, ink::dim);
    for (const Item& item : items_) {
        const PixelRect face{item.area.x, item.area.y, item.area.width - 1, item.area.height - 1};
        if (item.kind == Item::Kind::subject) {
            const RoleEntry& entry = document_.roles()[item.entry];
            if (item.area.holds(pointer) || item.entry == subject_) ui.fill(face, hovered_colour);
            if (item.entry == subject_) ui.text("→", {face.x + 1, face.y - 1}, {ink::accent});
            painter.draw(ui, {face.x + 11, face.y, face.width - 11, item.area.height}, entry,
                         label_of_subject(item.entry), entry.basis == RoleBasis::guessed);
            continue;
        }
        const bool is_present = !item.role.empty() && item.role == document_.roles()[*subject_].role;
        ui.fill(face, item.area.holds(pointer) ? hovered_colour : button_colour);
        if (const std::optional<Colour> colour = item.role.empty() ? std::nullopt : colour_of_role(item.role))
            ui.fill({face.x, face.y, 2, face.height}, *colour);
        ui.text(ui.font().shortened(printable(item.label), face.width - 4), {face.x + 4, face.y - 1},
                {is_present ? ink::accent : ink::text});
    }
}

}  // namespace foothold::editor
