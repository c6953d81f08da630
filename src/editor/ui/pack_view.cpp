#include "editor/ui/pack_view.hpp"

#include <fmt/format.h>

#include "editor/ui/edited_file.hpp"
#include "editor/ui/editor_camera.hpp"
#include "editor/ui/folders.hpp"
#include "editor/ui/markings.hpp"
#include "editor/ui/panels.hpp"
#include "editor/ui/screens.hpp"
#include "game/disk.hpp"

namespace foothold::editor {
namespace {

constexpr int pack_bar_height = 32;
constexpr int game_bar_height = 17;

}  // namespace

LevelRequest PackView::level(std::size_t index) const {
    return follow_reference({pack_.file()}, pack_.entries().at(index).path, disk());
}

void PackView::refresh(std::size_t selected) {
    const Ui ui = editor_ui(art_);
    const std::vector<PackEntry>& entries = pack_.entries();
    list_.clear();
    int selected_row = 0;
    for (std::size_t index = 0; index < entries.size(); ++index) {
        if (entries[index].world) list_.push_back({index, true});
        if (index == selected) selected_row = static_cast<int>(list_.size());
        list_.push_back({index});
    }
    rows_.area = {0, pack_bar_height, std::min(ui.width() * 2 / 5, 260), game_bar().y - pack_bar_height};
    rows_.count = static_cast<int>(list_.size());
    rows_.scroll(0);

    if (summaries_watcher_.poll()) {
        summaries_.clear();
        summaries_watcher_ = {};
    }
    selected_ = selected;
    const std::pair wanted(pack_.json().text(), selected < entries.size() ? entries[selected].path : "");
    if (std::exchange(pictured_, wanted) != wanted) {
        rows_.show(selected_row - 1);
        rows_.show(selected_row);
        load_selected();
    } else if (watcher_.poll()) {
        load_selected();
    }
    if (live_) live_->follow(*document_);
}

void PackView::load_selected() {
    live_.reset();
    document_.reset();
    art_.set_usual(theme_around(pack_.file()));
    if (selected_ >= pack_.entries().size()) return;
    const LevelRequest request = level(selected_);
    const LoadedLevel loaded = load_level(request, disk());
    watcher_.watch(loaded.files);
    try {
        document_.emplace(open_document({file_to_edit(request, loaded)}));
        live_.emplace(art_);
    } catch (const std::runtime_error&) {
        document_.reset();
    }
}

const PackView::Summary& PackView::summary_of(std::size_t index) {
    const auto [known, is_new] = summaries_.try_emplace(pack_.entries()[index].path);
    if (is_new) {
        const LevelRequest request = level(index);
        const LoadedLevel read = load_level(request, disk());
        for (const std::filesystem::path& file : read.files) summaries_watcher_.add(file);
        const std::optional<Level>& loaded = read.level;
        known->second = {loaded && !loaded->name.empty() ? loaded->name : to_utf8(request.file.stem()),
                         loaded                      ? ""
                         : file_exists(request.file) ? "has errors"
                                                     : "missing"};
    }
    return known->second;
}

PixelRect PackView::game_bar() const {
    const Ui ui = editor_ui(art_);
    return {0, help_bar_of(0, ui.height()).y - game_bar_height, ui.width() + 1, game_bar_height};
}

PixelRect PackView::area_of(const PackButton& button) const {
    const Ui ui = editor_ui(art_);
    const auto width = [&](const PackButton& it) { return it.bar == button.bar ? ui.font().width(it.label) + 11 : 0; };
    const bool is_at_right = button.bar == PackButton::Bar::settings || button.bar == PackButton::Bar::contents;
    int x = is_at_right ? ui.width() - 1 : 2;
    for (const PackButton& other : buttons_) {
        if (is_at_right && &other >= &button) x -= width(other);
        if (!is_at_right && &other < &button) x += width(other);
    }
    const std::array tops{1, 16, 16, game_bar().y + 2};
    return {x, tops.at(static_cast<std::size_t>(button.bar)), width(button) - 1, 13};
}

const PackButton* PackView::button_at(PixelPoint point) const {
    const auto found = std::ranges::find_if(buttons_, [&](const PackButton& it) { return area_of(it).holds(point); });
    return found == buttons_.end() ? nullptr : &*found;
}

std::optional<std::size_t> PackView::level_at(PixelPoint point) const {
    const std::optional<int> row = rows_.row_at(point);
    return row ? std::optional(list_[static_cast<std::size_t>(*row)].level) : std::nullopt;
}

PixelRect PackView::picture_area() const {
    return {rows_.area.right(), rows_.area.y, editor_ui(art_).width() - rows_.area.right(), rows_.area.height};
}

void PackView::draw_picture(const Ui& ui, double seconds) {
    const PixelRect area = picture_area();
    art_.canvas().fill(art_.canvas().area(), void_colour);
    int top = area.y + Font::line_height + 5;
    if (live_) {
        EditorCamera camera;
        camera.frame(document_->level().bounds, ui.to_canvas(area), 0, {});
        live_->draw(camera.viewport(art_.canvas().area()), seconds);
        live_->draw_verdict(ui, area);
    } else if (selected_ < pack_.entries().size()) {
        top = draw_message(ui, area, "This level cannot be shown. Enter opens it, and says why.", ink::bad, top);
    } else if (!file_exists(pack_.file())) {
        top = draw_message(
            ui, area, "This folder has no pack.json yet. New or Add gives the game its first level, and writes one.",
            ink::text, top);
    }
    for (const Diagnostic& diagnostic :
         std::span(pack_.diagnostics()).first(std::min<std::size_t>(pack_.diagnostics().size(), 3))) {
        top = draw_message(ui, area,
                           fmt::format("{}, line {}: {}", to_utf8(path_from_utf8(diagnostic.file).filename()),
                                       diagnostic.line, diagnostic.message),
                           colour_of(diagnostic), top);
    }
    if (const Notice& notice = pack_.notice(); !notice.text.empty())
        draw_message(ui, area, notice.text, notice.is_problem ? ink::bad : ink::good, top);
}

void PackView::draw_list(const Ui& ui, PixelPoint pointer, std::optional<std::size_t> drop) {
    ui.fill(rows_.area, ink::dark);
    for (int row = rows_.first; row < rows_.end(); ++row) {
        const auto [index, is_world] = list_[static_cast<std::size_t>(row)];
        const PackEntry& entry = pack_.entries()[index];
        const PixelRect area = rows_.area_of(row);
        if (is_world) {
            draw_row(ui, area, *entry.world, "world", room_colour);
            continue;
        }
        if (index == selected_ || area.holds(pointer))
            ui.fill(area, index == selected_ ? hovered_colour : button_colour);
        const auto& [name, problem] = summary_of(index);
        ui.text(std::to_string(index + 1), {area.x + 18, area.y - 1}, {ink::dim, Align::right});
        draw_row(ui, {area.x + 21, area.y, area.width - 21, area.height}, name,
                 !problem.empty()      ? problem
                 : entry.price.empty() ? entry.path
                                       : "bonus: " + entry.price + " coins",
                 !problem.empty()     ? ink::bad
                 : index == selected_ ? ink::accent
                                      : ink::text);
        if (drop == index && index != selected_)
            ui.fill({area.x, index < selected_ ? area.y : area.bottom() - 1, area.width, 1}, ink::accent);
    }
    rows_.draw_scroll_bar(ui);
}

void PackView::draw(PixelPoint pointer, std::optional<std::size_t> drop, double seconds) {
    const Ui ui = editor_ui(art_);
    draw_picture(ui, seconds);
    draw_list(ui, pointer, drop);
    ui.fill({0, 0, ui.width() + 1, pack_bar_height}, bar_colour);
    ui.fill(game_bar(), bar_colour);
    int title_end = ui.width();
    int path_start = 0;
    for (const PackButton& button : buttons_) {
        draw_button(ui, area_of(button), button.label, area_of(button).holds(pointer),
                    button.bar == PackButton::Bar::game ? ink::accent : ink::text);
        if (button.bar == PackButton::Bar::settings) title_end = std::min(title_end, area_of(button).x);
        if (button.bar == PackButton::Bar::game) path_start = area_of(button).right() + 6;
    }
    ui.text(end_of_path(ui.font(), to_utf8(pack_.file().parent_path()), ui.width() - path_start - 4),
            {ui.width() - 4, game_bar().y + 1}, {ink::dim, Align::right});
    const std::string name = pack_text(pack_.json(), "name");
    draw_row(ui, {1, 1, title_end, 13}, name.empty() ? "A game with no name" : name, "", ink::accent);
    const PackButton* hovered = button_at(pointer);
    draw_help_bar(
        ui,
        hovered != nullptr ? hovered->hint : "The game's levels in playing order. Each change here is saved at once.",
        "Enter or double click: edit   Drag or Ctrl+↑ ↓: reorder   F2: try   Ctrl+Z: undo   Ctrl+Q: quit");
}

}  // namespace foothold::editor
