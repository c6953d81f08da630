#pragma once

#include <span>
#include <string>
#include <string_view>

namespace foothold {

/// The end of a message about an unknown word: "; did you mean `one_way`?" if it is a near miss, and otherwise all
/// the choices. Empty if there are none, or too many to list.
std::string suggestion(std::string_view word, std::span<const std::string_view> choices);

}  // namespace foothold
