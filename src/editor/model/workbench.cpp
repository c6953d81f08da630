#include "editor/model/workbench.hpp"

#include "editor/model/part_edits.hpp"
#include "text/characters.hpp"
#include "text/json_text.hpp"

namespace foothold::editor {

void Workbench::tell(std::string text, bool is_problem) { notice_ = {std::move(text), is_problem, notice_.serial + 1}; }

void Workbench::select_all() {
    for (const PlacedPart& part : document_.parts()) {
        if (part.ref != the_bounds) selection_.insert(part.ref);
    }
}

bool Workbench::edit(const std::string& name, const std::function<void(JsonText&)>& change) {
    const Length ceiling = document_.level().bounds.y;
    try {
        std::optional<JsonText> draft;
        try {
            document_.change(name, [&](JsonText& json) {
                change(json);
                draft = json;
            });
            if (notice_.is_problem) tell("");
        } catch (const Refusal&) {
            if (!draft || !lift_buried_spawn(*draft, ceiling)) throw;
            document_.change(name, [&](JsonText& json) { json = *draft; });
            tell("The spawn would have been buried, so it now stands on top");
        }
    } catch (const Refusal& refusal) {
        tell(std::string("Not done: ") + refusal.what(), true);
        return false;
    }
    return true;
}

bool Workbench::move_selection(Point by) {
    return edit("move", [&](JsonText& json) { move_parts(json, document_, selection_, by); });
}

bool Workbench::duplicate_selection(Point by) {
    if (selection_.empty()) return false;
    Selection copies;
    if (!edit("duplicate", [&](JsonText& json) { copies = duplicate_parts(json, document_, selection_, by); })) {
        return false;
    }
    selection_ = std::move(copies);
    return true;
}

bool Workbench::delete_selection() {
    if (selection_.empty()) return false;
    bool unlinked = false;
    if (!edit("delete", [&](JsonText& json) { unlinked = delete_parts(json, document_, selection_); })) return false;
    if (unlinked) tell("Deleted, and taken out of the locks and switches that named it");
    selection_.clear();
    return true;
}

bool Workbench::set(std::string_view key, std::string_view typed) {
    const std::vector<Property> known = properties();
    const auto property = std::ranges::find(known, key, &Property::key);
    return property != known.end() && edit("change of " + in_backticks(key), [&](JsonText& json) {
               set_property(json, document_, selection_, *property, typed);
           });
}

bool Workbench::replace_text(const std::string& name, std::string text) {
    selection_.clear();
    return edit(name, [&](JsonText& json) { json = JsonText(std::move(text)); });
}

bool Workbench::reload(std::string bytes) {
    try {
        document_.reload(std::move(bytes));
    } catch (const Refusal& refusal) {
        tell(std::string("The file on disk does not load: ") + refusal.what(), true);
        return false;
    }
    selection_.clear();
    return true;
}

void Workbench::refresh() {
    try {
        document_.refresh();
        if (notice_.is_problem) tell("");
    } catch (const Refusal& refusal) {
        tell(std::string("A file that this depends on does not load: ") + refusal.what(), true);
    }
}

void Workbench::undo() { retrace(&Document::undo, "Undid the ", "Nothing to undo"); }
void Workbench::redo() { retrace(&Document::redo, "Redid the ", "Nothing to redo"); }

void Workbench::retrace(std::optional<std::string> (Document::*step)(), std::string_view done,
                        std::string_view nothing) {
    const std::size_t parts_before = document_.parts().size();
    std::optional<std::string> name;
    try {
        name = (document_.*step)();
    } catch (const Refusal& refusal) {
        // Another file has changed since.
        return tell(std::string("Not done: ") + refusal.what(), true);
    }
    tell(name ? std::string(done) + *name : std::string(nothing));
    // When parts come or go, the indices of the others shift.
    if (document_.parts().size() != parts_before) selection_.clear();
    std::erase_if(selection_, [&](PartRef ref) { return document_.find(ref) == nullptr; });
}

}  // namespace foothold::editor
