#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace foothold {

/// Changes only ASCII letters.
std::string lower_case(std::string_view text);

/// The words of a name in lower case, however they are joined: `isOneWay2` has `is`, `one` and `way`.
std::vector<std::string> words_of(std::string_view name);

/// The words joined as the level format joins them: `RunSpeed` and `run.speed` give `run_speed`.
std::string as_key(std::string_view name);

/// An option with its value, quoted if need be so that it can be pasted into a shell.
std::string as_flag(std::string_view option, std::string_view value);

/// The items with commas between, each once; past `most`, only how many more there are.
std::string listed(const std::vector<std::string>& items, std::size_t most);

}  // namespace foothold
