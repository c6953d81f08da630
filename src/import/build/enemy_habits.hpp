#pragma once

#include <span>

#include "import/build/key_reader.hpp"
#include "import/meaning/assignment.hpp"

namespace foothold::importing {

/// Words by which an enemy says how it behaves, and the key that it then gets. docs/importing.md prints these.
struct HabitRow {
    std::string_view key;
    /// A number is for tiles of 16 px.
    std::variant<bool, double> value;
    /// With spaces between.
    std::string_view words;
};

std::span<const HabitRow> habit_table();

/// Adds the keys of the habits that an enemy has by its name, class, tags, properties, picture or layer.
void add_habits(const Item& enemy, double scale, std::vector<Key>& keys);

}  // namespace foothold::importing
