#include "editor/ui/safekeeper.hpp"

namespace foothold::editor {

void Safekeeper::update(Duration elapsed, bool on_top) {
    constexpr Duration disk_check_period = std::chrono::milliseconds(200);
    since_disk_check_ += elapsed;
    if (since_disk_check_ >= disk_check_period) {
        since_disk_check_ = {};
        file_.keep_up();
    }
    if (on_top && file_.earlier_work() != nullptr && !asking_ && !game_.changing_screens()) offer_earlier_work();
}

void Safekeeper::put(Question question) {
    asking_ = true;
    for (Answer& answer : question.answers) {
        answer.action = [this, action = std::move(answer.action)] {
            asking_ = false;
            action();
        };
    }
    ask(game_, std::move(question));
}

void Safekeeper::save(const std::function<void()>& then) {
    const auto write = [this, then] {
        // The reason is the editor's to show, but the level may be being tried.
        if (file_.save(game_.named_paths())) {
            then();
        } else if (game_.top() != &screen_) {
            game_.notify(file_.bench().notice().text);
        }
    };
    if (!file_.changed_on_disk()) return write();
    put({"The file has changed on disk",
         "Another program has written " + file_name() + " since the editor read it. Saving would overwrite that.",
         {{"Go back, and change nothing"},
          {"Overwrite it with what is here", write},
          {"Load it; undo brings back what is here", [this] { file_.take_disk_version(); }}}});
}

void Safekeeper::leave(const std::function<void()>& go) {
    if (!document().has_unsaved_work()) return leave_restored_work(go);
    put({"Save the changes?",
         file_name() + " has changes that are not saved.",
         {{"Save them", [this, go] { save([this, go] { leave_restored_work(go); }); }},
          {"Throw them away",
           [this, go] {
               file_.give_up_work();
               leave_restored_work(go);
           }},
          {"Keep editing"}},
         2});
}

void Safekeeper::leave_restored_work(const std::function<void()>& go) {
    if (!file_.has_undone_restored_work()) return go();
    put({"Keep the restored work?",
         "The unsaved work that you restored has been undone, and is not in the file.",
         {{"Keep it, and offer it again next time", go},
          {"Throw it away",
           [this, go] {
               file_.give_up_restored_work();
               go();
           }},
          {"Keep editing"}},
         2});
}

bool Safekeeper::may_close() {
    if (file_.earlier_work() != nullptr || (!document().has_unsaved_work() && !file_.has_undone_restored_work()))
        return true;
    if (!asking_) leave([this] { game_.quit(); });
    return false;
}

void Safekeeper::offer_earlier_work() {
    const bool same_start = file_.earlier_work()->based_on == checksum_of(document().saved_bytes());
    const bool alone = file_.has_only_earlier_work();
    const char* const since = alone ? " The file is now gone, or does not load."
                                    : " The file has changed since, and the restored work lacks those changes.";
    put({"Restore unsaved work?",
         "The editor last ended with changes to " + file_name() + " that were not saved." +
             (same_start && !alone ? "" : since),
         {{"Restore it; the file stays as it is until you save", [this] { file_.restore_earlier_work(); }},
          {"Throw it away", [this, alone] {
               file_.give_up_earlier_work();
               if (!alone || file_.earlier_work() != nullptr) return;
               file_.give_up_work();
               game_.quit();
           }}}});
}

}  // namespace foothold::editor
