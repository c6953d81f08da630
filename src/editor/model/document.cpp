#include "editor/model/document.hpp"

#include "formats/map_file.hpp"
#include "text/characters.hpp"
#include "text/json_text.hpp"

namespace foothold::editor {

Document::Document(LevelRequest level, std::string bytes, FileSource files)
    : request_(std::move(level)),
      files_(std::move(files)),
      saved_bytes_(std::move(bytes)),
      now_(read(parsed(decode_text(saved_bytes_)))) {}

const PlacedPart* Document::find(PartRef ref) const {
    const auto found = std::ranges::lower_bound(now_.parts, ref, {}, &PlacedPart::ref);
    return found != now_.parts.end() && found->ref == ref ? &*found : nullptr;
}

bool Document::change(std::string name, const std::function<void(JsonText&)>& edit) {
    JsonText draft = now_.json;
    edit(draft);
    // The edit may have put a whole new text in its place.
    if (!request_.level.empty()) draft = parsed(draft.text());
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

JsonText Document::parsed(std::string text) const { return map_file_section(std::move(text), request_.level); }

Document::Reading Document::read(JsonText json) const {
    LoadedLevel loaded = load_level(request_, files_.with(file(), json.text()));
    if (loaded.imported && map_of(file()) == file())
        throw Refusal("this is a Tiled or LDtk file, which Foothold never writes");
    std::erase(loaded.files, file());
    std::erase_if(loaded.diagnostics,
                  [&](const Diagnostic& it) { return loaded.imported && it.severity == Severity::note; });
    if (!loaded.level)
        throw Refusal(std::ranges::find(loaded.diagnostics, Severity::error, &Diagnostic::severity)->message);
    Grid grid = grid_of(json);
    std::vector<PlacedPart> parts = placed_parts(*loaded.level);
    return {std::move(json), std::move(*loaded.level), std::move(loaded.diagnostics), std::move(loaded.source),
            std::move(grid), std::move(parts),         std::move(loaded.files)};
}

void Document::become(Reading reading) {
    now_ = std::move(reading);
    unsaved_ =
        now_.json.text() != (request_.level.empty() || saved_bytes_.empty() ? decode_text(saved_bytes_)
                                                                            : parsed(decode_text(saved_bytes_)).text());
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
