#pragma once

#include "editor/model/pack_edits.hpp"
#include "editor/model/workbench.hpp"
#include "formats/pack_file.hpp"
#include "game/named_paths.hpp"
#include "platform/file_watcher.hpp"

namespace foothold::editor {

/// A pack.json, which need not exist yet. Each change is made to what the disk holds then, and is saved at once.
class EditedPack {
public:
    explicit EditedPack(std::filesystem::path file, NamedPaths named = {});

    [[nodiscard]] const std::filesystem::path& file() const { return file_; }
    /// Blank if the file is missing, or is no JSON.
    [[nodiscard]] const JsonText& json() const { return json_; }
    [[nodiscard]] const std::vector<PackEntry>& entries() const { return entries_; }
    [[nodiscard]] const Diagnostics& diagnostics() const { return diagnostics_; }
    [[nodiscard]] const Notice& notice() const { return notice_; }
    void tell(std::string text, bool is_problem = false) { notice_ = {std::move(text), is_problem}; }

    /// Takes what the disk holds. If that is new, there is nothing left to undo.
    void read();
    /// Returns whether another program has changed the file.
    bool follow_disk();
    /// If it cannot be made or saved, the notice says why.
    bool change(const std::function<void(JsonText&)>& edit);
    void undo() { retrace(done_, undone_, "Undone", "Nothing to undo"); }
    void redo() { retrace(undone_, done_, "Redone", "Nothing to redo"); }

private:
    /// Gives `draft` an `id` if the pack has none, so that its progress no longer depends on its name.
    void settle_id(JsonText& draft) const;
    bool write(const std::string& bytes);
    void retrace(std::vector<std::string>& from, std::vector<std::string>& to, const char* done, const char* nothing);

    std::filesystem::path file_;
    NamedPaths named_;
    /// It is chosen once, so that the pack gets the same one again after an undo.
    std::string spare_id_ = new_pack_id();
    FileWatcher watcher_;
    std::string bytes_;
    JsonText json_{"{}"};
    bool is_readable_ = true;
    std::vector<PackEntry> entries_;
    Diagnostics diagnostics_;
    Notice notice_;
    /// What the file held before each step.
    std::vector<std::string> done_;
    std::vector<std::string> undone_;
};

}  // namespace foothold::editor
