#pragma once

#include "editor/ui/edited_file.hpp"
#include "editor/ui/screens.hpp"

namespace foothold::editor {

/// Looks after an edited file, and asks the author at each moment at which work could be lost.
class Safekeeper {
public:
    /// `screen` is the editor's own. All three must outlive this.
    Safekeeper(Game& game, const Screen& screen, EditedFile& file) : game_(game), screen_(screen), file_(file) {}

    /// Once a frame.
    void update(Duration elapsed, bool on_top);
    void save(const std::function<void()>& then = [] {});
    /// Does `go` once the work is saved or given up.
    void leave(const std::function<void()>& go);
    /// If not, it asks, and then quits.
    bool may_close();

private:
    [[nodiscard]] const Document& document() const { return file_.bench().document(); }
    [[nodiscard]] std::string file_name() const { return to_utf8(document().file().filename()); }
    void put(Question question);
    void leave_restored_work(const std::function<void()>& go);
    void offer_earlier_work();

    Game& game_;
    const Screen& screen_;
    EditedFile& file_;
    Duration since_disk_check_{};
    bool asking_ = false;
};

}  // namespace foothold::editor
