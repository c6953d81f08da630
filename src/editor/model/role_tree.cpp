#include "editor/model/role_tree.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "text/counting.hpp"
#include "text/wording.hpp"

namespace foothold::editor {
namespace {

bool starts_unfolded(const RoleList& list, std::size_t entry) {
    if (list[entry].type != RoleEntry::Type::layer || !has_children(list, entry)) return false;
    return list[entry + 1].type == RoleEntry::Type::group || list[entry + 1].type == RoleEntry::Type::value;
}

std::size_t layer_of(const RoleList& list, std::size_t entry) {
    while (list[entry].parent) entry = *list[entry].parent;
    return entry;
}

}  // namespace

std::vector<std::size_t> RoleTree::rows(const RoleList& list) const {
    std::vector<std::size_t> shown;
    std::vector<bool> shows_children(list.size());
    for (std::size_t at = 0; at < list.size(); ++at) {
        if (list[at].parent && !shows_children[*list[at].parent]) continue;
        shown.push_back(at);
        shows_children[at] = is_unfolded(list, at);
    }
    return shown;
}

bool RoleTree::is_unfolded(const RoleList& list, std::size_t entry) const {
    const std::string& key = list[entry].key;
    return has_children(list, entry) &&
           (revealed_.contains(key) || toggled_.contains(key) != starts_unfolded(list, entry));
}

void RoleTree::toggle(const RoleList& list, std::size_t entry) {
    const bool is_wanted_open = !is_unfolded(list, entry);
    revealed_.erase(list[entry].key);
    toggled_.erase(list[entry].key);
    if (is_wanted_open != starts_unfolded(list, entry)) toggled_.insert(list[entry].key);
}

void RoleTree::reveal(const RoleList& list, std::size_t entry) {
    revealed_.clear();
    for (std::optional<std::size_t> at = list[entry].parent; at; at = list[*at].parent) revealed_.insert(list[*at].key);
}

bool has_children(const RoleList& list, std::size_t entry) {
    return entry + 1 < list.size() && list[entry + 1].parent == entry;
}

int depth_of(const RoleList& list, std::size_t entry) {
    return list[entry].parent ? depth_of(list, *list[entry].parent) + 1 : 0;
}

bool holds_a_guess(const RoleList& list, std::size_t entry) {
    const int depth = depth_of(list, entry);
    for (std::size_t at = entry; at < list.size() && (at == entry || depth_of(list, at) > depth); ++at) {
        if (list[at].basis == RoleBasis::guessed) return true;
    }
    return false;
}

std::vector<std::size_t> subjects_at(const RoleList& list, Point place) {
    std::vector<std::size_t> subjects;
    const auto add = [&](std::size_t entry) {
        if (std::ranges::count(subjects, entry) == 0) subjects.push_back(entry);
    };
    for (const std::size_t found : entries_at(list, place)) {
        const RoleEntry& entry = list[found];
        const RoleEntry* const group =
            entry.parent && list[*entry.parent].type == RoleEntry::Type::group ? &list[*entry.parent] : nullptr;
        // A role for the class would not reach an object that has been given one of its own.
        const bool stands_apart = group != nullptr && entry.rule != group->rule;
        const bool is_named_singly =
            entry.basis == RoleBasis::said_by_own_file && group != nullptr && group->count == 1;
        if (group == nullptr || stands_apart || is_named_singly) add(found);
        if (group != nullptr) add(*entry.parent);
        if (group != nullptr && group->count > 1) add(found);
        add(layer_of(list, found));
    }
    return subjects;
}

std::string describe_entry(const RoleList& list, std::size_t entry) {
    const RoleEntry& it = list[entry];
    const std::string& layer = list[layer_of(list, entry)].name;
    switch (it.type) {
        case RoleEntry::Type::layer: return "All of the layer " + it.name;
        case RoleEntry::Type::value:
            return fmt::format("Value {}, {} on {}", it.name, counted(it.count, "cell"), layer);
        case RoleEntry::Type::tile: return fmt::format("Tile {}, {} on {}", it.name, counted(it.count, "cell"), layer);
        case RoleEntry::Type::group: return fmt::format("{}, {} on {}", it.name, counted(it.count, "object"), layer);
        case RoleEntry::Type::object: break;
    }
    return fmt::format("Only the object {} on {}", it.name, layer);
}

std::string explain_role(const RoleEntry& entry) {
    constexpr auto bases = name_list("guessed", "said by the map", "said by you");
    return fmt::format("{}{}, {}: {}{}", label_of_role(entry.role), entry.is_mixed ? " for the most part" : "",
                       bases.at(static_cast<std::size_t>(entry.basis)), entry.rule,
                       entry.word.empty() ? "" : " The word is " + in_backticks(entry.word) + ".");
}

}  // namespace foothold::editor
