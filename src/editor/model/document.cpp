#include "editor/model/document.hpp"

#include "text/characters.hpp"
#include "text/json_text.hpp"

namespace foothold::editor {

Document::Document(std::filesystem::path file, std::string bytes, FileSource files)
    : file_(std::move(file)),
      files_(std::move(files)),
      saved_bytes_(std::move(bytes)),
      now_(read(JsonText(decode_text(saved_bytes_)))) {}

const PlacedPart* Document::find(PartRef ref) const {
    const auto found = std::ranges::lower_bound(now_.parts, ref, {}, &PlacedPart::ref);
    return found != now_.parts.end() && found->ref == ref ? &*found : nullptr;
}

bool Document::change(std::string name, const std::function<void(JsonText&)>& edit) {
    JsonText draft = now_.json;
    edit(draft);
    std::string_view before = now_.json.text();
    std::string_view after = draft.text();
    if (before == after) return false;

    const auto offset = static_cast<std::size_t>(std::ranges::mismatch(before, after).in1 - before.begin());
    before.remove_prefix(offset);
    after.remove_prefix(offset);
    while (!before.empty() && !after.empty() && before.back() == after.back()) {
        before.remove_suffix(1);
        after.remove_suffix(1);
    }
    Step step{std::move(name), offset, std::string(before), std::string(after)};
    become(read(std::move(draft)));
    done_.push_back(std::move(step));
    undone_.clear();
    return true;
}

std::optional<std::string> Document::undo() { return retrace(done_, undone_); }
std::optional<std::string> Document::redo() { return retrace(undone_, done_); }

bool Document::includes_step(std::string_view name) const {
    return std::ranges::find(done_, name, &Step::name) != done_.end();
}

std::string Document::bytes() const {
    // Decoding may have dropped something, such as a second byte-order mark.
    return unsaved_ ? encode_text(now_.json.text(), encoding_of(saved_bytes_)) : saved_bytes_;
}

void Document::mark_saved() {
    saved_bytes_ = bytes();
    unsaved_ = false;
}

void Document::mark_never_saved() {
    saved_bytes_.clear();
    unsaved_ = true;
}

void Document::reload(std::string bytes) {
    change("reload", [&](JsonText& json) { json = JsonText(decode_text(bytes)); });
    saved_bytes_ = std::move(bytes);
    unsaved_ = false;
}

Document::Reading Document::read(JsonText json) const {
    const auto from_memory = [&](const std::filesystem::path& path) {
        return path == file_ ? json.text() : files_.read(path);
    };
    LoadedLevel loaded = load_level({file_}, {from_memory, files_.exists});
    if (loaded.imported) throw Refusal("this is a Tiled or LDtk file, which Foothold never writes");
    if (!loaded.level)
        throw Refusal(std::ranges::find(loaded.diagnostics, Severity::error, &Diagnostic::severity)->message);
    Grid grid = grid_of(json);
    std::vector<PlacedPart> parts = placed_parts(*loaded.level);
    return {std::move(json),          std::move(*loaded.level), std::move(loaded.diagnostics),
            std::move(loaded.source), std::move(grid),          std::move(parts)};
}

void Document::become(Reading reading) {
    now_ = std::move(reading);
    unsaved_ = now_.json.text() != decode_text(saved_bytes_);
    ++revision_;
}

std::optional<std::string> Document::retrace(std::vector<Step>& from, std::vector<Step>& to) {
    if (from.empty()) return std::nullopt;
    Step& step = from.back();
    JsonText draft = now_.json;
    draft.apply({{step.offset, step.offset + step.after.size(), step.before}});
    become(read(std::move(draft)));
    std::swap(step.before, step.after);
    to.push_back(std::move(step));
    from.pop_back();
    return to.back().name;
}

}  // namespace foothold::editor
