#include <SDL_clipboard.h>

#include "editor/model/references.hpp"
#include "editor/model/room_edits.hpp"
#include "editor/model/titles.hpp"
#include "editor/ui/editor_mouse.hpp"
#include "editor/ui/file_commands.hpp"
#include "editor/ui/kind_saving.hpp"
#include "editor/ui/picture_adding.hpp"
#include "editor/ui/role_controls.hpp"
#include "editor/ui/sign_keys.hpp"
#include "game/screens/dropped_file.hpp"
#include "game/screens/navigation.hpp"

namespace foothold::editor {
namespace {

/// The editor in the window. It holds the parts together, and says what each key and each widget does.
class EditorScreen final : public Screen {
public:
    EditorScreen(Game& game, const LevelRequest& level, const Visit& visit)
        : game_(game),
          options_(visit.options),
          file_({level, visit.host}, game.profile().folder()),
          is_first_of_its_level_(!visit.from_room && !visit.host) {
        if (!document().roles().empty()) tools_.pick_tool(tool_named("Select"));
        if (visit.from_room) select_room(*visit.from_room);
        refresh();
    }

    bool on_event(const SDL_Event& event) override {
        refresh();
        mouse_.follow(event);
        if (event.type == SDL_MOUSEBUTTONDOWN && std::exchange(shows_keys_, false)) return true;
        if (event.type == SDL_DROPFILE) on_drop(path_from_utf8(event.drop.file));
        if (!entry_.typing() && !shows_keys_ && roles_.on_event(event, mouse_.aim())) return true;
        if (is_double_click_on_file(event)) {
            commands_.step_in();
        } else if (const std::optional<Widget> pressed = mouse_.on_event(event)) {
            on_widget(*pressed, event.button.button == SDL_BUTTON_RIGHT);
        }
        if (entry_.on_event(event)) return true;
        if (const std::optional<char> sign = signs_.sign_of(event); sign && !shows_keys_ && !tools_.busy())
            on_sign(*sign);
        if (event.type == SDL_KEYDOWN) on_key(event.key);
        return true;
    }

    void update(Duration elapsed, bool on_top) override {
        keeper_.update(elapsed, on_top);
        if (on_top) {
            roles_.update(elapsed);
        } else {
            mouse_.let_go();
            roles_.let_go();
        }
        refresh();
        if (!on_top) return signs_.update(SignKeys::Focus::other_screen);
        signs_.update(entry_.typing() ? SignKeys::Focus::text_field : SignKeys::Focus::level);
        const bool is_free_to_ask = file_.earlier_work() == nullptr && !game_.changing_screens();
        if (is_free_to_ask && !std::exchange(has_told_of_rooms_, true))
            commands_.tell_of_unsaved_rooms(is_first_of_its_level_);
        view_.age_notice(in_seconds(elapsed));
        game_.window().set_title(printable(to_utf8(document().file().filename())) +
                                 (document().has_unsaved_work() ? " (unsaved)" : "") + " - Foothold editor");
    }

    void draw(bool covered) override {
        const Aim aim = mouse_.aim();
        const Aim idle{aim.pointer, std::nullopt, aim.on_level, false, aim.pixel};
        const Aim& shown = covered ? idle : aim;
        view_.draw(roles_.has_pointer() ? idle : shown, game_.seconds(),
                   [&](const Stage& stage) { roles_.draw_on_level(stage, shown); });
        roles_.draw_panels(shown);
        if (shows_keys_) draw_key_sheet(view_.ui());
    }

    bool take_dropped_level(const std::filesystem::path& file) override {
        entry_.finish();
        if (may_leave_for_drop(game_)) keeper_.leave([this, file] { open_editor(game_, {file}, {options_.trace}); });
        return true;
    }

    bool may_close() override {
        entry_.finish();
        return keeper_.may_close();
    }
    void on_leave() override { entry_.finish(); }

private:
    [[nodiscard]] Workbench& bench() { return file_.bench(); }
    [[nodiscard]] const Document& document() const { return file_.bench().document(); }

    [[nodiscard]] bool lists_rooms() const { return tools_.tool().part == PartKind::room; }

    void select_room(const std::filesystem::path& file) {
        tools_.pick_tool(tool_named("Room"));
        for (const Room& room : document().level().rooms) {
            if (room.origin.item >= 0 && is_same_file(resolve_relative(document().file(), room.file), file))
                bench().select({{PartKind::room, room.origin.item}});
        }
    }

    [[nodiscard]] bool is_double_click_on_file(const SDL_Event& event) const {
        if (event.type != SDL_MOUSEBUTTONDOWN || event.button.button != SDL_BUTTON_LEFT || event.button.clicks != 2)
            return false;
        const Aim aim = mouse_.aim();
        const PlacedPart* part = aim.uses_tool ? tools_.part_under(aim.pointer.position) : nullptr;
        return part != nullptr && file_.bench().selection() == Selection{part->ref} &&
               !file_named_by(document(), part->ref).empty();
    }

    void pick_tool(const Tool& tool) {
        tools_.pick_tool(tool);
        const std::span<const Tool> tools = document().tools();
        const auto picked = std::ranges::find_if(tools, [&](const Tool& it) { return it.is(tool); });
        view_.scroll_to({Widget::Kind::tool, static_cast<std::size_t>(picked - tools.begin())});
        if (!lists_rooms()) return;
        bench().select({});
        view_.frame_level(true);
    }

    void refresh() {
        if (offered_for_ != std::tie(tools_.tool().name, bench().selection()) ||
            offered_revision_ != document().revision()) {
            view_.offer(lists_rooms() ? "Rooms" : title_of(document(), bench().selection()),
                        commands_.panel_rows(lists_rooms()));
            // A room that was added, or moved by a key, may be out of sight.
            if (lists_rooms() && offered_revision_ && offered_revision_ != document().revision() &&
                !bench().selection().empty())
                view_.reveal(document().box_around(bench().selection()));
            offered_for_ = {std::string(tools_.tool().name), bench().selection()};
            offered_revision_ = document().revision();
        }
        view_.refresh();
        tools_.move(mouse_.aim().pointer);
        roles_.refresh(mouse_.aim());
    }

    void play(bool from_pointer) {
        const bool has_start = from_pointer && mouse_.aim().on_level;
        try_level(game_, document(), has_start ? std::optional(tools_.player_at_pointer().position()) : std::nullopt,
                  options_.trace);
    }

    void on_drop(const std::filesystem::path& file) {
        entry_.finish();
        take_dropped_picture(game_, bench(), file);
    }

    void on_widget(Widget widget, bool backwards) {
        switch (widget.kind) {
            case Widget::Kind::background: break;
            case Widget::Kind::button: on_button(static_cast<Button>(widget.index), backwards); break;
            case Widget::Kind::tool: pick_tool(document().tools()[widget.index]); break;
            case Widget::Kind::row: view_.rows().at(widget.index).action(); break;
            case Widget::Kind::property: entry_.click(widget.index, backwards ? -1 : 1); break;
            case Widget::Kind::heading: view_.toggle_panel(); break;
            case Widget::Kind::finding:
                try_level(game_, document(), {}, options_.trace, view_.live().findings()[widget.index].keys);
                break;
        }
    }

    void on_button(Button button, bool backwards) {
        switch (button) {
            case Button::new_level: commands_.new_level(); break;
            case Button::open: commands_.open(); break;
            case Button::save_as: commands_.save_as(); break;
            case Button::pack: commands_.show_pack(); break;
            case Button::rooms:
                document().subject().host ? commands_.step_back() : pick_tool(tool_named("Room"));
                break;
            case Button::picture: ask_for_picture(game_, bench()); break;
            case Button::play: play(false); break;
            case Button::save: keeper_.save(); break;
            case Button::undo: bench().undo(); break;
            case Button::redo: bench().redo(); break;
            case Button::snap: tools_.cycle_snap(!backwards); break;
            case Button::keys: shows_keys_ = true; break;
        }
    }

    void on_key(const SDL_KeyboardEvent& event) {
        const SDL_Keycode key = latin_key(event.keysym);
        const bool repeated = event.repeat != 0;
        const bool shifted = (event.keysym.mod & KMOD_SHIFT) != 0;
        // In Czech, AltGr with F is `[`.
        const bool types_another_character = is_alt(event.keysym.mod) && key >= SDLK_a && key <= SDLK_z;
        if (shows_keys_) {
            shows_keys_ = repeated;
        } else if (key == SDLK_ESCAPE) {
            if (!repeated) on_escape();
        } else if (tools_.busy()) {
            // A gesture ends before anything else changes the level or the selection.
        } else if (is_control(event.keysym.mod)) {
            on_shortcut(key, shifted, repeated);
        } else if (key == SDLK_LEFT || key == SDLK_RIGHT) {
            on_arrow(key == SDLK_RIGHT ? 1 : -1, 0, shifted);
        } else if (key == SDLK_UP || key == SDLK_DOWN) {
            on_arrow(0, key == SDLK_DOWN ? 1 : -1, shifted);
        } else if (!repeated && !types_another_character) {
            on_plain_key(key, shifted);
        }
    }

    void on_sign(char sign) {
        if (sign == '[' || sign == ']') tools_.change_snap(sign == ']');
        if (sign == '+' || sign == '=') mouse_.zoom(1);
        if (sign == '-') mouse_.zoom(-1);
    }

    void on_shortcut(SDL_Keycode key, bool shifted, bool repeated) {
        if (key == SDLK_z && !shifted) bench().undo();
        if (key == SDLK_y || (key == SDLK_z && shifted)) bench().redo();
        if (repeated) return;
        if (key == SDLK_s) shifted ? commands_.save_as() : keeper_.save();
        if (key == SDLK_n) commands_.new_level();
        if (key == SDLK_o) commands_.open();
        if (key == SDLK_k) ask_to_save_as_kind(game_, bench());
        if (key == SDLK_i) ask_for_picture(game_, bench());
        if (key == SDLK_p) commands_.show_pack();
        if ((key == SDLK_c || key == SDLK_x) && copy() && key == SDLK_x) bench().cut_selection();
        if (key == SDLK_v) paste();
        if (key == SDLK_a) bench().select_all();
        if (key == SDLK_d) bench().duplicate_selection(tools_.way_to_duplicate());
        if (key == SDLK_q) keeper_.leave([this] { game_.quit(); });
    }

    bool copy() {
        const std::optional<std::string> text = bench().copy_selection();
        if (!text || SDL_SetClipboardText(text->c_str()) == 0) return text.has_value();
        bench().tell(std::string("Not copied: ") + SDL_GetError(), true);
        return false;
    }

    void paste() {
        const Aim aim = mouse_.aim();
        // With this tool, what was pasted can be dragged into place.
        if (bench().paste(clipboard_text(), aim.on_level ? aim.pointer.position : view_.middle(), tools_.snap()) &&
            !lists_rooms())
            tools_.pick_tool(tool_named("Select"));
    }

    void on_plain_key(SDL_Keycode key, bool shifted) {
        switch (key) {
            case SDLK_F1: shows_keys_ = true; return;
            case SDLK_F2: return play(!shifted);
            case SDLK_DELETE:
            case SDLK_BACKSPACE: bench().delete_selection(); return;
            case SDLK_RETURN:
            case SDLK_KP_ENTER: return commands_.step_in();
            case SDLK_INSERT:
                if (!lists_rooms()) pick_tool(tool_named("Room"));
                return commands_.add_room(!shifted);
            case SDLK_PAGEUP:
            case SDLK_PAGEDOWN: return commands_.reorder_selected_room(key == SDLK_PAGEUP ? -1 : 1);
            case SDLK_TAB:
                if (view_.layout().properties > 0) entry_.start_typing(0);
                return;
            case SDLK_f: return view_.frame_level(true);
            case SDLK_i: return view_.toggle_panel();
            case SDLK_j: return view_.toggle_jump_arcs();
            case SDLK_w:
                return view_.live().warnings().empty() ? bench().tell("There are no warnings")
                                                       : view_.show_next_warning();
            case SDLK_r: return bench().tell(std::string(view_.cycle_route()));
            default: break;
        }
        if (key < SDLK_a || key > SDLK_z) return;
        if (const Tool* tool =
                tool_for_shortcut(static_cast<char>(key - SDLK_a + 'A'), tools_.tool(), document().tools()))
            pick_tool(*tool);
    }

    void on_arrow(int right, int down, bool shifted) {
        if (bench().selection().empty()) return view_.nudge({-right, -down});
        // A `P` in the grid moves by whole cells or not at all.
        const bool in_cells = bench().selection().contains(the_spawn) && !document().json().root().find("spawn") &&
                              document().grid().spawn_cell();
        const Length usual = in_cells ? document().grid().cell_size : tools_.stride();
        const Length step = shifted && !tools_.moves_cells() ? 1_px : usual;
        bench().move_selection({step * right, step * down});
    }

    void on_escape() {
        if (tools_.busy()) return tools_.cancel();
        if (!bench().selection().empty()) return bench().select({});
        if (document().subject().host) return commands_.step_back();
        if (!options_.player) return bench().tell("Ctrl+P shows the pack, and Ctrl+Q quits");
        keeper_.leave([this] { open_level(game_, document().played_as(), {.trace = options_.trace}); });
    }

    Game& game_;
    EditorOptions options_;
    EditedFile file_;
    Safekeeper keeper_{game_, *this, file_};
    PointerTools tools_{bench()};
    FileCommands commands_{game_, options_, file_, keeper_};
    PropertyEntry entry_{game_, bench()};
    EditorView view_{game_.art(), file_, tools_, entry_, document().subject().host ? std::nullopt : options_.player};
    EditorMouse mouse_{game_, view_, tools_, entry_};
    RoleControls roles_{bench(), view_, tools_};
    SignKeys signs_;
    bool shows_keys_ = false;
    /// Whether the author has just come to the level, and not from one of its rooms or into one.
    bool is_first_of_its_level_;
    bool has_told_of_rooms_ = false;
    /// The tool, the selection and the revision that the side panel's rows are for.
    std::tuple<std::string, Selection> offered_for_;
    std::optional<std::uint64_t> offered_revision_;
};

}  // namespace

void edit_file(Game& game, const LevelRequest& level, const Visit& visit) {
    game.show(std::make_unique<EditorScreen>(game, level, visit));
}

}  // namespace foothold::editor
