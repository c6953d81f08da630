#pragma once

#include "formats/json_document.hpp"

namespace foothold {

/// Parses a file of the assets folder, whose root is then certain to exist. Throws `std::runtime_error`.
JsonDocument load_asset_json(std::string_view name);

/// Throws `std::runtime_error` if an asset lacks the key.
JsonValue asset_member(JsonValue object, std::string_view key);

inline int asset_number(JsonValue object, std::string_view key) {
    return static_cast<int>(asset_member(object, key).number());
}

}  // namespace foothold
