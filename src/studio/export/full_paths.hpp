#pragma once

#include <string_view>

namespace foothold {

/// Where the first full path starts in any text, or `npos`. It knows `/folder/name`, `C:\name`, `C:/name`,
/// `\\server\share` and `file:/`, at the start of a word. A web address is none.
std::size_t find_full_path(std::string_view text);

inline bool holds_full_path(std::string_view text) { return find_full_path(text) != std::string_view::npos; }

}  // namespace foothold
