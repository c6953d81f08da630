#include "import/meaning/evidence.hpp"

#include <algorithm>

#include "import/documents.hpp"
#include "text/wording.hpp"

namespace foothold::importing {
namespace {

/// Properties whose text is a class in all but name.
constexpr auto class_keys = name_list("type", "class", "kind", "tag", "role", "tile_type", "collision_type");
constexpr auto body_keys = name_list("body", "body_type");
constexpr auto passable_keys = name_list("sensor", "is_sensor", "passable");
/// Other games have these types too, and mean something else by them.
constexpr std::array<std::pair<Role, std::string_view>, 4> ours_only_with{{{role_of(EntityType::power), "abilities"},
                                                                           {role_of(EntityType::character), "lines"},
                                                                           {Role::wind, "push"},
                                                                           {Role::plate, "targets"}}};

template <typename Keys>
bool is_among(std::string_view key, const Keys& keys) {
    return std::ranges::find(keys, key) != keys.end();
}

Evidence passable_if(bool passable) { return {{}, Source::property, {}, passable}; }

Evidence evidence_of_property(const Property& property) {
    const std::string key = as_key(property.name);
    const auto* text = std::get_if<std::string>(&property.value);
    const std::optional<bool> truth = truth_of(property);
    if (text != nullptr && is_among(key, class_keys)) return {meaning_of_class(*text), Source::type, *text};
    if (text != nullptr && is_among(key, body_keys) && lower_case(*text) == "static") {
        return {{Role::solid, Weight::firm}, Source::property, property.name};
    }
    if (is_among(key, passable_keys)) return passable_if(truth.value_or(false));

    const Meaning meaning = meaning_of_property(property.name, truth && number_in(property).value_or(1) <= 1);
    const bool about_collision = meaning.role == Role::solid && meaning.weight == Weight::firm;
    if (truth == false) return passable_if(about_collision);
    // That slopes are marked says nothing against the tiles that are not.
    if (key == "slope") return {meaning, Source::property, property.name};
    // As in `collision: "one-way"`.
    if (!truth && text != nullptr && about_collision) {
        const Role role = meaning_of_name(*text).role;
        return {{is_terrain(role) ? role : Role::solid, Weight::firm}, Source::property, property.name};
    }
    // `damage: 10` is a hazard, but `coins: 10` is not a coin.
    const bool says_so = truth && (is_terrain(meaning.role) || std::holds_alternative<bool>(property.value) ||
                                   (text != nullptr && !parse_number(*text)));
    if (!says_so || meaning.weight == Weight::hint || meaning.role == Role::scenery) return {};
    return {{meaning.role, std::max(meaning.weight, Weight::firm)}, Source::property, property.name};
}

/// What a spawner gives: by its name, its class or the text of a property.
Evidence what_is_spawned(const Traits& traits, Evidence as_start) {
    std::vector<std::string> texts{traits.name, traits.type};
    for (const Property& property : traits.properties) std::ranges::copy(texts_in(property), std::back_inserter(texts));
    for (const std::string& text : texts) {
        for (const Meaning meaning : meanings_in(text)) {
            if (meaning.role == Role::spawn && meaning.flag != WordFlag::spawner) return as_start;
            if (is_entity(meaning.role)) return {meaning, Source::type, text};
            if (meaning.flag == WordFlag::prop) return {{Role::scenery, Weight::firm}, Source::type, text};
        }
    }
    // The player has one spawn, so `meteor-spawns` are those of something else.
    const std::vector<std::string> words = words_of(as_start.word);
    return words.size() > 1 && (words.back() == "spawns" || words.back() == "spawners") ? Evidence{} : as_start;
}

}  // namespace

Rule rule_for(const Evidence& evidence) {
    const Role role = evidence.role;
    const bool by_name = evidence.source == Source::name;
    if (role == Role::none) return Rule::nothing;
    if (role == Role::scenery) return Rule::scenery_word;
    if (role == Role::solid) {
        if (evidence.source == Source::property) return Rule::solid_property;
        if (evidence.weight == Weight::exact) return Rule::solid_class;
        return evidence.weight == Weight::firm ? Rule::collision_word : Rule::ground_word;
    }
    if (role == Role::platform || (by_name && role == Role::water)) return Rule::platform_or_water;
    if (evidence.weight == Weight::exact) return Rule::own_type;
    // An enemy or a player may well have `damage` and `collides`; a spike may have `collides` too.
    if (is_enemy(role) || role == Role::spawn) return by_name ? Rule::actor_name : Rule::actor_class;
    if (evidence.source == Source::property) return Rule::role_property;
    if (by_name) return is_terrain(role) ? Rule::terrain_name : Rule::other_name;
    return evidence.weight == Weight::hint ? Rule::vague_class : Rule::role_class;
}

Evidence evidence_of(const Traits& traits) {
    std::vector<Evidence> found{{meaning_of_class(traits.type), Source::type, traits.type}};
    for (const auto& [role, key] : ours_only_with) {
        if (found.front().role == role && !says(traits, key)) found.front() = {};
    }
    // A label's name is what it is about.
    const bool is_label = found.front().role == Role::scenery && found.front().weight == Weight::firm;
    for (const Property& property : traits.properties) found.push_back(evidence_of_property(property));
    for (const std::string& tag : traits.tags) found.push_back({meaning_of_name(tag), Source::property, tag});
    if (!is_label) found.push_back({meaning_of_name(traits.name), Source::name, traits.name});

    Evidence best = *std::ranges::min_element(found, outranks, rule_for);
    if (best.flag == WordFlag::spawner) best = what_is_spawned(traits, best);
    const bool said_solid = best.role == Role::solid && best.source == Source::property;
    best.passable = !said_solid && std::ranges::any_of(found, &Evidence::passable);
    return best;
}

Evidence evidence_of(const Tile& tile) {
    Evidence own = evidence_of(tile.traits);
    if (is_special(own.role) || tile.shapes.empty()) return own;
    Evidence first = evidence_of(tile.shapes.front().traits);
    const bool agreed = std::ranges::all_of(
        tile.shapes, [&](const TileShape& shape) { return evidence_of(shape.traits).role == first.role; });
    return agreed && first.role >= Role::platform ? first : own;
}

Evidence evidence_of(const std::vector<const Traits*>& lineage) {
    Evidence best;
    for (const Traits* traits : lineage) {
        Evidence evidence = evidence_of(*traits);
        if (evidence.passable || evidence.weight >= Weight::firm || is_special(evidence.role)) {
            return best.role == Role::scenery && is_special(evidence.role) ? best : evidence;
        }
        // `walls` in a group called `background` are not solid.
        if (best.role == Role::none || evidence.says_backdrop()) best = evidence;
    }
    return best;
}

bool tells_role(const Property& property) {
    const Evidence evidence = evidence_of_property(property);
    return evidence.role != Role::none || evidence.passable;
}

std::optional<bool> truth_of(const Property& property) {
    if (const auto* flag = std::get_if<bool>(&property.value)) return *flag;
    if (const auto* number = std::get_if<double>(&property.value)) return *number != 0;
    const auto* text = std::get_if<std::string>(&property.value);
    if (text == nullptr) return std::nullopt;
    if (const auto number = parse_number(*text)) return *number != 0;
    if (is_among(lower_case(*text), name_list("true", "yes"))) return true;
    if (is_among(lower_case(*text), name_list("false", "no", "none"))) return false;
    return std::nullopt;
}

const Property* find_property(const Traits& traits, std::string_view key) {
    const auto found =
        std::ranges::find_if(traits.properties, [&](const Property& property) { return as_key(property.name) == key; });
    return found == traits.properties.end() ? nullptr : &*found;
}

bool says(const Traits& traits, std::string_view key) {
    const Property* const property = find_property(traits, key);
    return property != nullptr && truth_of(*property).value_or(true);
}

}  // namespace foothold::importing
