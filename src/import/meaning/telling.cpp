#include <fmt/format.h>

#include "import/build/cutter.hpp"
#include "import/documents.hpp"
#include "import/meaning/casting.hpp"
#include "text/wording.hpp"

// The roles that the author gives by name.

namespace foothold::importing {
namespace {

constexpr std::size_t most_candidates = 40;

std::string solid_flags(const std::vector<const CastLayer*>& layers) {
    std::vector<std::string> flags;
    for (const CastLayer* cast : layers) {
        flags.push_back(as_flag("--solid", cast->layer->traits.name));
        for (const Item& item : cast->items) {
            if (item.is_value()) flags.push_back(as_flag("--solid", name_of_value(*cast->layer, *item.tile)));
        }
    }
    return listed(flags, most_candidates);
}

/// `name` is in lower case.
bool is_called(const Item& item, const Layer& layer, const std::string& name) {
    const Traits& traits = item.traits();
    std::vector<std::string> names = traits.tags;
    names.insert(names.end(), {traits.name, traits.type});
    for (const Property& property : traits.properties) {
        if (truth_of(property).value_or(false)) names.push_back(property.name);
    }
    if (item.is_value()) {
        const std::string number = std::to_string(item.tile->value);
        names.insert(names.end(), {number, layer.traits.name + ":" + number, layer.traits.name + ":" + traits.name});
    }
    return !name.empty() && std::ranges::count(names, name, lower_case) > 0;
}

Role role_named(std::string_view name, const SharedKind& kind) {
    return from_name<Role>(kind ? kind->type() : name).value_or(Role::scenery);
}

/// Returns false for a point that would need a size.
bool give_role(Item& item, std::string_view role_name, const SharedKind& kind, bool by_itself) {
    const Role role = role_named(role_name, kind);
    Item told = item;
    told.kind = kind;
    if (is_terrain(role) && item.object != nullptr && item.area == 0 && !told.size_from_kind()) return false;
    told.role = role == Role::scenery ? Role::none : role;
    told.told = true;
    told.guessed = false;
    told.hidden = !kind && role_name == "hidden";
    told.by_itself = by_itself;
    item = std::move(told);
    return true;
}

/// LDtk writes `big_brute` as `Big_brute` or `BigBrute`.
SharedKind kind_called(const std::string& name, const NamedKinds& kinds) {
    const SharedKind exact = kinds.find(name);
    return exact ? exact : kinds.find(as_key(name));
}

/// A kind's name is a class, as our own types are: that of an object, a tile, a value or a whole layer.
void tell_kinds(const NamedKinds& kinds, Casting& casting) {
    for (CastLayer& cast : casting) {
        if (kinds.empty() || cast.layer->kind == LayerKind::picture) continue;
        const SharedKind of_layer = kind_called(cast.layer->traits.type, kinds);
        for (Item& item : cast.items) {
            const std::string& word = item.is_value() ? item.traits().name : item.traits().type;
            if (const SharedKind own = kind_called(word, kinds)) {
                item.own = {{role_named("", own), Weight::exact}, Evidence::type, word};
                give_role(item, "", own, true);
            } else if (of_layer && follows_layer(item, role_named("", of_layer))) {
                give_role(item, "", of_layer, false);
            }
        }
    }
}

/// Returns whether the name matched anything. What is named itself keeps that role, whatever its layer is told.
bool tell(const std::string& written, std::string_view role_name, const SharedKind& kind, const SourceMap& map,
          Casting& casting) {
    const std::string name = lower_case(written);
    const Role role = role_named(role_name, kind);
    bool matched = false;
    for (CastLayer& cast : casting) {
        const bool is_only_art = is_twin(cast, casting) || cast.layer->kind == LayerKind::picture;
        const bool whole_layer = (role == Role::scenery || !is_only_art) &&
                                 std::ranges::any_of(map.lineage(*cast.layer),
                                                     [&](const Traits* it) { return lower_case(it->name) == name; });
        matched = matched || whole_layer;
        for (Item& item : cast.items) {
            const bool by_itself = is_called(item, *cast.layer, name);
            matched = matched || by_itself;
            if (!by_itself && (!whole_layer || (item.told && item.by_itself) || !follows_layer(item, role))) continue;
            if (give_role(item, role_name, kind, by_itself) && by_itself) item.own.word = written;
        }
    }
    return matched;
}

void warn_of_guess(const Casting& casting, Reporter& reporter) {
    std::vector<const CastLayer*> candidates = possible_floors(casting);
    const auto guessed = std::ranges::find_if(
        casting, [](const CastLayer& it) { return std::ranges::any_of(it.items, &Item::guessed); });
    if (guessed == casting.end()) return;
    candidates.insert(candidates.begin(), &*guessed);
    reporter.warning(0,
                     fmt::format("the map does not say what is solid, so layer {} is a guess; run `foothold fit`, name "
                                 "that layer `collision`, or choose with one or more of: {}",
                                 in_backticks(guessed->layer->traits.name), solid_flags(candidates)));
}

}  // namespace

std::optional<Vec> Item::size_from_kind() const {
    if (!kind || object == nullptr || area > 0 || !kind->gives("width") || !kind->gives("height")) return std::nullopt;
    return std::visit([](const auto& part) { return to_area(part.box).size; }, kind->part);
}

bool is_twin(const CastLayer& cast, const Casting& casting) {
    return cast.layer->kind == LayerKind::generated_tiles && &cast != casting.data() &&
           std::prev(&cast)->layer->kind == LayerKind::values &&
           std::prev(&cast)->layer->traits.name == cast.layer->traits.name;
}

bool follows_layer(const Item& item, Role role) {
    if (role == Role::scenery) return true;
    if (is_special(item.role) && item.by_itself) return false;
    return item.object != nullptr ? item.area > 0 || !is_terrain(role)
                                  : !item.is_value() || item.own.role != Role::scenery;
}

void tell_roles(const SourceMap& map, const MapFile& own, const std::vector<std::string>& solid, Casting& casting,
                Reporter& reporter) {
    const NamedKinds& kinds = own.defaults.kinds;
    tell_kinds(kinds, casting);
    for (const MapFile::Role& role : own.roles) {
        if (tell(role.name, role.role, kinds.find(role.role), map, casting) || role.shared) continue;
        std::vector<std::string_view> layers;
        layers.reserve(map.layers.size());
        for (const Layer& layer : map.layers) layers.push_back(layer.traits.name);
        reporter.warning(role.offset, "no layer, value, class or property is called " + in_backticks(role.name) +
                                          suggestion(role.name, layers));
    }
    for (const std::string& name : solid) {
        if (tell(name, "solid", nullptr, map, casting)) continue;
        const std::string choices = solid_flags(possible_floors(casting));
        throw ImportError(fmt::format("`--solid` names {}, but no layer, value, class or property is called that{}{}",
                                      in_backticks(name), choices.empty() ? "" : "; choose from ", choices),
                          0);
    }
    warn_of_guess(casting, reporter);
}

std::string name_of_value(const Layer& layer, const Tile& value) {
    return value.traits.name.empty() ? fmt::format("{}:{}", layer.traits.name, value.value) : value.traits.name;
}

}  // namespace foothold::importing
