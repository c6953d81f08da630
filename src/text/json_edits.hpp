#pragma once

#include <functional>

#include "text/new_json.hpp"

// The smallest splices that change a JSON value, written as the author would have. No comment between values is lost.

namespace foothold {

/// Adds items to the end of a list, or members to an object. They get lines of their own if the last one has, or,
/// with `as_rows`, if the container has more lines than one.
Splices appended(const JsonText& json, JsonValue container, const std::vector<NewJson>& additions,
                 bool as_rows = false);

/// Rewrites the members that differ, and adds those that are missing.
Splices with_members(const JsonText& json, JsonValue object, const std::vector<NewJson>& members);

/// Nothing if the value is the same, however it is spelt.
Splices replaced(const JsonText& json, JsonValue old, const NewJson& value);

/// Takes out the chosen items or members, with their commas and the lines that they leave empty.
Splices without(const JsonText& json, JsonValue container, const std::function<bool(JsonValue)>& chosen);

/// Makes two items of a list change places. If each has a line to itself, the comments that end those go along.
Splices swapped(const JsonText& json, JsonValue one, JsonValue other);

Splices without_keys(const JsonText& json, JsonValue object, const std::vector<std::string_view>& keys);

/// Adds items to the list under `addition.key`, which is made if `object` lacks it.
Splices with_list_extended(const JsonText& json, JsonValue object, const NewJson& addition);

}  // namespace foothold
