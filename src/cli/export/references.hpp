#pragma once

#include <set>

#include "game/pack.hpp"

namespace foothold {

/// Every file that playing a pack reads, each by the way that the references take from the pack's folder.
struct References {
    std::set<std::filesystem::path> files;
    /// Errors about references by a full path, which would lead nowhere on another computer.
    Diagnostics faults;
};

/// The pack must have no errors.
References references_of(const std::filesystem::path& pack_folder);

}  // namespace foothold
