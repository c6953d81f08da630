#pragma once

#include <stdexcept>

namespace foothold::editor {

/// Says why an edit cannot be made, in words for the author. Edits work on a copy, so the level stays as it was.
class Refusal : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

}  // namespace foothold::editor
