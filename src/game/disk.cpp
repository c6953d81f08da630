#include "game/disk.hpp"

#include <cstdlib>

#include "platform/operating_system.hpp"

namespace foothold {

void print_diagnostics(const Diagnostics& diagnostics) {
    const char* const no_colour = std::getenv("NO_COLOR");
    const bool colour = is_terminal(stderr) && (no_colour == nullptr || *no_colour == '\0');
    for (const Diagnostic& diagnostic : diagnostics) std::fputs(format_diagnostic(diagnostic, colour).c_str(), stderr);
}

void report(Severity severity, const std::filesystem::path& file, std::string_view message) {
    print_diagnostics({file_diagnostic(severity, to_utf8(file), message)});
}

bool write_or_report(const std::filesystem::path& file, std::string_view bytes) {
    try {
        write_file_atomically(file, bytes);
        return true;
    } catch (const FileError& error) {
        report(Severity::error, file, error.what());
        return false;
    }
}

}  // namespace foothold
