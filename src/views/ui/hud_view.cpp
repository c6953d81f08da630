#include "views/ui/hud_view.hpp"

#include <fmt/format.h>

#include "views/scene/cues.hpp"

namespace foothold {
namespace {

constexpr int most_hearts = 8;

/// Draws the items of the HUD one after another, from the left.
class HudRow {
public:
    /// `hero` is in the pixels of the canvas.
    HudRow(const Ui& ui, const PixelRect& hero) : ui_(&ui), hero_(hero) {}

    void add_count(std::string_view sprite, const std::string& text, Colour colour = ink::text) {
        const Slot slot = add_slot(20 + ui_->font().width(text));
        ui_->icon(sprite, {slot.x + 3, 6}, 0, {Colour{}.faded(slot.opacity)});
        ui_->text(text, {slot.x + 16, 4}, {colour.faded(slot.opacity)});
    }

    void add_hearts(int left, int whole) {
        const Sprite& sprite = ui_->sheet()["icon_heart"];
        const int spacing = sprite.cut != nullptr || sprite.first.width > 16 ? 13 : 10;
        const Slot slot = add_slot(whole * spacing + 6);
        for (int heart = 0; heart < whole; ++heart) {
            ui_->icon("icon_heart", {slot.x + 3 + heart * spacing, 6}, heart < left ? 0 : 1,
                      {Colour{}.faded(slot.opacity * (heart < left || sprite.frames > 1 ? 1 : 0.3))});
        }
    }

    void add_ability(std::string_view name, bool is_spent) {
        const Slot slot = add_slot(16);
        ui_->icon("icon_" + std::string(name), {slot.x + 3, 6}, 0,
                  {Colour{}.faded(slot.opacity * (is_spent ? 0.35 : 1))});
    }

    void add_countdown(const Countdown& countdown) {
        constexpr int bar_width = 48;
        const Slot slot = add_slot(bar_width + 20);
        ui_->icon("dial", {slot.x + 2, 5}, countdown.frame(ui_->sheet()["dial"].frames),
                  {Colour{}.faded(slot.opacity)});
        ui_->fill({slot.x + 16, 9, 1 + static_cast<int>(countdown.frame(bar_width)), 4},
                  (countdown.left * 4 <= countdown.whole ? ink::bad : ink::good).faded(slot.opacity));
    }

private:
    struct Slot {
        int x;
        double opacity;
    };

    /// Draws the background of the next item.
    Slot add_slot(int width) {
        const PixelRect box{x_, 4, width, 14};
        x_ += width + 3;
        // An item fades as the hero comes near, so that it does not flash at each jump.
        constexpr double hero_clearance = 16;
        constexpr double faintest = 0.2;
        const PixelRect shown = ui_->to_canvas(box);
        const int gap = std::max(
            {shown.x - hero_.right(), hero_.x - shown.right(), shown.y - hero_.bottom(), hero_.y - shown.bottom()});
        const double opacity = std::clamp(gap / hero_clearance / ui_->scale(), faintest, 1.0);
        ui_->fill(box, ink::dark.faded(0.6 * opacity));
        return {box.x, opacity};
    }

    const Ui* ui_;
    PixelRect hero_;
    int x_ = 4;
};

/// Returns how many keys of each sprite the player has.
std::map<std::string, int> keys_held(const Stage& stage, const World& world, const State& state) {
    std::map<std::string, int> keys;
    for (std::size_t at = 0; at < state.machinery.parts.size(); ++at) {
        const PartRef owner = world.owner_of(static_cast<PartIndex>(at));
        const bool is_key =
            owner.list == Subject::entity && world.level().entities[owner.index].type == EntityType::key;
        if (is_key && state.machinery.parts[at].used)
            ++keys[stage.look_or("key", stage.in_look_of_key(world.level().entities[owner.index].link.id).look, "key")];
    }
    return keys;
}

}  // namespace

void draw_hud(const Ui& ui, const Stage& stage, const World& world, const State& state, std::size_t total_coins,
              bool assisted, const Hud& shown) {
    HudRow row(ui, stage.viewport.to_canvas(world.player_box(state.player.position)));
    const int health = world.tuning().health.value;
    const int health_left = state.player.alive() ? health - state.player.hurts : 0;
    if (health > most_hearts) {
        row.add_count("icon_heart", fmt::format("{}/{}", health_left, health));
    } else if (health > 1) {
        row.add_hearts(health_left, health);
    }
    if (shown.timer) row.add_count("icon_clock", time_text(state.tick) + (assisted ? " assisted" : ""));
    if (shown.coins && total_coins > 0) {
        const auto coins = static_cast<std::size_t>(state.collected_coins.count());
        row.add_count("coin", fmt::format("{}/{}", coins, total_coins), coins == total_coins ? ink::accent : ink::text);
    }
    if (shown.deaths) row.add_count("icon_skull", std::to_string(state.deaths));

    for (const auto& [sprite, count] : keys_held(stage, world, state))
        row.add_count(ui.sheet().has(sprite) ? sprite : "key", count > 1 ? std::to_string(count) : "", ink::accent);

    const Abilities held = world.abilities(state.machinery);
    for (const AbilityRow& ability : ability_rows) {
        if (held.has(ability.ability)) row.add_ability(ability.name, state.player.spent.has(ability.ability));
    }
    if (const std::optional<Countdown> countdown = running_countdown(world, state.machinery))
        row.add_countdown(*countdown);
}

}  // namespace foothold
