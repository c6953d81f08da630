#pragma once

#include <filesystem>

namespace foothold {

// The game's own files, found from the executable: installed beside it, or in the checkout that it was built from.
// Each throws `std::runtime_error` if they are nowhere.
std::filesystem::path assets_folder();
std::filesystem::path levels_folder();

/// Where progress and settings go. Empty if the system offers no such place.
std::filesystem::path user_data_folder();

}  // namespace foothold
