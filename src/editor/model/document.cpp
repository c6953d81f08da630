#include "editor/model/document.hpp"

#include "formats/map_file.hpp"
#include "text/characters.hpp"
#include "text/json_text.hpp"

namespace foothold::editor {

Document::Document(Subject subject, std::string bytes, FileSource files)
    : subject_(std::move(subject)),
      files_(std::move(files)),
      saved_bytes_(std::move(bytes)),
      now_(read(parsed(decode_text(saved_bytes_)))) {}

LevelRequest Document::played_as() const {
    if (now_.whole) return {*subject_.host};
    return {map_of(file()), subject_.request.level, subject_.request.solid};
}

const PlacedPart* Document::find(PartRef ref) const {
    const auto found = std::ranges::lower_bound(now_.parts, ref, {}, &PlacedPart::ref);
    return found != now_.parts.end() && found->ref == ref ? &*found : nullptr;
}

Rect Document::box_around(const Selection& parts) const {
    Rect box = find(*parts.begin())->box;
    for (const PartRef ref : parts) box = hull(box, find(ref)->box);
    return box;
}

bool Document::change(std::string name, const std::function<void(JsonText&)>& edit) {
    JsonText draft = now_.json;
    edit(draft);
    if (draft.text() == now_.json.text()) return false;
    Reading reading = read(std::move(draft));
    if (reading.faults.size() > now_.faults.size()) {
        const auto is_new = [&](const std::string& fault) { return std::ranges::count(now_.faults, fault) == 0; };
        const auto fault = std::ranges::find_if(reading.faults, is_new);
        throw Refusal(fault == reading.faults.end() ? reading.faults.back() : *fault);
    }
    take_step(std::move(name), std::move(reading));
    return true;
}

bool Document::replace(std::string name, std::string text) {
    JsonText draft = parsed(std::move(text));
    if (draft.text() == now_.json.text()) return false;
    take_step(std::move(name), read(std::move(draft)));
    return true;
}

void Document::take_step(std::string name, Reading reading) {
    std::string_view before = now_.json.text();
    std::string_view after = reading.json.text();
    const auto offset = static_cast<std::size_t>(std::ranges::mismatch(before, after).in1 - before.begin());
    before.remove_prefix(offset);
    after.remove_prefix(offset);
    while (!before.empty() && !after.empty() && before.back() == after.back()) {
        before.remove_suffix(1);
        after.remove_suffix(1);
    }
    Step step{std::move(name), offset, std::string(before), std::string(after)};
    become(std::move(reading));
    done_.push_back(std::move(step));
    undone_.clear();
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
    replace("reload", decode_text(bytes));
    saved_bytes_ = std::move(bytes);
    unsaved_ = false;
}

JsonText Document::parsed(std::string text) const { return map_file_section(std::move(text), subject_.request.level); }

Reading Document::read(JsonText json) const { return read_for_editing(subject_, std::move(json), files_); }

void Document::become(Reading reading) {
    now_ = std::move(reading);
    unsaved_ = now_.json.text() != (subject_.request.level.empty() || saved_bytes_.empty()
                                        ? decode_text(saved_bytes_)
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
