#pragma once

#include <functional>

#include "editor/model/grid.hpp"
#include "editor/model/placed_part.hpp"
#include "formats/level_file.hpp"
#include "import/load_level.hpp"

namespace foothold::editor {

/// A level file being edited. The text is the truth: the level is always what that text loads as, and a text that
/// would not load is never let in.
class Document {
public:
    /// `level` is a level in Foothold's own format, or a map's own file with the name of the level, if that is in a
    /// project. `bytes` are the file's, and `files` gives all others. Throws `Refusal` with the first error.
    Document(LevelRequest level, std::string bytes, FileSource files);

    [[nodiscard]] const LevelRequest& request() const { return request_; }
    [[nodiscard]] const std::filesystem::path& file() const { return request_.file; }
    [[nodiscard]] const JsonText& json() const { return now_.json; }
    [[nodiscard]] const Level& level() const { return now_.level; }
    [[nodiscard]] const Diagnostics& warnings() const { return now_.warnings; }
    [[nodiscard]] const LevelSource& source() const { return now_.source; }
    /// The others that the level depends on.
    [[nodiscard]] const std::vector<std::filesystem::path>& other_files() const { return now_.other_files; }
    [[nodiscard]] const Grid& grid() const { return now_.grid; }
    [[nodiscard]] const std::vector<PlacedPart>& parts() const { return now_.parts; }
    /// Null if there is none.
    [[nodiscard]] const PlacedPart* find(PartRef ref) const;
    /// Grows with every change, also by undoing.
    [[nodiscard]] std::uint64_t revision() const { return revision_; }

    /// One step, which `name` describes for undoing. Throws `Refusal`, and changes nothing, if the level would no
    /// longer load. Returns whether the text changed.
    bool change(std::string name, const std::function<void(JsonText&)>& edit);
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
    /// Takes what the file holds now, as a step that can be undone. Throws `Refusal` if that does not load.
    void reload(std::string bytes);

private:
    struct Reading {
        JsonText json;
        Level level;
        Diagnostics warnings;
        LevelSource source;
        Grid grid;
        std::vector<PlacedPart> parts;
        std::vector<std::filesystem::path> other_files;
    };
    /// The part of the text that a step changed, so that a long history of a large level stays small.
    struct Step {
        std::string name;
        std::size_t offset = 0;
        std::string before;
        std::string after;
    };

    /// With the level as its root.
    [[nodiscard]] JsonText parsed(std::string text) const;
    [[nodiscard]] Reading read(JsonText json) const;
    void become(Reading reading);
    std::optional<std::string> retrace(std::vector<Step>& from, std::vector<Step>& to);

    LevelRequest request_;
    FileSource files_;
    std::string saved_bytes_;
    Reading now_;
    bool unsaved_ = false;
    std::vector<Step> done_;
    std::vector<Step> undone_;
    std::uint64_t revision_ = 0;
};

}  // namespace foothold::editor
