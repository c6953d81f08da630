#pragma once

#include <span>
#include <string>
#include <string_view>

namespace foothold {

/// The end of a message about an unknown word: "; did you mean `one_way`?", followed by all the choices when even
/// the nearest is not near. Empty if there are no choices.
std::string suggestion(std::string_view word, std::span<const std::string_view> choices);

}  // namespace foothold
