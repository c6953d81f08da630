#include "editor/model/workbench.hpp"

#include "editor/model/cell_edits.hpp"
#include "editor/model/copying.hpp"
#include "editor/model/link_edits.hpp"
#include "editor/model/part_edits.hpp"
#include "editor/model/room_edits.hpp"

namespace foothold::editor {

void Workbench::tell(std::string text, bool is_problem) { notice_ = {std::move(text), is_problem, notice_.serial + 1}; }

bool Workbench::attempt(std::string_view lead, const std::function<void()>& action) {
    try {
        action();
    } catch (const Refusal& refusal) {
        tell(std::string(lead) + refusal.what(), true);
        return false;
    }
    select_only_what_is_there();
    return true;
}

void Workbench::select_only_what_is_there() {
    std::erase_if(selection_, [&](PartRef ref) { return document_.find(ref) == nullptr; });
}

void Workbench::select_all() {
    for (const PlacedPart& part : document_.parts()) {
        if (part.ref != the_bounds) selection_.insert(part.ref);
    }
}

std::vector<Property> Workbench::properties() const {
    if (cells_among(selection_).empty()) return properties_of(document_, selection_);
    try {
        const Listed listed = taken_out_of_grid(document_, selection_);
        return properties_of(listed.document, listed.parts);
    } catch (const Refusal&) {
        return {};
    }
}

std::optional<std::string> Workbench::copy_selection() {
    std::optional<std::string> text;
    attempt("Not copied: ", [&] {
        if (selection_.empty()) throw Refusal("nothing is selected");
        text = copied_text(document_, selection_);
        tell("Copied. Ctrl+V pastes at the pointer, in any level");
    });
    return text;
}

bool Workbench::edit(const std::string& name, const std::function<void(JsonText&)>& change) {
    return attempt("Not done: ", [&] {
        std::optional<JsonText> draft;
        try {
            document_.change(name, [&](JsonText& json) {
                change(json);
                draft = json;
            });
            if (notice_.is_problem) tell("");
        } catch (const Refusal&) {
            if (!draft || !lift_buried_spawn(*draft, document_)) throw;
            document_.change(name, [&](JsonText& json) { json = *draft; });
            tell("The spawn would have been buried, so it now stands on top");
        }
    });
}

bool Workbench::edit_and_select(const std::string& name, const std::function<Selection(JsonText&)>& change) {
    Selection parts;
    if (!edit(name, [&](JsonText& json) { parts = change(json); })) return false;
    selection_ = std::move(parts);
    select_only_what_is_there();
    return true;
}

bool Workbench::edit_listed(const std::string& name, const Selection& parts,
                            const std::function<void(JsonText&, const Document&, const Selection&)>& change) {
    const bool has_cells = !cells_among(parts).empty();
    const bool done = edit_and_select(name, [&](JsonText& json) {
        const std::optional<Listed> listed =
            has_cells ? std::optional(taken_out_of_grid(document_, parts)) : std::nullopt;
        if (listed) json = listed->document.json();
        change(json, listed ? listed->document : document_, listed ? listed->parts : parts);
        return listed ? listed->parts : parts;
    });
    if (done && has_cells) tell("Moved from the grid to the lists, where a part has keys of its own");
    return done;
}

bool Workbench::move_selection(Point by) {
    return edit_and_select("move", [&](JsonText& json) {
        Selection moved = move_parts(json, document_, selection_, by);
        if (std::ranges::count(moved, PartKind::room, &PartRef::kind) > 0) keep_rooms_in_bounds(json, document_);
        return moved;
    });
}

bool Workbench::duplicate_selection(Point by) {
    return !selection_.empty() && edit_and_select("duplicate", [&](JsonText& json) {
        return add_copies(json, document_, document_, selection_, by);
    });
}

bool Workbench::delete_selection() {
    bool unlinked = false;
    const bool done = !selection_.empty() && edit_and_select("delete", [&](JsonText& json) {
        unlinked = redirect_links(json, document_, selection_, "");
        delete_parts(json, document_, selection_);
        return Selection{};
    });
    if (done && unlinked) tell("Deleted, and taken out of the links that named it");
    return done;
}

bool Workbench::cut_selection() {
    // The spawn is never copied, so it stays.
    selection_.erase(the_spawn);
    return !selection_.empty() && edit_and_select("cut", [&](JsonText& json) {
        delete_parts(json, document_, selection_);
        return Selection{};
    });
}

bool Workbench::paste(std::string_view text, Point centre, Length snap) {
    return edit_and_select("paste", [&](JsonText& json) { return paste_text(json, document_, text, centre, snap); });
}

bool Workbench::set(std::string_view key, std::string_view typed) {
    const std::vector<Property> known = properties();
    const auto property = std::ranges::find(known, key, &Property::key);
    return property != known.end() && set(*property, typed);
}

bool Workbench::set(const Property& property, std::string_view typed) {
    return edit_listed("change of " + in_backticks(property.key), selection_,
                       [&](JsonText& json, const Document& document, const Selection& parts) {
                           set_property(json, document, parts, property, typed);
                       });
}

bool Workbench::move_line(const Property& line, int direction) {
    return edit_listed("move of a line", selection_,
                       [&](JsonText& json, const Document& document, const Selection& parts) {
                           editor::move_line(json, *document.find(*parts.begin()), line, direction);
                       });
}

bool Workbench::replace_text(const std::string& name, std::string text) {
    selection_.clear();
    return attempt("Not done: ", [&] { document_.replace(name, std::move(text)); });
}

bool Workbench::reload(std::string bytes) {
    return attempt("The file on disk does not load: ", [&] {
        document_.reload(std::move(bytes));
        selection_.clear();
    });
}

void Workbench::refresh() {
    attempt("A file that this depends on does not load: ", [&] {
        document_.refresh();
        if (notice_.is_problem) tell("");
    });
}

void Workbench::undo() { retrace(&Document::undo, "Undid the ", "Nothing to undo"); }
void Workbench::redo() { retrace(&Document::redo, "Redid the ", "Nothing to redo"); }

void Workbench::retrace(std::optional<std::string> (Document::*step)(), std::string_view done,
                        std::string_view nothing) {
    // It is refused only if another file has changed since.
    attempt("Not done: ", [&] {
        const std::size_t parts_before = document_.parts().size();
        const std::optional<std::string> name = (document_.*step)();
        tell(name ? std::string(done) + *name : std::string(nothing));
        // When parts come or go, the indices of the others shift, and a cell that has moved has another name.
        if (document_.parts().size() != parts_before || !cells_among(selection_).empty()) selection_.clear();
    });
}

}  // namespace foothold::editor
