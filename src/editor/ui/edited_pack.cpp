#include "editor/ui/edited_pack.hpp"

#include "game/disk.hpp"
#include "game/pack.hpp"

namespace foothold::editor {

EditedPack::EditedPack(std::filesystem::path file, NamedPaths named)
    : file_(std::move(file)), named_(std::move(named)) {
    watcher_.watch({file_});
    read();
}

void EditedPack::read() {
    const std::string before = std::exchange(bytes_, {});
    json_ = blank_pack(to_utf8(file_.parent_path().filename()));
    is_readable_ = true;
    diagnostics_ = file_exists(file_) ? load_pack(file_.parent_path()).diagnostics : Diagnostics{};
    try {
        if (file_exists(file_)) json_ = JsonText(decode_text(bytes_ = read_file(file_)));
    } catch (const std::runtime_error&) {
        is_readable_ = false;
    }
    entries_ = entries_of(json_);
    if (bytes_ == before) return;
    // Undoing would overwrite what another program wrote.
    done_.clear();
    undone_.clear();
}

bool EditedPack::follow_disk() {
    if (!watcher_.poll()) return false;
    read();
    return true;
}

void EditedPack::settle_id(JsonText& draft) const {
    if (!pack_text(json_, "id").empty()) return;
    Pack pack{{}, {}, file_.parent_path()};
    if (const std::optional<JsonValue> name = json_.root().find("name")) pack.about.name = name->text();
    const std::string saved_as = pack.saved_as();
    // The game's own packs are saved under their paths.
    if (!saved_as.empty()) give_id(draft, spare_id_, bytes_.empty() ? "" : saved_as);
}

bool EditedPack::write(const std::string& bytes) {
    try {
        named_.check_write(file_);
        write_file_atomically(file_, bytes);
    } catch (const FileError& error) {
        tell(std::string("Not saved: ") + error.what(), true);
        return false;
    }
    bytes_ = bytes;
    watcher_.poll();
    read();
    return true;
}

bool EditedPack::change(const std::function<void(JsonText&)>& edit) {
    const std::vector<PackEntry> shown = entries_;
    read();
    const std::string before = bytes_;
    JsonText draft = json_;
    try {
        if (!is_readable_) throw Refusal("pack.json cannot be read; mend it in a text editor");
        if (entries_ != shown) throw Refusal("the list has just changed on disk; try again");
        edit(draft);
        if (before.empty() && entries_of(draft).empty()) throw Refusal("a pack needs a level; add one first");
        if (draft.text() == json_.text()) return true;
        settle_id(draft);
    } catch (const Refusal& refusal) {
        tell(std::string("Not done: ") + refusal.what(), true);
        return false;
    }
    if (!write(encode_text(draft.text(), encoding_of(before)))) return false;
    if (!before.empty()) done_.push_back(before);
    undone_.clear();
    tell("Saved pack.json");
    return true;
}

void EditedPack::retrace(std::vector<std::string>& from, std::vector<std::string>& to, const char* done,
                         const char* nothing) {
    read();
    if (from.empty()) return tell(nothing);
    const std::string present = bytes_;
    if (!write(from.back())) return;
    from.pop_back();
    to.push_back(present);
    tell(done);
}

}  // namespace foothold::editor
