#include "game/lessons/lesson_screen.hpp"

#include <fmt/format.h>

#include <utility>

namespace foothold {

LessonScreen::LessonScreen(Game& game, std::size_t index)
    : game_(game),
      index_(index),
      run_(all_lessons()[index]),
      code_(code_of_rule(run_.lesson().rule_name)),
      scene_(game, run_.lesson().room) {
    scene_.follow(run_, {});
    game_.open_curtain();
}

bool LessonScreen::on_event(const SDL_Event& event) {
    // Jump is `Command::confirm` too, and a player who keeps jumping must not skip the explanation.
    const bool is_enter = event.type == SDL_KEYDOWN && event.key.keysym.scancode == SDL_SCANCODE_RETURN;
    if (is_enter && run_.finished()) go_on();
    return is_enter;
}

void LessonScreen::on_command(Command command) {
    if (command == Command::up && run_.finished()) go_on();
    if (command == Command::restart) run_.restart();
    if (command == Command::pause) {
        game_.audio().play("menu_back");
        game_.pop();
    }
}

void LessonScreen::go_on() {
    game_.audio().play("door");
    game_.pop();
    if (is_last()) return game_.notify("That was the last room. Foothold's manual builds this code step by step.");
    game_.push(std::make_unique<LessonScreen>(game_, index_ + 1));
}

void LessonScreen::update(Duration elapsed, bool on_top) {
    if (!on_top) return;
    game_.listen_to(scene_.theme());
    game_.name_window(std::string(run_.lesson().title));
    for (Ticks due = clock_.advance(elapsed, game_.settings().assists.game_speed_percent); due > 0; --due) tick();
}

void LessonScreen::tick() {
    const Keys keys = game_.input().latch().take(last_keys_);
    const Keys last = std::exchange(last_keys_, keys);
    const auto pressed = [&](Key key) { return keys.has(key) && !last.has(key); };
    if (pressed(Key::give_up)) run_.restart();
    if (pressed(Key::dash)) {
        run_.switch_rule();
        game_.audio().play(run_.rule_is_on() ? "switch" : "switch_back");
    }
    const bool had_met_bug = run_.met_bug();
    scene_.follow(run_, run_.tick(keys.horizontal(), pressed(Key::jump)));
    if (run_.met_bug() && !had_met_bug) game_.audio().play("sign");
}

LessonPanel LessonScreen::panel() const {
    const Lesson& lesson = run_.lesson();
    const Input& input = game_.input();
    const bool rule_is_on = run_.rule_is_on();
    const std::string_view words_with_rule_off = run_.met_bug() ? lesson.cause : lesson.task;
    return {.words = rule_is_on ? lesson.cure : words_with_rule_off,
            .code = code_,
            .rule_is_on = rule_is_on,
            .switch_hint = input.with_controls(rule_is_on ? "{dash} Switch the rule off" : "{dash} Switch the rule on"),
            .other_keys = input.prompt("R restart   Esc all lessons", "Back restart   Start all lessons")};
}

std::string LessonScreen::prompt() const {
    const auto say = [&](const char* text) { return game_.input().with_controls(text); };
    if (run_.finished()) return say(is_last() ? "Done! Press {up} to finish" : "Done! Press {up} for the next room");
    if (run_.rule_is_on()) return say("The rule is on. Hold {right} to try again");
    if (!run_.met_bug())
        return say(run_.got_to_flag() ? "You jumped over the bug! Hold {left} to walk into it"
                                      : "Hold {right} to walk");
    return say(run_.got_to_flag() ? "The bug is still there. Press {dash} to switch the rule on"
                                  : "That is the bug! Press {dash} to switch the rule on");
}

void LessonScreen::draw(bool /*covered*/) {
    const Ui ui(game_.art(), scene_.theme());
    const LessonPanel shown = panel();
    const PixelRect box = shown.box(ui);
    scene_.draw(run_, ui, box.y, clock_.blend());
    shown.draw(ui);

    ui.tag(fmt::format("{}/{}  {}", index_ + 1, all_lessons().size(), run_.lesson().title), {ui.width() / 2, 2},
           {.align = Align::centre});
    // In a tall window the prompt stays near the room.
    constexpr int prompt_above_panel = 116;
    ui.tag(prompt(), {ui.width() / 2, std::max(box.y - prompt_above_panel, 17)},
           {run_.finished() ? ink::good : ink::accent, Align::centre});
}

}  // namespace foothold
