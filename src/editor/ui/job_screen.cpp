#include "editor/ui/job_screen.hpp"

#include <future>

#include "editor/ui/markings.hpp"
#include "editor/ui/widgets.hpp"

namespace foothold::editor {
namespace {

constexpr int job_margin = 10;
constexpr int job_button_width = 84;
constexpr int most_status_lines = 3;
constexpr int detail_indent = 12;

Colour ink_for(Tone tone) {
    constexpr std::array inks{ink::text, ink::good, warning_colour, ink::bad};
    return inks.at(static_cast<std::size_t>(tone));
}

class JobScreen final : public Screen, NonCopyable {
public:
    JobScreen(Game& game, std::string title, std::function<void(Job&)> work) : game_(game), title_(std::move(title)) {
        thread_ = std::async(std::launch::async, [this, work = std::move(work)] {
            try {
                work(job_);
            } catch (const std::exception& error) {
                job_.end(std::string("It failed: ") + error.what(), Tone::bad);
            }
        });
    }
    ~JobScreen() override { job_.stop(); }

    bool on_event(const SDL_Event& event) override {
        follow_pointer(pointer_, event, editor_ui(game_.art()), game_.window());
        if (event.type == SDL_MOUSEWHEEL) rows_.scroll(-3 * event.wheel.y);
        // The second half of a double click on the button that started the job must not stop it.
        if (event.type == SDL_MOUSEBUTTONDOWN && event.button.button == SDL_BUTTON_LEFT && event.button.clicks < 2)
            on_press();
        if (event.type == SDL_KEYDOWN) on_key(event.key);
        return true;
    }

    void update(Duration /*elapsed*/, bool on_top) override {
        job_.update(report_);
        lay_out();
        const char* const state = report_.has_ended ? "" : " (working)";
        if (on_top) game_.window().set_title(title_ + state + " - Foothold");
    }

    void draw(bool /*covered*/) override {
        const Ui ui = editor_ui(game_.art());
        const PixelRect all = box();
        const PixelRect& list = rows_.area;
        ui.dim(0.55);
        ui.panel(all);
        ui.text(title_, {list.x, all.y + 7}, {ink::accent});
        const int below = ui.lines(status_lines(), {list.x, all.y + 21}, {ink_for(report_.tone)});
        if (!report_.has_ended) {
            ui.fill({list.x, below + 4, list.width, 5}, ink::dark);
            ui.fill({list.x, below + 4, static_cast<int>(list.width * report_.share), 5}, ink::accent);
        }
        draw_rows(ui);
        if (std::ranges::any_of(report_.lines, [](const ReportLine& line) { return line.level.has_value(); }))
            ui.text("Click a level to edit it, or ↑ ↓ and Enter", {list.x, button_area(0).y}, {ink::dim});
        draw_button(ui, button_area(0), report_.has_ended ? "Close (Esc)" : "Stop (Esc)",
                    button_area(0).holds(pointer_));
        if (report_.offer)
            draw_button(ui, button_area(1), report_.offer->label, button_area(1).holds(pointer_), ink::accent);
    }

    [[nodiscard]] bool is_overlay() const override { return true; }

private:
    struct Row {
        /// It is an index among the report's lines.
        std::size_t line = 0;
        std::string text;
    };

    /// It does not grow with the report, as Stop would then move from under the pointer.
    [[nodiscard]] PixelRect box() const {
        const Ui ui = editor_ui(game_.art());
        return ui.centred(std::min(ui.width() - 16, 440), ui.height() * 7 / 8);
    }
    /// They count from the right.
    [[nodiscard]] PixelRect button_area(int index) const {
        return {box().right() - job_margin + 4 - (index + 1) * (job_button_width + 4), box().bottom() - 24,
                job_button_width, 15};
    }
    [[nodiscard]] std::vector<std::string> status_lines() const {
        const bool is_stopping = job_.is_stopped() && !report_.has_ended;
        return game_.art().font().wrap(is_stopping ? "Stopping…" : printable(report_.status), rows_.area.width,
                                       report_.has_ended ? most_status_lines : 1);
    }

    void lay_out() {
        const int width = box().width - 2 * job_margin;
        if (width != rows_.area.width) wrapped_.clear();
        const bool shows_end = rows_.end() == rows_.count;
        for (std::size_t line = wrapped_.empty() ? 0 : wrapped_.back().line + 1; line < report_.lines.size(); ++line) {
            const std::string text = printable(report_.lines[line].text);
            if (!report_.lines[line].heading.empty()) {
                wrapped_.push_back({line, text});
                continue;
            }
            for (std::string& row : game_.art().font().wrap(text, width - detail_indent - 8))
                wrapped_.push_back({line, std::move(row)});
        }
        const PixelRect all = box();
        rows_.area = {all.x + job_margin, all.y + 62, width, all.height - 92};
        rows_.count = static_cast<int>(wrapped_.size());
        rows_.scroll(shows_end && !report_.has_ended ? rows_.count : 0);
    }

    [[nodiscard]] const ReportLine& line_at(int row) const {
        return report_.lines[wrapped_[static_cast<std::size_t>(row)].line];
    }

    void draw_rows(const Ui& ui) const {
        ui.fill(rows_.area, ink::dark.faded(0.55));
        for (int row = rows_.first; row < rows_.end(); ++row) {
            const ReportLine& line = line_at(row);
            const std::string& text = wrapped_[static_cast<std::size_t>(row)].text;
            const PixelRect area = rows_.area_of(row);
            if (row == selected_ || (line.level && area.holds(pointer_)))
                ui.fill(area, row == selected_ ? hovered_colour : button_colour);
            if (line.heading.empty()) {
                ui.text(text, {area.x + detail_indent, area.y - 1},
                        {line.tone == Tone::plain ? ink::dim : ink_for(line.tone)});
                continue;
            }
            const std::string heading = ui.font().shortened(line.heading, area.width * 2 / 5);
            ui.text(heading, {area.x + 3, area.y - 1});
            ui.text(ui.font().shortened(text, area.width - ui.font().width(heading) - 18),
                    {area.right() - 5, area.y - 1}, {ink_for(line.tone), Align::right});
        }
        rows_.draw_scroll_bar(ui);
    }

    void on_press() {
        if (const std::optional<int> row = rows_.row_at(pointer_)) open_level_at(*row);
        if (button_area(0).holds(pointer_)) stop_or_close();
        if (button_area(1).holds(pointer_)) take_offer();
    }

    void on_key(const SDL_KeyboardEvent& event) {
        const SDL_Keycode key = latin_key(event.keysym);
        if (key == SDLK_UP || key == SDLK_DOWN) {
            selected_ = std::clamp(selected_ + (key == SDLK_UP ? -1 : 1), -1, rows_.count - 1);
            rows_.show(selected_);
        }
        if (event.repeat != 0) return;
        if (key == SDLK_ESCAPE) stop_or_close();
        if (key == SDLK_q && is_control(event.keysym.mod)) game_.quit();
        if (event.keysym.sym != SDLK_RETURN && event.keysym.sym != SDLK_KP_ENTER) return;
        selected_ >= 0 && selected_ < rows_.count&& line_at(selected_).level ? open_level_at(selected_) : take_offer();
    }

    void stop_or_close() { report_.has_ended ? game_.pop() : job_.stop(); }

    void take_offer() {
        if (!report_.offer) return;
        game_.pop();
        report_.offer->action();
    }

    void open_level_at(int row) {
        if (const std::optional<LevelRequest>& level = line_at(row).level) visit_file(game_, *level, {});
    }

    Game& game_;
    std::string title_;
    JobReport report_;
    std::vector<Row> wrapped_;
    ScrolledRows rows_;
    int selected_ = -1;
    PixelPoint pointer_{-1, -1};
    Job job_;
    /// It comes last, as its destructor waits for the work, which uses `job_`.
    std::future<void> thread_;
};

}  // namespace

void Job::tell(std::string status, double share) {
    const std::scoped_lock lock(mutex_);
    report_.status = std::move(status);
    report_.share = std::clamp(share, 0.0, 1.0);
}

void Job::add(ReportLine line) {
    const std::scoped_lock lock(mutex_);
    report_.lines.push_back(std::move(line));
}

void Job::end(std::string status, Tone tone, std::optional<Answer> offer) {
    const std::scoped_lock lock(mutex_);
    report_.status = std::move(status);
    report_.tone = tone;
    report_.offer = std::move(offer);
    report_.has_ended = true;
}

void Job::update(JobReport& copy) const {
    const std::scoped_lock lock(mutex_);
    if (!copy.has_ended) copy = report_;
}

void run_job(Game& game, std::string title, std::function<void(Job&)> work) {
    game.push(std::make_unique<JobScreen>(game, std::move(title), std::move(work)));
}

}  // namespace foothold::editor
