#include "editor/ui/question.hpp"

#include "editor/ui/dialogs.hpp"

namespace foothold::editor {
namespace {

class QuestionScreen final : public Screen {
public:
    QuestionScreen(Game& game, Question question)
        : game_(game), question_(std::move(question)), dialog_{question_.title, question_.text, {}} {
        for (const Answer& answer : question_.answers) dialog_.answers.push_back(answer.label);
    }

    bool on_event(const SDL_Event& event) override {
        if (event.type == SDL_MOUSEMOTION) point_at({event.motion.x, event.motion.y});
        if (event.type == SDL_MOUSEBUTTONDOWN && event.button.button == SDL_BUTTON_LEFT &&
            point_at({event.button.x, event.button.y})) {
            answer(selected_);
        }
        // The S of a held Ctrl+S is also Down, and must not move on to a more drastic answer.
        return event.type == SDL_KEYDOWN && event.key.keysym.scancode >= SDL_SCANCODE_A &&
               event.key.keysym.scancode <= SDL_SCANCODE_Z;
    }

    void on_command(Command command) override {
        const std::size_t count = question_.answers.size();
        if (command == Command::up) selected_ = (selected_ + count - 1) % count;
        if (command == Command::down) selected_ = (selected_ + 1) % count;
        if (command == Command::confirm) answer(selected_);
        if (command == Command::pause) answer(question_.harmless);
    }

    void update(Duration /*elapsed*/, bool on_top) override {
        if (on_top) game_.window().set_title(question_.title + " - Foothold");
    }
    void draw(bool /*covered*/) override { draw_dialog(ui(), dialog_, selected_); }
    [[nodiscard]] bool is_overlay() const override { return true; }

private:
    [[nodiscard]] Ui ui() const { return editor_ui(game_.art()); }

    bool point_at(PixelPoint pointer) {
        const PixelPoint point = ui().from_canvas(game_.window().to_canvas(pointer));
        const std::vector<PixelRect> areas = answer_areas(ui(), dialog_);
        const auto found = std::ranges::find_if(areas, [&](const PixelRect& area) { return area.holds(point); });
        if (found != areas.end()) selected_ = static_cast<std::size_t>(found - areas.begin());
        return found != areas.end();
    }

    void answer(std::size_t index) {
        game_.pop();
        question_.answers[index].action();
    }

    Game& game_;
    Question question_;
    DialogText dialog_;
    std::size_t selected_ = 0;
};

}  // namespace

void ask(Game& game, Question question) { game.push(std::make_unique<QuestionScreen>(game, std::move(question))); }

}  // namespace foothold::editor
