#include "editor/ui/file_browser.hpp"
#include "editor/ui/folders.hpp"
#include "formats/map_file.hpp"
#include "game/disk.hpp"
#include "platform/file_watcher.hpp"

namespace foothold::editor {
namespace {

/// Stands in for a level of which nothing can be shown, until a text editor has mended it.
class UnreadableScreen final : public Screen {
public:
    UnreadableScreen(Game& game, LevelRequest level, Visit visit, FileWatcher watcher, Diagnostics diagnostics)
        : game_(game),
          level_(std::move(level)),
          visit_(std::move(visit)),
          watcher_(std::move(watcher)),
          diagnostics_(std::move(diagnostics)) {}

    bool on_event(const SDL_Event& event) override {
        if (event.type != SDL_KEYDOWN || event.key.repeat != 0) return true;
        const SDL_Keycode key = latin_key(event.key.keysym);
        if (key == SDLK_ESCAPE && visit_.host) visit_file(game_, {*visit_.host}, {visit_.options, {}, level_.file});
        if (!is_control(event.key.keysym.mod)) return true;
        if (key == SDLK_q) game_.quit();
        if (key == SDLK_o) ask_to_open(game_, folder(), visit_.options, [](const auto& go) { go(); });
        if (key == SDLK_p)
            open_pack(game_, {pack_listing(level_.file).value_or(folder() / pack_file_name), visit_.options.trace,
                              level_.file});
        return true;
    }

    bool take_dropped_level(const std::filesystem::path& file) override {
        open_editor(game_, {file}, {visit_.options.trace});
        return true;
    }

    void update(Duration /*elapsed*/, bool on_top) override {
        if (!on_top) return;
        game_.window().set_title(name() + " (unreadable) - Foothold editor");
        if (watcher_.poll()) visit_file(game_, level_, visit_);
    }

    void draw(bool /*covered*/) override {
        const Ui ui = editor_ui(game_.art());
        const PixelPoint top{ui.width() / 2, ui.height() / 6};
        game_.art().canvas().fill(game_.art().canvas().area(), bar_colour);
        ui.text(ui.font().shortened(name() + " cannot be shown", ui.width() / 2 - 8), top,
                {ink::accent, Align::centre, 2});
        ui.text("Mend it in a text editor. It opens here as soon as you save.", {top.x, top.y + 32},
                {ink::text, Align::centre});
        ui.text(std::string(visit_.host ? "Esc: back to its level   " : "") +
                    "Ctrl+O: open another   Ctrl+P: the pack   Ctrl+Q: quit",
                {top.x, top.y + 48}, {ink::dim, Align::centre});
        draw_diagnostics(ui, diagnostics_, "What is wrong");
    }

private:
    [[nodiscard]] std::string name() const { return printable(to_utf8(level_.file.filename())); }
    [[nodiscard]] std::filesystem::path folder() const { return level_.file.parent_path(); }

    Game& game_;
    LevelRequest level_;
    Visit visit_;
    FileWatcher watcher_;
    Diagnostics diagnostics_;
};

}  // namespace

LevelRequest file_to_edit(const LevelRequest& level, const LoadedLevel& loaded) {
    if (!loaded.imported) return {level.file};
    return {map_file_of(map_of(level.file)), loaded.reading.level, level.solid};
}

void visit_file(Game& game, LevelRequest level, Visit visit) {
    game.named_paths().note_way(level.file);
    level.file = in_full(level.file);
    if (!visit.host) visit.host = host_of(map_of(level.file));
    game.art().set_usual(theme_around(visit.host.value_or(level.file)));
    // Watching starts before reading, so that a save in between is not missed.
    FileWatcher watcher;
    watcher.watch({level.file});
    LoadedLevel loaded = load_level(level, disk());
    try {
        edit_file(game, file_to_edit(level, loaded), visit);
    } catch (const std::runtime_error& error) {
        if (!has_errors(loaded.diagnostics))
            loaded.diagnostics = {file_diagnostic(Severity::error, to_utf8(level.file), error.what())};
        watcher.watch(loaded.files);
        game.show(std::make_unique<UnreadableScreen>(game, std::move(level), std::move(visit), std::move(watcher),
                                                     std::move(loaded.diagnostics)));
    }
}

void open_editor(Game& game, const LevelRequest& level, const EditorOptions& options) {
    if (level.file.empty()) return ask_for_game(game);
    const std::filesystem::path file = is_folder(level.file) ? level.file / pack_file_name : level.file;
    if (file.filename() == pack_file_name) return open_pack(game, {in_full(file), options.trace});
    visit_file(game, level, {options});
}

}  // namespace foothold::editor
