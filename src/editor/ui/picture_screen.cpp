#include "editor/ui/picture_screen.hpp"

#include <fmt/format.h>

#include "editor/ui/folders.hpp"
#include "editor/ui/picture_giving.hpp"
#include "text/wording.hpp"

namespace foothold::editor {

namespace fs = std::filesystem;

PictureScreen::PictureScreen(Game& game, PictureTarget target, PictureFile picture, std::vector<fs::path> waiting)
    : game_(game),
      target_(target),
      theme_(theme_for_pictures(target)),
      form_(std::move(picture), theme_, target.bench),
      view_(game.art(), form_, (target.bench != nullptr ? target.bench->document().level().tuning : Tuning{}).size()),
      waiting_(std::move(waiting)) {}

bool PictureScreen::on_event(const SDL_Event& event) {
    const bool is_step = event.type == SDL_KEYDOWN && setting().stepped &&
                         (event.key.keysym.sym == SDLK_LEFT || event.key.keysym.sym == SDLK_RIGHT);
    if (field_ && !is_step) {
        const std::string before = field_->text();
        const Typed typed = edit_text(*field_, event);
        if (field_->text() != before) set(field_->text());
        if (typed != Typed::no) return true;
    }
    switch (event.type) {
        case SDL_DROPFILE: on_drop(in_full(path_from_utf8(event.drop.file))); break;
        case SDL_KEYDOWN: on_key(event.key); break;
        case SDL_MOUSEBUTTONDOWN: on_press(event.button); break;
        case SDL_MOUSEMOTION: on_motion(event.motion); break;
        case SDL_MOUSEWHEEL:
            if (view_.widget_at(pointer_).kind == PictureWidget::Kind::sheet) view_.zoom(event.wheel.y, pointer_);
            break;
        case SDL_MOUSEBUTTONUP:
            if (const std::optional<PixelPoint> from = std::exchange(dragged_from_, std::nullopt)) {
                problem_.clear();
                form_.pick(view_.to_sheet(*from),
                           view_.to_sheet(game_.window().to_canvas({event.button.x, event.button.y})));
                go_to_row(row_);
            }
            break;
        default: break;
    }
    return true;
}

void PictureScreen::on_drop(const fs::path& file) {
    if (std::ranges::count(waiting_, file) == 0) waiting_.push_back(file);
}

void PictureScreen::on_key(const SDL_KeyboardEvent& event) {
    const std::size_t rows = form_.settings().size();
    const SDL_Keycode key = event.keysym.sym;
    const bool goes_back = key == SDLK_UP || (key == SDLK_TAB && (event.keysym.mod & KMOD_SHIFT) != 0);
    if (key == SDLK_UP || key == SDLK_DOWN || key == SDLK_TAB) go_to_row((row_ + (goes_back ? rows - 1 : 1)) % rows);
    if (key == SDLK_LEFT || key == SDLK_RIGHT) step(key == SDLK_RIGHT ? 1 : -1);
    if (event.repeat != 0) return;
    if (key == SDLK_SPACE && !field_) offer_choices();
    if (key == SDLK_RETURN || key == SDLK_KP_ENTER) add();
    if (key == SDLK_ESCAPE) close();
}

void PictureScreen::on_press(const SDL_MouseButtonEvent& event) {
    using Kind = PictureWidget::Kind;
    pointer_ = game_.window().to_canvas({event.x, event.y});
    const PictureWidget widget = view_.widget_at(pointer_);
    if (widget.kind == Kind::sheet && event.button == SDL_BUTTON_RIGHT) form_.unpick();
    if (widget.kind == Kind::sheet && event.button == SDL_BUTTON_LEFT) {
        if (event.clicks == 1) dragged_from_ = pointer_;
        // A double click may have begun in the file browser.
        if (event.clicks == 2 && form_.revision() > 1) form_.pick_row(view_.to_sheet(pointer_));
    }
    const bool is_on_row = widget.kind >= Kind::value && widget.kind <= Kind::more;
    go_to_row(is_on_row ? widget.row : row_);
    if (event.button != SDL_BUTTON_LEFT) return;
    if (widget.kind == Kind::add) add();
    if (widget.kind == Kind::cancel) close();
    if (widget.kind == Kind::less || widget.kind == Kind::more) step(widget.kind == Kind::more ? 1 : -1);
    if (widget.kind == Kind::value && !field_) offer_choices();
}

void PictureScreen::on_motion(const SDL_MouseMotionEvent& event) {
    const PixelPoint before = std::exchange(pointer_, game_.window().to_canvas({event.x, event.y}));
    if ((event.state & SDL_BUTTON_MMASK) != 0) view_.pan({pointer_.x - before.x, pointer_.y - before.y});
}

void PictureScreen::go_to_row(std::size_t row) {
    row_ = std::min(row, form_.settings().size() - 1);
    field_ = setting().choices.empty() ? std::optional(TextField(setting().value)) : std::nullopt;
}

void PictureScreen::set(const std::string& value) {
    problem_.clear();
    form_.set(row_, value);
    row_ = std::min(row_, form_.settings().size() - 1);
}

void PictureScreen::step(int direction) {
    if (!setting().stepped) return;
    set(setting().stepped(direction));
    go_to_row(row_);
}

void PictureScreen::offer_choices() {
    if (setting().choices.size() == 2) return step(1);
    const std::vector<Choice> choices = setting().choices;
    const auto check = [choices](const std::string& text) {
        return std::ranges::count(choices, text, &Choice::text) > 0 ? "" : "Pick one of the list";
    };
    // The space that asks for the list must not be typed into it.
    SDL_FlushEvent(SDL_TEXTINPUT);
    choose(game_, {.title = std::string(setting().label) + "…",
                   .about = std::string(setting().hint.substr(0, setting().hint.find(". "))),
                   .typed = setting().value,
                   .choices = choices,
                   .check = check,
                   .take = [this](const std::string& text) { set(text); }});
}

void PictureScreen::add() {
    if (!form_.tried().fault.empty()) return;
    if (field_ && setting().stepped && !field_->text().empty() && field_->text() != setting().value) {
        problem_ = fmt::format("{} cannot be {}", setting().label, in_backticks(field_->text()));
        return go_to_row(row_);
    }
    std::optional<fs::path> former;
    try {
        former = theme_.add(form_.picture(), form_.draft(), game_.named_paths());
    } catch (const std::runtime_error& error) {
        problem_ = std::string("Not added: ") + error.what();
        return;
    }
    put_to_use(game_, target_, theme_, form_, view_.fitting_box(), former);
    close();
}

void PictureScreen::close() {
    // Aseprite's two files are often dropped together.
    for (const PictureFile::Part& part : form_.picture().parts) std::erase(waiting_, part.path);
    game_.pop();
    ask_about_pictures(game_, target_, std::move(waiting_));
}

void PictureScreen::update(Duration /*elapsed*/, bool on_top) {
    if (!on_top) return;
    if (SDL_IsTextInputActive() == SDL_FALSE) start_text_input();
    game_.window().set_title("Add " + printable(to_utf8(form_.picture().path().filename())) + " - Foothold editor");
}

std::string PictureScreen::status() const {
    if (!problem_.empty()) return printable(problem_);
    if (const std::string& fault = form_.tried().fault; !fault.empty()) {
        constexpr std::string_view lead = " is not used: ";
        const std::size_t at = fault.find(lead);
        return printable("It cannot be added yet: " + fault.substr(at == std::string::npos ? 0 : at + lead.size()));
    }
    const std::string theme = in_backticks(to_utf8(theme_.folder().filename()));
    std::vector<std::string> names;
    std::ranges::transform(form_.replaced(), std::back_inserter(names), in_backticks);
    if (!names.empty())
        return printable(fmt::format("Enter puts it in place of {} in the theme {}", listed(names, 3), theme));
    return printable(
        fmt::format("Enter copies it into {} theme {}. The wheel zooms", theme_.is_new() ? "a new" : "the", theme));
}

void PictureScreen::draw(bool covered) {
    view_.draw({.pointer = covered ? PixelPoint{-1, -1} : pointer_,
                .dragged_from = dragged_from_,
                .row = row_,
                .field = field_,
                .status = status(),
                .is_problem = !problem_.empty() || !form_.tried().fault.empty(),
                .seconds = game_.seconds()});
}

void ask_about_pictures(Game& game, PictureTarget target, std::vector<fs::path> files) {
    while (!files.empty()) {
        const fs::path file = files.front();
        files.erase(files.begin());
        try {
            return game.push(std::make_unique<PictureScreen>(game, target, open_picture(file), files));
        } catch (const std::runtime_error& error) {
            target.tell(printable(error.what()), true);
            // The next dialog would hide the notice.
            if (!files.empty()) game.notify(printable(error.what()));
        }
    }
}

}  // namespace foothold::editor
