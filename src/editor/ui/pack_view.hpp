#pragma once

#include "editor/ui/edited_pack.hpp"
#include "editor/ui/live_level.hpp"
#include "editor/ui/widgets.hpp"

namespace foothold::editor {

/// Something that the pack's screen can do, by a button or a key.
struct PackButton {
    /// The first two lie along the top of the window, and the last along its bottom.
    enum class Bar : std::uint8_t { settings, levels, contents, game };

    std::string_view label;
    std::string_view hint;
    Bar bar = Bar::settings;
    SDL_Keycode key = 0;
    bool with_control = false;
    std::function<void()> action;
};

/// Shows a pack: its buttons, its levels in their worlds, and the selected one as it plays. Pixels are the panels'.
class PackView {
public:
    /// All must outlive this.
    PackView(Art& art, const EditedPack& pack, const std::vector<PackButton>& buttons)
        : art_(art), pack_(pack), buttons_(buttons) {}

    /// Brings the list and the picture up to date, and scrolls to the `selected` level if that is another.
    void refresh(std::size_t selected);
    void scroll(int rows) { rows_.scroll(rows); }
    /// `drop` is the level whose place a dragged one would take.
    void draw(PixelPoint pointer, std::optional<std::size_t> drop, double seconds);

    [[nodiscard]] const PackButton* button_at(PixelPoint point) const;
    [[nodiscard]] std::optional<std::size_t> level_at(PixelPoint point) const;
    [[nodiscard]] LevelRequest level(std::size_t index) const;
    /// The selected level; null if it cannot be shown.
    [[nodiscard]] const Document* document() const { return document_ ? &*document_ : nullptr; }

private:
    struct Row {
        std::size_t level = 0;
        bool is_world = false;
    };
    struct Summary {
        std::string name;
        std::string problem;
    };

    [[nodiscard]] PixelRect area_of(const PackButton& button) const;
    [[nodiscard]] PixelRect game_bar() const;
    [[nodiscard]] PixelRect picture_area() const;
    const Summary& summary_of(std::size_t index);
    void load_selected();
    void draw_picture(const Ui& ui, double seconds);
    void draw_list(const Ui& ui, PixelPoint pointer, std::optional<std::size_t> drop);

    Art& art_;
    const EditedPack& pack_;
    const std::vector<PackButton>& buttons_;
    std::vector<Row> list_;
    ScrolledRows rows_;
    std::size_t selected_ = 0;
    /// By path. A level is loaded when its row is first seen.
    std::map<std::string, Summary> summaries_;
    FileWatcher summaries_watcher_;
    /// The pack's text and the path that the picture is for.
    std::pair<std::string, std::string> pictured_;
    FileWatcher watcher_;
    std::optional<Document> document_;
    std::optional<LiveLevel> live_;
};

}  // namespace foothold::editor
