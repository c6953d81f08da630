#include "game/play/presenter.hpp"

#include "game/play/rumble.hpp"
#include "views/scene/painters.hpp"
#include "views/ui/hud_view.hpp"
#include "views/ui/overlays.hpp"
#include "views/ui/pursuer_marks.hpp"

namespace foothold {
namespace {

/// A shorter press is for dropping through a plank or aiming a dash, and leaves the view alone.
constexpr Ticks ticks_before_looking = 18;
constexpr Ticks curtain_closing_ticks = 12;

/// Loading one on the way into its room would cost frames. Only so many backdrops can be made ready.
void load_themes_of_rooms(Art& art, const Level& level) {
    art.make_room();
    std::set<const ThemeFile*> loaded;
    for (const Room& room : level.rooms) {
        const Theme& theme = theme_of(level, &room);
        if (loaded.insert(&art.file(theme)).second && loaded.size() < Art::most_backdrops)
            art.backdrop(theme).draw(0, 0, 0);
    }
}

/// The hero is faint while enemies do no harm, and flashes red if that is because of a hurt.
Colour hero_tint(const Player& player) {
    if (player.shield_ticks == 0 || !player.alive()) return {};
    return player.hurts > 0 && player.shield_ticks / 5 % 2 == 1 ? Colour::rgb(0xFF6060) : Colour{}.faded(0.7);
}

bool stands_at_door(const World& world, const State& state) {
    return world.trigger_index().any_overlapping(world.player_box(state.player.position), [&](std::size_t at) {
        const Trigger& trigger = world.level().triggers[at];
        return trigger.type == TriggerType::door && !trigger.automatic && state.occupied_triggers.has(at);
    });
}

}  // namespace

Presenter::Presenter(Game& game, const Session& session) : game_(game), session_(session) { reset(); }

void Presenter::reset(bool keep_camera) {
    if (scene_world_ != session_.simulation().shared_world()) {
        scene_world_ = session_.simulation().shared_world();
        scene_.emplace(game_.art(), scene_world_);
        load_themes_of_rooms(game_.art(), scene_world_->level());
        total_coins_ = coin_count(scene_world_->level());
        if (!scene_->art_problem().empty()) game_.notify("The map's own art is not shown: " + scene_->art_problem());
    }
    repeats_ = {};
    effects_ = {};
    signs_ = {};
    sign_view_ = {};
    cues_ = {};
    soundscape_ = {};
    chasers_.clear();
    hit_stop_ = {};
    gaze_ = 0;
    if (!keep_camera) camera_.cut();
    follow_player(session_.state());
}

void Presenter::recall_secrets(std::span<const Event> events) {
    cues_.update(session_.world(), session_.state(), events, sight_);
}

void Presenter::tick(std::span<const Event> events) {
    const State& state = session_.state();
    const std::vector<Event> fresh = repeats_.fresh(events);
    const std::vector<Cue> cues = cues_.update(session_.world(), state, fresh, sight_);
    const Length reach =
        std::max(sight_.width * 2, Length::rounded(chaser_reach_px * art_scale(session_.world().level())));
    chasers_ = pursuers(session_.world(), state, padded(session_.world().player_box(state.player.position), reach));
    soundscape_.tick(game_.audio(), session_, game_.art().file(theme()), fresh, cues, chasers_);
    if (game_.settings().rumble && !session_.is_replay()) rumble_for(fresh, game_.input());
    const bool only_repeats = fresh.empty() && !events.empty();
    if (signs_.update(session_.world(), events) && !only_repeats) game_.audio().play("sign");
    if (std::exchange(lines_heard_, session_.talk().lines_said()) < session_.talk().lines_said())
        game_.audio().play("talk");

    const bool is_cut = std::ranges::any_of(events, is_jump_cut);
    const bool stops = game_.settings().shake_and_flash && std::ranges::any_of(fresh, is_impact);
    // A state is copied only for the few ticks of a hit stop.
    if (!stops && !hit_stop_.is_busy()) return show(state, fresh, cues, is_cut);
    for (const ShownTick& moment : hit_stop_.pass({state, session_.previous_position(), fresh, cues, is_cut}))
        show(moment.state, moment.events, moment.cues, moment.is_cut);
}

void Presenter::show(const State& state, std::span<const Event> events, std::span<const Cue> cues, bool is_cut) {
    ++ticks_shown_;
    effects_.update(session_.world(), state, events, cues);
    const std::string_view action = hero_action(state.player);
    action_ticks_ = std::exchange(action_, action) == action ? action_ticks_ + 1 : 0;
    const int gaze = gaze_of(state);
    gaze_ticks_ = std::exchange(gaze_, gaze) == gaze ? gaze_ticks_ + 1 : 0;
    if (is_cut) {
        camera_.cut();
        if (game_.settings().shake_and_flash) game_.open_curtain();
    }
    follow_player(state);
}

int Presenter::gaze_of(const State& state) const {
    if (!state.player.grounded || !state.player.alive() || session_.stands_still()) return 0;
    if (state.last_keys == Keys{Key::down}) return 1;
    const bool has_purpose = session_.talk().partner() || stands_at_door(session_.world(), state);
    return state.last_keys == Keys{Key::up} && !has_purpose ? -1 : 0;
}

void Presenter::follow_player(const State& state) {
    const PixelRect area = game_.art().canvas().area();
    camera_.follow(session_.world().level(), state.player, area.width, area.height,
                   gaze_ticks_ >= ticks_before_looking ? gaze_ : 0);
}

const State& Presenter::shown_state() const {
    return hit_stop_.shown() != nullptr ? hit_stop_.shown()->state : session_.state();
}

double Presenter::shown_blend(double blend) const { return hit_stop_.is_frozen() ? 1 : blend; }

const Theme& Presenter::theme() const {
    const Level& level = session_.world().level();
    return theme_of(level, camera_.room(level));
}

std::size_t Presenter::secrets_found() const {
    return secret_count(session_.world().level(), [&](std::size_t at) { return cues_.found_secrets().contains(at); });
}

Stage Presenter::draw_world(double blend) {
    blend = shown_blend(blend);
    const Level& level = session_.world().level();
    const PixelRect area = game_.art().canvas().area();
    Viewport viewport = viewport_of(camera_, level, blend, area.width, area.height);
    if (game_.settings().shake_and_flash) {
        viewport.origin.x += effects_.shake().x * art_scale(level);
        viewport.origin.y += effects_.shake().y * art_scale(level);
    }
    const Stage stage = scene_->stage(viewport, (ticks_shown_ + blend) / ticks_per_second, theme());
    scene_->draw_level(stage, shown_state(), session_.stands_still() ? 1 : blend,
                       {.sky = Staging::Sky::scrolling,
                        .found_secrets = &cues_.found_secrets(),
                        .speaker = session_.talk().speaker(),
                        .lit_room = camera_.room(level),
                        .shading = camera_.shading(),
                        .paths = game_.hud().paths});
    sight_ = viewport.visible();
    return stage;
}

Rect Presenter::hero_box(double blend) const {
    const Player& player = shown_state().player;
    const Point before =
        hit_stop_.shown() != nullptr ? hit_stop_.shown()->previous_position : session_.previous_position();
    blend = session_.stands_still() ? 1 : shown_blend(blend);
    const Rect box = session_.world().player_box(blend_between(before, player.position, blend));
    return player.grounded ? settled_on_slopes(session_.world(), box) : box;
}

void Presenter::draw_hero_and_effects(const Stage& stage, double blend) const {
    blend = shown_blend(blend);
    const State& state = shown_state();
    effects_.draw(stage, blend);
    draw_hero(stage, state.player, hero_box(blend),
              {.stretch = effects_.hero_stretch(),
               .tint = hero_tint(state.player),
               .cheering = state.finished,
               .gaze = gaze_,
               .action_seconds = (action_ticks_ + blend) / ticks_per_second});
    scene_->draw_foreground(stage, state);
    if (session_.world().level().scenery.pieces.empty()) draw_weather(stage, WeatherLayer::in_front);
    if (game_.settings().shake_and_flash) stage.canvas.fill(stage.canvas.area(), Colour{}.faded(effects_.flash()));
}

void Presenter::draw_hud_and_signs(const Ui& ui, const Stage& stage, const std::string& shut_door) {
    const State& state = session_.state();
    draw_pursuer_marks(ui, stage.viewport, session_.world(), state.tick, chasers_);
    draw_hud(ui, stage, session_.world(), state, total_coins_, session_.assisted(), game_.hud());
    if (state.finished) return;

    const PixelRect hero = stage.viewport.to_canvas(session_.world().player_box(state.player.position));
    const PixelPoint head = ui.from_canvas({hero.x + hero.width / 2, hero.y});
    // The curtain closes on the place of a death, and is shut by the time that the player returns.
    const bool closes = !state.player.alive() && game_.settings().shake_and_flash && !session_.ended();
    game_.aim_curtain(hero.centre(), closes ? 1 - (state.player.respawn_ticks - 1.0) / curtain_closing_ticks : 0);
    sign_view_.draw(ui, game_.input().with_controls(signs_.text()), stage.viewport, session_.world(), shown_state());
    if (!shut_door.empty()) {
        // A door is often at the edge of the view.
        const int reach = ui.font().width(shut_door) / 2 + 6;
        ui.tag(shut_door, {std::max(std::min(head.x, ui.width() - reach), reach), std::max(head.y - 36, 24)},
               {ink::bad, Align::centre});
    } else if (stands_at_door(session_.world(), state)) {
        ui.tag(game_.input().with_controls("{up} Enter"), {head.x, head.y - 36}, {ink::accent, Align::centre});
    } else if (const std::optional<std::size_t> partner = session_.talk().partner()) {
        draw_talk(ui, stage, session_.world().level().entities[*partner], head);
    }
}

void Presenter::draw_talk(const Ui& ui, const Stage& stage, const Entity& partner, PixelPoint head) const {
    const PixelPoint above = above_character(ui, stage.viewport, partner);
    const Input& input = game_.input();
    if (const std::string& line = session_.talk().line(); !line.empty())
        return draw_speech(ui, input.with_controls(line), input.with_controls("{up}"), above);
    // The prompt makes way for a hero who jumps.
    ui.tag(input.with_controls("{up} Talk"), {above.x, std::min(above.y, head.y - 8) - 14},
           {ink::accent, Align::centre});
}

}  // namespace foothold
