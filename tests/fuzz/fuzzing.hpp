#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string>

#include "text/characters.hpp"
#include "text/diagnostic.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size);

namespace foothold::fuzzing {

/// Stops the fuzzer, which then saves the input.
inline void require(bool holds, const char* promise) {
    if (holds) return;
    std::fprintf(stderr, "broken promise: %s\n", promise);
    std::abort();
}

/// The input as a reader gets it from a file.
inline std::string text_of(const std::uint8_t* data, std::size_t size) { return decode_text({data, data + size}); }

/// What every reader promises of its messages.
inline void check_diagnostics(const Diagnostics& diagnostics, bool accepted) {
    require(accepted != has_errors(diagnostics), "a file is refused exactly when there is an error");
    for (const Diagnostic& diagnostic : diagnostics) {
        require(!diagnostic.message.empty(), "a message says something");
        require(diagnostic.caret <= diagnostic.excerpt.size(), "the caret is within the excerpt");
        std::string shown = format_diagnostic(diagnostic);
        std::erase(shown, '\n');
        require(printable(shown) == shown, "a message is UTF-8 without control characters");
    }
}

}  // namespace foothold::fuzzing
