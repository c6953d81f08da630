#include <fmt/format.h>

#include "game/disk.hpp"
#include "game/screens/menu_screen.hpp"
#include "game/screens/navigation.hpp"
#include "game/screens/vignette.hpp"
#include "views/ui/overlays.hpp"

namespace foothold {
namespace {

constexpr int ending_width = 320;
constexpr std::size_t ending_lines_per_page = 4;
/// A scene whose goal the hero cannot walk to must not hold up the words.
constexpr Ticks longest_walk = 12 * ticks_per_second;

std::vector<std::string> totals(const Pack& pack, const Profile& profile) {
    struct Tally {
        std::string_view what;
        std::size_t found = 0;
        std::size_t total = 0;

        void add(int count, std::size_t most) {
            found += std::min(static_cast<std::size_t>(count), most);
            total += most;
        }
    };
    std::array tallies{Tally{"Levels"}, Tally{"Coins"}, Tally{"Secrets"}};
    std::int64_t ticks = 0;
    bool assisted = false;
    for (const LevelRequest& request : pack.levels) {
        const Level level = load_level(request, disk()).level.value_or(Level{});
        const LevelRecord record = profile.record_of(request).value_or(LevelRecord{});
        tallies[0].add(profile.has_finished(request) ? 1 : 0, 1);
        if (pack.about.hud.coins) tallies[1].add(record.coins, coin_count(level));
        tallies[2].add(record.secrets, secret_count(level));
        ticks += record.best_ticks.value_or(record.best_assisted_ticks.value_or(0));
        assisted = assisted || (!record.best_ticks && record.best_assisted_ticks);
    }
    std::string counts;
    for (const Tally& tally : tallies) {
        if (tally.total > 0)
            counts += fmt::format("{}{} {}/{}", counts.empty() ? "" : "   ", tally.what, tally.found, tally.total);
    }
    if (ticks == 0 || !pack.about.hud.timer) return {counts};
    const auto time = static_cast<Ticks>(std::min<std::int64_t>(ticks, KeyScript::max_ticks));
    return {counts, fmt::format("Best times together {}{}", time_text(time), assisted ? ", assisted" : "")};
}

/// The hero walks right to the scene's goal, and hears out each character on the way. Then come the pack's words.
class EndingScreen final : public MenuScreen {
public:
    explicit EndingScreen(Game& game)
        : MenuScreen(game),
          scene_(game, game.pack().about.ending_scene, "ending", game.pack().levels.back()),
          totals_(totals(game.pack(), game.profile())) {
        const std::string& ending = game.pack().about.ending;
        words_ = game.art().font().wrap(ending.empty() ? "Thank you for playing." : ending, ending_width - 20, 400);
    }

    void on_command(Command command) override {
        if (has_arrived()) return MenuScreen::on_command(command);
        if (command == Command::confirm) line_ticks_ = 0;
        if (command == Command::back || command == Command::pause) walked_ = longest_walk;
    }

    void update(Duration elapsed, bool /*on_top*/) override {
        game().listen_to(scene_.world().level().theme, &ThemeFile::ending_music);
        game().name_window("");
        scene_.update(elapsed, [this] { return listen() ? Keys{} : Keys{Key::right}; });
        scene_.set_speaker(speaker_);
    }

    void draw(bool /*covered*/) override {
        const Stage stage = scene_.draw();
        const Ui ui(game().art(), scene_.world().level().theme);
        if (has_arrived())
            return draw_at(ui,
                           {ui.width() / 2, 48 + static_cast<int>(page().lines.size()) * Font::line_height / 2 - 8});
        if (!speaker_) return;
        const Entity& character = scene_.world().level().entities[*speaker_];
        draw_speech(ui, (*character.lines)[line_], game().input().prompt("[Enter]", "[A]"),
                    above_character(ui, stage.viewport, character));
    }
    [[nodiscard]] bool is_overlay() const override { return false; }

private:
    [[nodiscard]] bool has_arrived() const { return scene_.state().finished || walked_ >= longest_walk; }

    /// Once a tick. Returns whether someone is talking.
    bool listen() {
        const std::vector<Entity>& entities = scene_.world().level().entities;
        if (speaker_ && --line_ticks_ <= 0 && (++line_ == entities[*speaker_].lines.size() || has_arrived()))
            speaker_.reset();
        const Rect hero = scene_.world().player_box(scene_.state().player.position);
        scene_.world().entity_index().for_each_overlapping(
            padded(hero, hero.width * 2), [&](std::size_t at, const Rect& /*box*/) {
                if (speaker_ || entities[at].lines.empty() || !heard_.insert(at).second) return;
                speaker_ = at;
                line_ = 0;
            });
        if (speaker_ && line_ticks_ <= 0) {
            line_ticks_ = static_cast<Ticks>(seconds_to_read((*entities[*speaker_].lines)[line_]) * ticks_per_second);
            game().audio().play("talk");
        }
        if (!speaker_) ++walked_;
        return speaker_.has_value();
    }

    [[nodiscard]] bool is_last_page() const { return first_word_ + ending_lines_per_page >= words_.size(); }

    std::vector<Item> items() override {
        if (!is_last_page()) return {action("More", [this] { first_word_ += ending_lines_per_page; })};
        return {action("Back to the title", [this] { go_back(); })};
    }

    MenuPage page() override {
        const auto shown =
            std::span(words_).subspan(first_word_, std::min(ending_lines_per_page, words_.size() - first_word_));
        MenuPage page{.title = "The end", .lines = {shown.begin(), shown.end()}, .width = ending_width};
        if (is_last_page()) page.lines.insert(page.lines.end(), totals_.begin(), totals_.end());
        return page;
    }
    void go_back() override { open_title(game()); }

    Vignette scene_;
    std::vector<std::string> totals_;
    std::vector<std::string> words_;
    std::size_t first_word_ = 0;
    std::set<std::size_t> heard_;
    std::optional<std::size_t> speaker_;
    std::size_t line_ = 0;
    Ticks line_ticks_ = 0;
    Ticks walked_ = 0;
};

}  // namespace

void open_ending(Game& game) { game.show(std::make_unique<EndingScreen>(game)); }

}  // namespace foothold
