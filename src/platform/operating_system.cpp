#include "platform/operating_system.hpp"

#include <atomic>
#include <csignal>
#include <cstring>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace foothold {
namespace {

std::atomic<bool>& stop_flag() {
    static constinit std::atomic<bool> flag = false;
    return flag;
}

}  // namespace

void CloseFile::operator()(std::FILE* stream) const { std::fclose(stream); }

#ifdef _WIN32

OpenFile open_file(const std::filesystem::path& file, const char* mode) {
    return OpenFile(_wfopen(file.c_str(), std::wstring(mode, mode + std::strlen(mode)).c_str()));
}
bool flush_to_disk(std::FILE* stream) { return _commit(_fileno(stream)) == 0; }
bool is_terminal(std::FILE* stream) { return _isatty(_fileno(stream)) != 0; }
void survive_failed_writes() {}

#else

OpenFile open_file(const std::filesystem::path& file, const char* mode) {
    return OpenFile(std::fopen(file.c_str(), mode));
}
bool flush_to_disk(std::FILE* stream) { return fsync(fileno(stream)) == 0; }
bool is_terminal(std::FILE* stream) { return isatty(fileno(stream)) != 0; }
void survive_failed_writes() { std::signal(SIGXFSZ, SIG_IGN); }

#endif

bool may_have_graphics_card() {
#ifdef __linux__
    std::error_code error;
    for (const char* const device : {"/dev/dri", "/dev/nvidiactl", "/dev/dxg"}) {
        if (std::filesystem::exists(device, error)) return true;
    }
    return false;
#else
    return true;
#endif
}

void catch_stop_signals() {
    for (const int number : {SIGINT, SIGTERM}) std::signal(number, [](int /*number*/) { stop_flag() = true; });
}

bool stop_requested() { return stop_flag(); }

}  // namespace foothold
