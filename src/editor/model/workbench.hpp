#pragma once

#include "editor/model/properties.hpp"

namespace foothold::editor {

/// What the last action has to tell the author.
struct Notice {
    std::string text;
    bool is_problem = false;
    /// Grows with each notice, so that the same words twice can be told apart.
    std::uint64_t serial = 0;
};

/// A document with a selection: all that the author can do to it, whichever key or gesture asks.
/// No action throws. One that would spoil the level is left undone, and the notice says why.
class Workbench {
public:
    explicit Workbench(Document document) : document_(std::move(document)) {}

    [[nodiscard]] const Document& document() const { return document_; }
    [[nodiscard]] const Selection& selection() const { return selection_; }
    [[nodiscard]] const Notice& notice() const { return notice_; }
    /// The selection's, or the level's own. Cells have those that they would have in the lists.
    [[nodiscard]] std::vector<Property> properties() const;
    /// The selection as JSON; nothing if it cannot be copied.
    std::optional<std::string> copy_selection();

    void tell(std::string text, bool is_problem = false);
    void select(Selection parts) { selection_ = std::move(parts); }
    void select_all();

    // Each of these is one step, and returns whether it was accepted.
    bool edit(const std::string& name, const std::function<void(JsonText&)>& change);
    /// For a change that only parts of the lists can take: any cells among `parts` are moved there first. `change`
    /// gets the level and the parts as they are then, and those become the selection.
    bool edit_listed(const std::string& name, const Selection& parts,
                     const std::function<void(JsonText&, const Document&, const Selection&)>& change);
    /// `change` returns the new selection.
    bool edit_and_select(const std::string& name, const std::function<Selection(JsonText&)>& change);
    bool move_selection(Point by);
    bool duplicate_selection(Point by);
    bool delete_selection();
    /// Deletes, but leaves the links to the selection, which work again once it is pasted.
    bool cut_selection();
    bool paste(std::string_view text, Point centre, Length snap);
    bool set(std::string_view key, std::string_view typed);
    // Each takes one of `properties`.
    bool set(const Property& property, std::string_view typed);
    bool move_line(const Property& line, int direction);
    /// Takes a whole new text, such as recovered work.
    bool replace_text(const std::string& name, std::string text);
    /// Takes what the file holds now.
    bool reload(std::string bytes);

    /// After a map, a tileset or a room's file was saved.
    void refresh();
    void undo();
    void redo();
    void mark_saved() { document_.mark_saved(); }

private:
    /// Tells of a refusal, after `lead`. Returns whether there was none.
    bool attempt(std::string_view lead, const std::function<void()>& action);
    void select_only_what_is_there();
    void retrace(std::optional<std::string> (Document::*step)(), std::string_view done, std::string_view nothing);

    Document document_;
    Selection selection_;
    Notice notice_;
};

}  // namespace foothold::editor
