#pragma once

#include <string>
#include <string_view>

// Where a key or a type belongs, when it is spelt right but stands in the wrong object, or is another program's word.
// Each returns the end of a message, or nothing if the nearest spelling is the best advice.

namespace foothold {

std::string advice_for_level_key(std::string_view key);
std::string advice_for_player_key(std::string_view key);
/// For a block, trigger, entity or point.
std::string advice_for_part_key(std::string_view key);
std::string advice_for_legend_key(std::string_view key);
/// For a `type` that its list does not have.
std::string advice_for_type(std::string_view type);

}  // namespace foothold
