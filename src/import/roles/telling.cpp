#include "import/roles/telling.hpp"

#include <fmt/format.h>

#include "import/documents.hpp"
#include "text/wording.hpp"

namespace foothold::importing {
namespace {

constexpr std::size_t most_candidates = 40;

std::string solid_flags(const std::vector<const AssignedLayer*>& layers) {
    std::vector<std::string> flags;
    for (const AssignedLayer* assigned : layers) {
        flags.push_back(as_flag("--solid", assigned->layer->traits.name));
        for (const Item& item : assigned->items) {
            if (item.is_value()) flags.push_back(as_flag("--solid", name_of_value(item)));
        }
    }
    return listed(flags, most_candidates);
}

/// Returns the rule by which `name`, in lower case, means the item itself. The name may start with `LAYER:`.
std::optional<Rule> how_named(const Item& item, const std::string& name) {
    for (const std::string& prefix : {std::string(), item.layer->traits.name + ":", item.layer->reference + ":"}) {
        if (!name.starts_with(lower_case(prefix)) || name.size() == prefix.size()) continue;
        const std::string rest = name.substr(prefix.size());
        if (rest == lower_case(single_name_of(item))) return Rule::told_singly;
        if (std::ranges::count(shared_names_of(item), rest) > 0) return Rule::told_by_name;
    }
    return std::nullopt;
}

Role role_named(std::string_view name, const SharedKind& kind) {
    if (!kind && name == "slope") return Role::solid;
    return from_name<Role>(kind ? kind->type() : name).value_or(Role::scenery);
}

/// It leaves an item that was told its role by a higher rule, and a point that would need a size.
void give_role(Item& item, std::string_view role_name, const SharedKind& kind, Rule rule, bool by_itself) {
    if (item.is_told() && item.by_itself && outranks(item.rule, rule)) return;
    Item told = item;
    told.kind = kind;
    const Role role = role_named(role_name, kind);
    told.assign(item.is_point() && !told.size_from_kind() ? role_of_point(role) : role, rule);
    if (told.role == Role::none) return;
    if (told.role == Role::scenery) told.role = Role::none;
    told.told_role = role_name;
    told.by_itself = by_itself;
    item = std::move(told);
}

/// A kind's name is a class, as our own types are: that of an object, a tile, a value or a whole layer.
void tell_kinds(const NamedKinds& kinds, RoleAssignment& assignment) {
    // LDtk writes `big_brute` as `Big_brute` or `BigBrute`.
    const auto spelling_of = [&](const std::string& name) { return kinds.find(name) ? name : as_key(name); };
    for (Item* item : kinds.empty() ? std::vector<Item*>{} : items_in(assignment)) {
        if (item->layer->kind == LayerKind::picture) continue;
        const std::string& word = item->is_value() ? item->traits().name : item->traits().type;
        const std::string of_layer = spelling_of(item->layer->traits.type);
        if (const SharedKind own = kinds.find(spelling_of(word))) {
            item->own = {{role_named("", own), Weight::exact}, Source::type, word};
            give_role(*item, spelling_of(word), own, Rule::kind, true);
        } else if (const SharedKind kind = kinds.find(of_layer); kind && follows_layer(*item, role_named("", kind))) {
            give_role(*item, of_layer, kind, Rule::kind, false);
        }
    }
}

/// Returns whether the name matched anything.
bool tell(const MapFile::Role& entry, const SharedKind& kind, const SourceMap& map, RoleAssignment& assignment) {
    const std::string name = lower_case(entry.name);
    const Role role = role_named(entry.role, kind);
    const auto has_the_name = [&](const Traits* traits) { return lower_case(traits->name) == name; };
    bool matched = false;
    for (AssignedLayer& assigned : assignment) {
        const Layer& layer = *assigned.layer;
        if (layer.kind == LayerKind::picture && role != Role::scenery) continue;
        const bool whole_layer =
            lower_case(layer.reference) == name ||
            ((role == Role::scenery || !assigned.is_twin) && std::ranges::any_of(map.lineage(layer), has_the_name));
        matched = matched || whole_layer;
        for (Item& item : assigned.items) {
            const std::optional<Rule> named = how_named(item, name);
            if (!named && !(whole_layer && follows_layer(item, role))) continue;
            matched = true;
            const Rule rule = entry.guessed ? Rule::fitted : named.value_or(Rule::told_by_layer);
            give_role(item, entry.role, kind, rule, named.has_value());
            if (named && item.rule == rule) item.own.word = entry.name;
        }
    }
    return matched;
}

void warn_of_guess(const RoleAssignment& assignment, Reporter& reporter) {
    const auto guessed = std::ranges::find_if(assignment, [](const AssignedLayer& it) {
        return std::ranges::count(it.items, Rule::most_to_stand_on, &Item::rule) > 0;
    });
    if (guessed == assignment.end()) return;
    std::vector<const AssignedLayer*> candidates = possible_floors(assignment);
    candidates.insert(candidates.begin(), &*guessed);
    reporter.warning(0, fmt::format("the map does not say what is solid, so layer {} is a guess; run `foothold fit` or "
                                    "`foothold edit`, name that layer `collision`, or choose with one or more of: {}",
                                    in_backticks(guessed->layer->traits.name), solid_flags(candidates)));
}

}  // namespace

void tell_roles(const SourceMap& map, const MapFile& own, const std::vector<std::string>& solid,
                RoleAssignment& assignment, Reporter& reporter) {
    const NamedKinds& kinds = own.defaults.kinds;
    tell_kinds(kinds, assignment);
    for (const MapFile::Role& entry : own.roles) {
        if (tell(entry, kinds.find(entry.role), map, assignment) || entry.shared) continue;
        std::vector<std::string_view> layers;
        layers.reserve(map.layers.size());
        for (const Layer& layer : map.layers) layers.push_back(layer.traits.name);
        const bool is_single = entry.name.find_first_of("#@") != std::string::npos;
        reporter.warning(entry.offset,
                         fmt::format("no {} is called {}{}",
                                     is_single ? "tile or object in the map" : "layer, value, class or property",
                                     in_backticks(entry.name), suggestion(entry.name, layers)));
    }
    for (const std::string& name : solid) {
        if (tell({.name = name, .role = "solid"}, nullptr, map, assignment)) continue;
        const std::string choices = solid_flags(possible_floors(assignment));
        throw ImportError(fmt::format("`--solid` names {}, but no layer, value, class or property is called that{}{}",
                                      in_backticks(name), choices.empty() ? "" : "; choose from ", choices),
                          0);
    }
    warn_of_guess(assignment, reporter);
}

std::vector<std::string> shared_names_of(const Item& item) {
    const Traits& traits = item.traits();
    std::vector<std::string> names = traits.tags;
    names.insert(names.end(), {traits.name, traits.type});
    for (const Property& property : traits.properties) {
        if (truth_of(property).value_or(false)) names.push_back(property.name);
    }
    if (item.tile != nullptr)
        names.push_back(item.is_value() ? std::to_string(item.tile->value) : item.tile->reference);
    std::ranges::transform(names, names.begin(), lower_case);
    return names;
}

std::string single_name_of(const Item& item) {
    if (item.object == nullptr) return item.tile->reference;
    if (!item.object->reference.empty()) return "#" + item.object->reference;
    // The objects of old maps have no ids.
    const Vec corner = area_around(item.object->outline).position;
    return fmt::format("@{:.0f},{:.0f}", corner.x, corner.y);
}

std::string name_of_value(const Item& value) {
    const std::string& name = value.traits().name;
    return name.empty() ? fmt::format("{}:{}", value.layer->traits.name, value.tile->value) : name;
}

}  // namespace foothold::importing
