#include <algorithm>

#include "import/meaning/vocabulary.hpp"
#include "import/roles/role_list.hpp"
#include "text/json_edits.hpp"
#include "text/wording.hpp"

namespace foothold {
namespace {

constexpr auto role_choices = std::to_array<RoleChoice>({
    {"solid", "Solid"},
    {"one_way", "One-way"},
    {"slope", "Slope"},
    {"hazard", "Deadly"},
    {"spikes", "Spikes"},
    {"ladder", "Ladder"},
    {"water", "Water"},
    {"coin", "Coin"},
    {"walker", "Walking enemy"},
    {"flyer", "Flying enemy"},
    {"spring", "Spring"},
    {"crate", "Crate"},
    {"checkpoint", "Checkpoint"},
    {"spawn", "Start"},
    {"goal", "Finish"},
    {"secret", "Secret wall"},
    {"art", "Scenery"},
    {"hidden", "Nothing"},
});

bool suits(const RoleEntry& entry, std::string_view role) {
    if (entry.is_image) return role == "art" || role == "hidden";
    if (role == "slope") return entry.type == RoleEntry::Type::tile || entry.type == RoleEntry::Type::value;
    const importing::Role named = from_name<importing::Role>(role).value_or(importing::Role::scenery);
    // A point that is deadly becomes a saw, but the points of a whole layer are left alone.
    const bool becomes_saw = named == importing::Role::hazard && entry.type != RoleEntry::Type::layer;
    return entry.has_area || becomes_saw || (!is_terrain(named) && named != importing::Role::secret);
}

/// `roles` takes a name in any letter case.
bool is_entry_of(JsonValue member, const RoleEntry& entry) { return lower_case(member.key()) == lower_case(entry.key); }

/// Takes the entry out of the object under `key`, and that too if it is then empty.
Splices without_entry(const JsonText& json, std::string_view key, const RoleEntry& entry) {
    const std::optional<JsonValue> roles = json.root().find(key);
    const auto is_entry = [&](JsonValue member) { return is_entry_of(member, entry); };
    if (!roles || !roles->is(JsonKind::object) || std::ranges::none_of(contents_of(*roles), is_entry)) return {};
    const bool has_comment = json.source_of(*roles).find('/') != std::string_view::npos;
    return roles->size() == 1 && !has_comment ? without_keys(json, json.root(), {key})
                                              : without(json, *roles, is_entry);
}

Splices with_entry(const JsonText& json, const RoleEntry& entry, std::string_view role) {
    const NewJson member = quoted(entry.key, role);
    const std::optional<JsonValue> roles = json.root().find("roles");
    if (!roles) return appended(json, json.root(), {tall(object("roles", {member}))}, true);
    if (!roles->is(JsonKind::object)) throw Refusal("`roles` must be an object in `{ }`");
    std::vector<JsonValue> members = contents_of(*roles);
    std::erase_if(members, [&](JsonValue it) { return !is_entry_of(it, entry); });
    return members.empty() ? appended(json, *roles, {member}, true) : replaced(json, members.back(), member);
}

/// Sets a role in the level's own section, where it wins over one for all levels.
void set_role_in_level(JsonText& json, const RoleEntry& entry, std::string_view role) {
    json.apply(role.empty() ? without_entry(json, "roles", entry) : with_entry(json, entry, role));
}

}  // namespace

std::vector<RoleChoice> choices_for(const RoleEntry& entry) {
    std::vector<RoleChoice> choices;
    std::ranges::copy_if(role_choices, std::back_inserter(choices),
                         [&](const RoleChoice& choice) { return suits(entry, choice.role); });
    return choices;
}

std::string_view label_of_role(std::string_view role) {
    for (const RoleChoice& choice : role_choices) {
        if (choice.role == role) return choice.label;
    }
    return role;
}

void set_role(JsonText& json, const RoleEntry& entry, std::string_view role) {
    json.apply(without_entry(json, "guessed_roles", entry));
    // A `spawn` would win over the start that is chosen here.
    if (role == "spawn") json.apply(without_keys(json, json.root(), {"spawn"}));
    const bool is_in_a_section = JsonText(json.text()).root().offset() != json.root().offset();
    if (!is_in_a_section || entry.type == RoleEntry::Type::object) return set_role_in_level(json, entry, role);

    set_role_in_level(json, entry, "");
    const JsonText whole(json.text());
    json.apply(role.empty() ? without_entry(whole, "roles", entry) : with_entry(whole, entry, role));
}

void set_finish(JsonText& json, const RoleList& list, const Rect& box) {
    for (const RoleEntry& entry : list) {
        const bool is_single = entry.type != RoleEntry::Type::layer && entry.type != RoleEntry::Type::group;
        if (is_single && entry.role == "goal") set_role_in_level(json, entry, "art");
    }
    const auto is_goal = [](JsonValue item) { return item.find("type") && item.find("type")->text() == "goal"; };
    const std::optional<JsonValue> triggers = json.root().find("triggers");
    const std::vector<JsonValue> items = triggers ? contents_of(*triggers) : std::vector<JsonValue>{};
    std::vector<NewJson> members = members_of(box);
    const auto first = std::ranges::find_if(items, is_goal);
    if (!triggers || first == items.end()) {
        members.insert(members.begin(), quoted("type", "goal"));
        return json.apply(
            with_list_extended(json, json.root(), tall(foothold::list("triggers", {object("", members)}))));
    }
    Splices splices = with_members(json, *first, members);
    splices += without(json, *triggers, [&](JsonValue it) { return is_goal(it) && it.offset() != first->offset(); });
    json.apply(std::move(splices));
}

}  // namespace foothold
