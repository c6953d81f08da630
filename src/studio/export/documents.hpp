#pragma once

#include <filesystem>
#include <set>
#include <string>

#include "text/diagnostic.hpp"

namespace foothold {

/// Makes a game's JSON and XML files fit for other people. It takes out `$schema`, the settings of Tiled and LDtk,
/// and each comment that holds a full path. A full path anywhere else is an error, unless players see that text.
class DocumentCleaner {
public:
    explicit DocumentCleaner(const std::set<std::string>& shown_texts);

    /// `file` is for the errors, which go to `faults`. A file with nothing to take out keeps its bytes.
    std::string cleaned(const std::filesystem::path& file, const std::string& bytes, Diagnostics& faults) const;

    /// A Tiled project with only its class definitions; empty if it is no JSON.
    std::string classes_of(const std::filesystem::path& project, const std::string& bytes, Diagnostics& faults) const;

private:
    /// The lines that players see and that look like full paths.
    std::set<std::string, std::less<>> shown_paths_;
};

}  // namespace foothold
