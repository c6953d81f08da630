#pragma once

#include <set>

#include "import/roles/role_list.hpp"

namespace foothold::editor {

/// Says which entries of a map's roles are unfolded. It goes by their keys, so it outlasts each change to the list.
class RoleTree {
public:
    /// Returns the indexes of the entries that show.
    [[nodiscard]] std::vector<std::size_t> rows(const RoleList& list) const;
    [[nodiscard]] bool is_unfolded(const RoleList& list, std::size_t entry) const;
    void toggle(const RoleList& list, std::size_t entry);
    /// Unfolds what the entry is in, until another is revealed.
    void reveal(const RoleList& list, std::size_t entry);

private:
    /// These are the other way from how they start: layers of objects or of values open, and all else folded.
    std::set<std::string> toggled_;
    std::set<std::string> revealed_;
};

bool has_children(const RoleList& list, std::size_t entry);
/// A layer has 0.
int depth_of(const RoleList& list, std::size_t entry);
/// Whether its role, or that of anything in it, is a guess.
bool holds_a_guess(const RoleList& list, std::size_t entry);

/// Returns all that a click at `place` may be about, with the likeliest first. An object most likely stands for its
/// whole class, and a tile only for itself.
std::vector<std::size_t> subjects_at(const RoleList& list, Point place);

/// As in "terrain#14, 12 cells on Ground".
std::string describe_entry(const RoleList& list, std::size_t entry);
/// Says what the role is and who says so, and quotes the rule.
std::string explain_role(const RoleEntry& entry);

}  // namespace foothold::editor
