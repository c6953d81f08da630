#include "import/meaning/verdict.hpp"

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

Judgement passable_if(bool passable) { return {{}, Evidence::property, {}, passable}; }

Judgement judge_property(const Property& property) {
    const std::string key = as_key(property.name);
    const auto* text = std::get_if<std::string>(&property.value);
    const std::optional<bool> truth = truth_of(property);
    if (text != nullptr && is_among(key, class_keys)) return {meaning_of_class(*text), Evidence::type, *text};
    if (text != nullptr && is_among(key, body_keys) && lower_case(*text) == "static") {
        return {{Role::solid, Weight::firm}, Evidence::property, property.name};
    }
    if (is_among(key, passable_keys)) return passable_if(truth.value_or(false));

    const Meaning meaning = meaning_of_property(property.name, truth && number_in(property).value_or(1) <= 1);
    const bool about_collision = meaning.role == Role::solid && meaning.weight == Weight::firm;
    if (truth == false) return passable_if(about_collision);
    // That slopes are marked says nothing against the tiles that are not.
    if (key == "slope") return {meaning, Evidence::property, property.name};
    // As in `collision: "one-way"`.
    if (!truth && text != nullptr && about_collision) {
        const Role role = meaning_of_name(*text).role;
        return {{is_terrain(role) ? role : Role::solid, Weight::firm}, Evidence::property, property.name};
    }
    // `damage: 10` is a hazard, but `coins: 10` is not a coin.
    const bool says_so = truth && (is_terrain(meaning.role) || std::holds_alternative<bool>(property.value) ||
                                   (text != nullptr && !parse_number(*text)));
    if (!says_so || meaning.weight == Weight::hint || meaning.role == Role::scenery) return {};
    return {{meaning.role, std::max(meaning.weight, Weight::firm)}, Evidence::property, property.name};
}

/// Higher for the verdict that is to be believed, where a thing says several.
int standing_of(const Judgement& verdict) {
    const bool named = verdict.evidence == Evidence::name;
    if (verdict.role == Role::none) return 0;
    if (verdict.role == Role::scenery) return 1;
    if (verdict.role == Role::solid) {
        if (verdict.evidence == Evidence::property) return 7;
        return verdict.weight == Weight::exact ? 6 : 2;
    }
    if (verdict.role == Role::platform || (named && verdict.role == Role::water)) return 3;
    if (verdict.weight == Weight::exact) return 13;
    // An enemy or a player may well have `damage` and `collides`; a spike may have `collides` too.
    if (is_enemy(verdict.role) || verdict.role == Role::spawn) return named ? 10 : 12;
    if (verdict.evidence == Evidence::property) return 11;
    if (!named) return verdict.weight == Weight::hint ? 5 : 9;
    return is_terrain(verdict.role) ? 8 : 4;
}

/// What a spawner gives: by its name, its class or the text of a property.
Judgement judge_spawner(const Traits& traits, Judgement as_start) {
    std::vector<std::string> texts{traits.name, traits.type};
    for (const Property& property : traits.properties) std::ranges::copy(texts_in(property), std::back_inserter(texts));
    for (const std::string& text : texts) {
        for (const Meaning meaning : meanings_in(text)) {
            if (meaning.role == Role::spawn && meaning.aside != Aside::spawner) return as_start;
            if (is_entity(meaning.role)) return {meaning, Evidence::type, text};
            if (meaning.aside == Aside::prop) return {{Role::scenery, Weight::firm}, Evidence::type, text};
        }
    }
    return as_start;
}

}  // namespace

Judgement judge(const Traits& traits) {
    std::vector<Judgement> verdicts{{meaning_of_class(traits.type), Evidence::type, traits.type}};
    for (const auto& [role, key] : ours_only_with) {
        if (verdicts.front().role == role && !says(traits, key)) verdicts.front() = {};
    }
    // A label's name is what it is about.
    const bool is_label = verdicts.front().role == Role::scenery && verdicts.front().weight == Weight::firm;
    for (const Property& property : traits.properties) verdicts.push_back(judge_property(property));
    for (const std::string& tag : traits.tags) verdicts.push_back({meaning_of_name(tag), Evidence::property, tag});
    if (!is_label) verdicts.push_back({meaning_of_name(traits.name), Evidence::name, traits.name});

    Judgement best = *std::ranges::max_element(verdicts, {}, standing_of);
    if (best.aside == Aside::spawner) best = judge_spawner(traits, best);
    const bool said_solid = best.role == Role::solid && best.evidence == Evidence::property;
    best.passable = !said_solid && std::ranges::any_of(verdicts, &Judgement::passable);
    return best;
}

Judgement judge(const Tile& tile) {
    Judgement own = judge(tile.traits);
    if (is_special(own.role) || tile.shapes.empty()) return own;
    Judgement first = judge(tile.shapes.front().traits);
    const bool agreed = std::ranges::all_of(
        tile.shapes, [&](const TileShape& shape) { return judge(shape.traits).role == first.role; });
    return agreed && first.role >= Role::platform ? first : own;
}

Judgement judge(const std::vector<const Traits*>& lineage) {
    Judgement best;
    for (const Traits* traits : lineage) {
        Judgement verdict = judge(*traits);
        if (verdict.passable || verdict.weight >= Weight::firm || is_special(verdict.role)) {
            return best.role == Role::scenery && is_special(verdict.role) ? best : verdict;
        }
        // `walls` in a group called `background` are not solid.
        if (best.role == Role::none || (verdict.role == Role::scenery && verdict.weight > Weight::hint)) best = verdict;
    }
    return best;
}

bool tells_role(const Property& property) {
    const Judgement verdict = judge_property(property);
    return verdict.role != Role::none || verdict.passable;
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
