#include <fmt/format.h>

#include <cmath>

#include "game/disk.hpp"
#include "game/editions.hpp"
#include "game/input/menu_mouse.hpp"
#include "game/screens/navigation.hpp"
#include "views/ui/map_view.hpp"

namespace foothold {
namespace {

constexpr std::size_t stops_per_row = 8;
constexpr std::size_t rows_per_page = 3;

/// A world, or as much of one as fits across the window.
struct MapRow {
    std::size_t first = 0;
    std::size_t end = 0;
    const PackWorld* world = nullptr;
};

std::vector<MapRow> rows_of(const Pack& pack, std::size_t most_stops) {
    std::vector<MapRow> rows;
    auto next = pack.about.worlds.begin();
    for (std::size_t at = 0; at < pack.levels.size(); ++at) {
        const PackWorld* starts = nullptr;
        while (next != pack.about.worlds.end() && next->first == at) starts = &*next++;
        if (rows.empty() || starts != nullptr || at - rows.back().first == most_stops) rows.push_back({at, at, starts});
        ++rows.back().end;
    }
    return rows;
}

class LevelMenuScreen final : public Screen {
public:
    LevelMenuScreen(Game& game, Pack pack, SessionOptions first_play)
        : game_(game), pack_(std::move(pack)), first_play_(std::move(first_play)) {
        const Texture* const picture = game.art().picture(pack_.path_of(pack_.about.map));
        if (picture != nullptr) middle_ = picture->whole().centre();
        rows_ = rows_of(pack_, middle_ ? pack_.levels.size() : stops_per_row);
        const std::size_t next = pack_.first_unfinished(game.profile());
        select(next < pack_.levels.size() ? next : 0);
    }

    bool on_event(const SDL_Event& event) override {
        const std::optional<Command> command =
            mouse_.on_event(event, game_.window(), [this](std::size_t level) { move_to(level); });
        if (command) on_command(*command);
        return false;
    }

    void on_command(Command command) override {
        const std::size_t count = pack_.levels.size();
        switch (command) {
            case Command::left: return move_to((selected_ + count - 1) % count);
            case Command::right: return move_to((selected_ + 1) % count);
            case Command::up:
            case Command::down: return change_row(command == Command::down);
            case Command::confirm: return choose(pack_.levels[selected_]);
            case Command::hint: return earlier_ ? choose(*earlier_) : void();
            case Command::back:
            case Command::pause: game_.audio().play("menu_back"); return game_.pop();
            case Command::interrupt:
            case Command::restart: return;
        }
    }

    void update(Duration elapsed, bool /*on_top*/) override { walk_ = std::min(walk_ + in_seconds(elapsed) * 5, 1.0); }

    void draw(bool /*covered*/) override {
        const Ui ui(game_.art(), middle_ ? Theme{} : theme_);
        const Texture* const picture = middle_ ? game_.art().picture(pack_.path_of(pack_.about.map)) : nullptr;
        if (picture == nullptr) game_.art().backdrop(theme_).draw(game_.seconds() * 30, 0, game_.seconds());
        ui.dim(picture != nullptr ? 1 : 0.3);
        if (picture != nullptr) {
            const PixelRect whole = picture->whole();
            game_.art().canvas().draw(
                *picture, whole,
                ui.to_canvas({ui.width() / 2 - middle_->x, ui.height() / 2 - middle_->y, whole.width, whole.height}));
        } else {
            const std::size_t pages = (rows_.size() + rows_per_page - 1) / rows_per_page;
            ui.text(ui.font().shortened(pack_.about.name.empty() ? "Levels" : pack_.about.name, 170) +
                        (pages > 1 ? fmt::format("  {}/{}", page_of(selected_) + 1, pages) : ""),
                    {ui.width() / 2, ui.height() / 2 - 126}, {ink::accent, Align::centre, 2});
        }
        const PixelPoint to = place_of(selected_);
        draw_map(ui, page_,
                 {static_cast<int>(std::lround(std::lerp(walk_from_.x, to.x, walk_))),
                  static_cast<int>(std::lround(std::lerp(walk_from_.y, to.y, walk_)))},
                 to.x < walk_from_.x ? -1 : 1, game_.seconds());
        draw_level_card(ui, card_, keys_hint() + earlier_hint());
        mouse_.set_hotspots(hotspots(ui));
    }

private:
    [[nodiscard]] std::vector<Hotspot> hotspots(const Ui& ui) const {
        const std::size_t first = middle_ ? 0 : rows_[page_of(selected_) * rows_per_page].first;
        std::vector<Hotspot> found;
        found.reserve(page_.stops.size());
        for (const MapStop& stop : page_.stops) found.push_back({area_of_stop(ui, stop), first + found.size()});
        return found;
    }

    [[nodiscard]] std::size_t row_of(std::size_t level) const {
        return static_cast<std::size_t>(std::ranges::upper_bound(rows_, level, {}, &MapRow::end) - rows_.begin());
    }
    [[nodiscard]] std::size_t page_of(std::size_t level) const { return middle_ ? 0 : row_of(level) / rows_per_page; }

    [[nodiscard]] PixelPoint place_of(std::size_t level) const {
        if (middle_) return {pack_.about.stops[level].x - middle_->x, pack_.about.stops[level].y - middle_->y};
        const MapRow& row = rows_[row_of(level)];
        const auto column = static_cast<int>(level - row.first);
        const auto rows = static_cast<int>(std::min(rows_.size(), rows_per_page));
        return {(column * 2 + 1 - static_cast<int>(row.end - row.first)) * 25,
                (static_cast<int>(row_of(level) % rows_per_page) * 2 + 1 - rows) * 32 + column % 2 * 5};
    }

    /// Only the page on show is looked up, so a large pack opens at once.
    void turn_to(std::size_t page) {
        page_ = {};
        for (const MapRow& row : rows_) {
            if (page_of(row.first) != page) continue;
            if (const PackWorld* world = row.world) {
                const PixelPoint above{middle_ ? place_of(row.first).x : 0, place_of(row.first).y - 38};
                page_.names.emplace_back(world->name, middle_ && world->spot ? PixelPoint{world->spot->x - middle_->x,
                                                                                          world->spot->y - middle_->y}
                                                                             : above);
            }
            for (std::size_t level = row.first; level < row.end; ++level)
                page_.stops.push_back(stop_for(level, middle_ ? 0 : row.first));
        }
    }

    /// Its trail comes from the level on the way before it, back as far as `first`.
    [[nodiscard]] MapStop stop_for(std::size_t level, std::size_t first) const {
        const LevelRequest& request = pack_.levels[level];
        MapStop stop{.at = place_of(level), .is_bonus = pack_.price_of(level) > 0};
        if (!middle_) stop.number = std::to_string(level + 1);
        if (!pack_.is_open(level, game_.profile())) stop.state = MapStop::State::locked;
        if (game_.profile().has_finished(request)) stop.state = MapStop::State::finished;
        for (std::size_t before = level; before-- > first && !stop.from;) {
            if (pack_.price_of(before) == 0) stop.from = place_of(before);
        }
        const std::optional<LevelRecord> record = game_.profile().record_of(request);
        if (pack_.about.hud.timer && record && record->best_ticks && file_exists(record_file_of(request))) {
            if (const std::optional<Level> loaded = load_level(request, disk()).level)
                stop.medal = medal_for(record->best_ticks, solver_ticks(request, *loaded));
        }
        return stop;
    }

    [[nodiscard]] std::optional<Ticks> solver_ticks(const LevelRequest& request, const Level& level) const {
        if (!file_exists(record_file_of(request))) return std::nullopt;
        const std::optional<Replay> record =
            fitting_record(request, World(level), game_.doors().dead_ends(level, request));
        return record ? std::optional(record->outcome->ticks) : std::nullopt;
    }

    void select(std::size_t index) {
        const bool turns_page = page_.stops.empty() || page_of(index) != page_of(selected_);
        walk_from_ = place_of(turns_page ? index : selected_);
        walk_ = 0;
        selected_ = index;
        if (turns_page) turn_to(page_of(index));

        const LevelRequest& request = pack_.levels[index];
        const std::optional<Level> level = load_level(request, disk()).level;
        card_ = {.name = to_utf8(request.file.stem()),
                 .record = game_.profile().record_of(request),
                 .obstacle = why_closed(index),
                 .shows_times = pack_.about.hud.timer};
        has_run_ = game_.runs().has_run(pack_, request);
        earlier_ = game_.profile().finished_edition_of(request);
        is_broken_ = !level;
        if (!level) return void(card_.obstacle = "This level has errors");
        if (!level->name.empty()) card_.name = level->name;
        card_.total_coins = pack_.about.hud.coins ? coin_count(*level) : 0;
        card_.total_secrets = secret_count(*level);
        card_.solver_ticks = solver_ticks(request, *level);
        theme_ = level->theme;
        game_.art().make_room();
    }

    [[nodiscard]] std::string why_closed(std::size_t index) const {
        if (pack_.is_open(index, game_.profile())) return {};
        const int held = pack_.price_of(index) > 0 ? pack_.coins_held(game_.profile()) : 0;
        if (held < pack_.price_of(index)) return price_notice(pack_.price_of(index), held);
        return "Finish the level before to open this one";
    }

    [[nodiscard]] std::string keys_hint() const {
        const Input& input = game_.input();
        return fmt::format("{} {}   {} back", input.prompt("Enter", "A"), has_run_ ? "continue" : "play",
                           input.prompt("Esc", "B"));
    }

    [[nodiscard]] std::string earlier_hint() const {
        if (!earlier_) return {};
        const std::optional<Ticks> best = game_.profile().record_of(*earlier_).value_or(LevelRecord{}).best_ticks;
        return "   " + game_.input().prompt("H", "Y") + " old edition" +
               (best && card_.shows_times ? ", " + time_text(*best) : "");
    }

    void move_to(std::size_t index) {
        if (index == selected_) return;
        game_.audio().play("menu_move");
        select(index);
    }

    void change_row(bool down) {
        const bool climbs = middle_ && place_of(rows_.back().first).y < place_of(0).y;
        const std::size_t from = row_of(selected_);
        const MapRow& to =
            rows_[down != climbs ? std::min(from + 1, rows_.size() - 1) : std::max<std::size_t>(from, 1) - 1];
        move_to(std::min(to.first + selected_ - rows_[from].first, to.end - 1));
    }

    void choose(const LevelRequest& level) {
        const bool is_open = pack_.is_open(selected_, game_.profile());
        game_.audio().play(is_open ? "menu_select" : "menu_back");
        if (!is_open) return;
        if (!is_broken_) game_.set_pack(pack_);
        open_level(game_, level, first_play_);
    }

    Game& game_;
    Pack pack_;
    SessionOptions first_play_;
    /// Of the pack's own map, if it has one.
    std::optional<PixelPoint> middle_;
    std::vector<MapRow> rows_;
    MapPage page_;
    MenuMouse mouse_;
    std::size_t selected_ = 0;
    PixelPoint walk_from_;
    /// From 0 to 1.
    double walk_ = 1;

    // Of the selected level.
    LevelCard card_;
    Theme theme_;
    std::optional<LevelRequest> earlier_;
    bool is_broken_ = false;
    bool has_run_ = false;
};

}  // namespace

void open_level_menu(Game& game, Pack pack, SessionOptions first_play) {
    game.push(std::make_unique<LevelMenuScreen>(game, std::move(pack), std::move(first_play)));
    game.open_curtain();
}

}  // namespace foothold
