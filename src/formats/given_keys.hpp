#pragma once

#include <algorithm>

#include "level/keys.hpp"

namespace foothold {

/// The keys that a file gives for something, in the order of the catalogue. Unlike the thing itself, they tell a value
/// that is given from one that is the default.
using GivenKeys = std::vector<WrittenKey>;

/// Null if `name` is not among them.
inline const Value* value_given(const GivenKeys& keys, std::string_view name) {
    const auto found = std::ranges::find(keys, name, &WrittenKey::name);
    return found == keys.end() ? nullptr : &found->value;
}

/// Returns the keys of `thing`, less its position, that came from `object` or from `inherited`.
template <typename Thing>
GivenKeys keys_given_for(const Thing& thing, JsonValue object, const GivenKeys& inherited) {
    GivenKeys keys;
    for (const KeyRow<Thing>& key : keys_of<Thing>()) {
        const bool is_given =
            key.name == "type" || object.find(key.name) || value_given(inherited, key.name) != nullptr;
        if (!is_given || !key.is_for(kind_of_thing(thing)) || key.need == Need::position) continue;
        if (Value value = key.get(thing); value != Value()) keys.push_back({key.name, std::move(value)});
    }
    return keys;
}

}  // namespace foothold
