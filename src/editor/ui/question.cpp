#include "editor/ui/folders.hpp"
#include "editor/ui/screens.hpp"
#include "editor/ui/widgets.hpp"
#include "game/input/menu_mouse.hpp"

namespace foothold::editor {
namespace {

constexpr int dialog_width = 300;
constexpr int padding = 10;
constexpr int title_height = 18;
constexpr int answer_height = 16;

std::vector<std::string> lines_of(const Ui& ui, const Question& question) {
    return ui.font().wrap(question.text, dialog_width - 2 * padding, 8);
}

PixelRect dialog_area(const Ui& ui, const Question& question) {
    const int text_height = static_cast<int>(lines_of(ui, question).size()) * Font::line_height + padding;
    return ui.centred(dialog_width, 2 * padding + title_height + text_height +
                                        static_cast<int>(question.answers.size()) * answer_height - 4);
}

std::vector<PixelRect> answer_areas(const Ui& ui, const Question& question) {
    const PixelRect box = dialog_area(ui, question);
    std::vector<PixelRect> areas;
    for (auto below = static_cast<int>(question.answers.size()); below > 0; --below) {
        areas.push_back({box.x + padding, box.bottom() - padding + 2 - below * answer_height, box.width - 2 * padding,
                         answer_height - 1});
    }
    return areas;
}

void draw_dialog(const Ui& ui, const Question& question, std::size_t selected) {
    const PixelRect box = dialog_area(ui, question);
    ui.dim(0.55);
    ui.panel(box);
    ui.text(question.title, {box.x + padding, box.y + padding - 3}, {ink::accent});
    ui.lines(lines_of(ui, question), {box.x + padding, box.y + padding + title_height - 3});
    const std::vector<PixelRect> areas = answer_areas(ui, question);
    for (std::size_t at = 0; at < areas.size(); ++at) {
        ui.fill(areas[at], ink::text.faded(at == selected ? 0.16 : 0.05));
        if (at == selected) ui.icon("icon_cursor", {areas[at].x + 3, areas[at].y + 3});
        const std::string label = ui.font().shortened(question.answers[at].label, areas[at].width - 20);
        ui.text(label, {areas[at].x + 17, areas[at].y}, {at == selected ? ink::accent : ink::text});
        ui.text(end_of_path(ui.font(), question.answers[at].note, areas[at].width - ui.font().width(label) - 32),
                {areas[at].right() - 4, areas[at].y}, {ink::dim, Align::right});
    }
}

class QuestionScreen final : public Screen {
public:
    QuestionScreen(Game& game, Question question) : game_(game), question_(std::move(question)) {}

    bool on_event(const SDL_Event& event) override {
        const std::optional<Command> command =
            mouse_.on_event(event, game_.window(), [this](std::size_t index) { selected_ = index; });
        if (command) on_command(*command);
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
    void draw(bool /*covered*/) override {
        draw_dialog(ui(), question_, selected_);
        std::vector<Hotspot> hotspots;
        for (const PixelRect& area : answer_areas(ui(), question_))
            hotspots.push_back({ui().to_canvas(area), hotspots.size()});
        mouse_.set_hotspots(std::move(hotspots));
    }
    [[nodiscard]] bool is_overlay() const override { return true; }

private:
    [[nodiscard]] Ui ui() const { return editor_ui(game_.art()); }

    void answer(std::size_t index) {
        game_.pop();
        question_.answers[index].action();
    }

    Game& game_;
    Question question_;
    MenuMouse mouse_;
    std::size_t selected_ = 0;
};

}  // namespace

void ask(Game& game, Question question) { game.push(std::make_unique<QuestionScreen>(game, std::move(question))); }

}  // namespace foothold::editor
