#pragma once

#include <functional>

#include "editor/model/reading.hpp"

namespace foothold::editor {

/// A level file being edited. The text is the truth: the level is always what can be read of that text.
class Document {
public:
    /// `bytes` are the file's, and `files` gives all others. Throws `Refusal` if nothing of the level can be shown.
    Document(Subject subject, std::string bytes, FileSource files);
    /// The same file with another text, and no history. Throws likewise.
    [[nodiscard]] Document with_text(JsonText json) const { return {subject_, files_, read(std::move(json))}; }

    [[nodiscard]] const Subject& subject() const { return subject_; }
    [[nodiscard]] const std::filesystem::path& file() const { return subject_.request.file; }
    /// What the game loads to play it: the level around a room, or the map of a map's own file.
    [[nodiscard]] LevelRequest played_as() const;
    [[nodiscard]] std::filesystem::path folder() const { return file().parent_path(); }
    [[nodiscard]] const FileSource& files() const { return files_; }
    [[nodiscard]] const JsonText& json() const { return now_.json; }
    [[nodiscard]] const Level& level() const { return now_.level; }
    /// What is played: the level itself or, for a room, the one that has it at `place`.
    [[nodiscard]] const Level& whole() const { return now_.whole ? *now_.whole : now_.level; }
    [[nodiscard]] Point place() const { return now_.place; }
    [[nodiscard]] const Diagnostics& diagnostics() const { return now_.diagnostics; }
    [[nodiscard]] const std::vector<std::string>& faults() const { return now_.faults; }
    [[nodiscard]] const LevelSource& source() const { return now_.source; }
    /// The others that the level depends on.
    [[nodiscard]] const std::vector<std::filesystem::path>& other_files() const { return now_.other_files; }
    /// What it takes from its pack, or from the level around it.
    [[nodiscard]] const LevelDefaults& defaults() const { return now_.defaults; }
    /// All that it can use.
    [[nodiscard]] const NamedKinds& kinds() const { return now_.kinds; }
    /// The palette. A change to the text makes it anew.
    [[nodiscard]] std::span<const Tool> tools() const { return now_.tools; }
    [[nodiscard]] const Grid& grid() const { return now_.grid; }
    [[nodiscard]] const std::vector<PlacedPart>& parts() const { return now_.parts; }
    /// How a map was read. It is empty for any other level.
    [[nodiscard]] const RoleList& roles() const { return now_.roles; }
    /// Null if there is none.
    [[nodiscard]] const PlacedPart* find(PartRef ref) const;
    /// There must be one or more.
    [[nodiscard]] Rect box_around(const Selection& parts) const;
    /// Grows with every change, also by undoing.
    [[nodiscard]] std::uint64_t revision() const { return revision_; }

    /// One step, which `name` describes for undoing. Throws `Refusal`, and changes nothing, if that gives the level
    /// a fault. Returns whether the text changed.
    bool change(std::string name, const std::function<void(JsonText&)>& edit);
    /// The same for a whole new text, which may have faults.
    bool replace(std::string name, std::string text);
    /// Each returns the name of the step, if there was one.
    std::optional<std::string> undo();
    std::optional<std::string> redo();
    /// Whether a step of that name has been done, and not undone.
    [[nodiscard]] bool includes_step(std::string_view name) const;

    /// What to save, in the encoding that the file had.
    [[nodiscard]] std::string bytes() const;
    /// What the file held when it was last read or written.
    [[nodiscard]] const std::string& saved_bytes() const { return saved_bytes_; }
    [[nodiscard]] bool has_unsaved_work() const { return unsaved_; }
    void mark_saved();
    /// For a text that did not come from the file.
    void mark_never_saved();
    /// Loads the same text again, after a file that it depends on has changed. Throws `Refusal` if that fails.
    void refresh() { become(read(now_.json)); }
    /// Takes what the file holds now, as a step that can be undone. Throws `Refusal` if that cannot be shown.
    void reload(std::string bytes);

private:
    /// The part of the text that a step changed, so that a long history of a large level stays small.
    struct Step {
        std::string name;
        std::size_t offset = 0;
        std::string before;
        std::string after;
    };

    Document(Subject subject, FileSource files, Reading reading)
        : subject_(std::move(subject)), files_(std::move(files)), now_(std::move(reading)) {}

    /// With the level as its root.
    [[nodiscard]] JsonText parsed(std::string text) const;
    [[nodiscard]] Reading read(JsonText json) const;
    void take_step(std::string name, Reading reading);
    void become(Reading reading);
    std::optional<std::string> retrace(std::vector<Step>& from, std::vector<Step>& to);

    Subject subject_;
    FileSource files_;
    std::string saved_bytes_;
    Reading now_;
    bool unsaved_ = false;
    std::vector<Step> done_;
    std::vector<Step> undone_;
    std::uint64_t revision_ = 0;
};

}  // namespace foothold::editor
