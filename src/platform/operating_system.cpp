#include "platform/operating_system.hpp"

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <cstring>

#ifdef _WIN32
#include <io.h>
#include <sys/locking.h>
#else
#include <sys/file.h>
#include <unistd.h>
#endif

namespace foothold {
namespace {

std::atomic<bool>& stop_flag() {
    static constinit std::atomic<bool> flag = false;
    return flag;
}

void stop_on(int signal) {
    std::signal(signal, [](int /*signal*/) { stop_flag() = true; });
}

}  // namespace

void CloseFile::operator()(std::FILE* stream) const { std::fclose(stream); }

#ifdef _WIN32

OpenFile open_file(const std::filesystem::path& file, const char* mode) {
    return OpenFile(_wfopen(file.c_str(), std::wstring(mode, mode + std::strlen(mode)).c_str()));
}
bool flush_to_disk(std::FILE* stream) { return _commit(_fileno(stream)) == 0; }
bool try_lock(std::FILE* stream) {
    // Others cannot read a locked byte, so it is one beyond the end of any file of ours.
    _lseek(_fileno(stream), 1 << 30, SEEK_SET);
    const bool locked = _locking(_fileno(stream), _LK_NBLCK, 1) == 0 || errno != EACCES;
    _lseek(_fileno(stream), 0, SEEK_SET);
    return locked;
}
bool is_terminal(std::FILE* stream) { return _isatty(_fileno(stream)) != 0; }
void survive_failed_writes() {}
void catch_stop_signals() {
    for (const int signal : {SIGINT, SIGTERM, SIGBREAK}) stop_on(signal);
}
void catch_broken_pipe() {}

#else

OpenFile open_file(const std::filesystem::path& file, const char* mode) {
    return OpenFile(std::fopen(file.c_str(), mode));
}
bool flush_to_disk(std::FILE* stream) { return fsync(fileno(stream)) == 0; }
bool try_lock(std::FILE* stream) { return flock(fileno(stream), LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK; }
bool is_terminal(std::FILE* stream) { return isatty(fileno(stream)) != 0; }
void survive_failed_writes() { std::signal(SIGXFSZ, SIG_IGN); }
void catch_stop_signals() {
    for (const int signal : {SIGINT, SIGTERM}) stop_on(signal);
    if (std::signal(SIGHUP, SIG_IGN) != SIG_IGN) stop_on(SIGHUP);  // under nohup it stays ignored
}
void catch_broken_pipe() { stop_on(SIGPIPE); }

#endif

std::vector<std::filesystem::path> font_folders() {
    struct Place {
        /// The variable that holds the start of the path, if any.
        const char* variable;
        const char* rest;
    };
#ifdef _WIN32
    const std::array places{Place{"WINDIR", "Fonts"}, Place{"LOCALAPPDATA", "Microsoft/Windows/Fonts"}};
#elif defined(__APPLE__)
    const std::array places{Place{"", "/System/Library/Fonts"}, Place{"", "/Library/Fonts"},
                            Place{"HOME", "Library/Fonts"}};
#else
    const std::array places{Place{"", "/usr/share/fonts"}, Place{"", "/usr/local/share/fonts"},
                            Place{"HOME", ".local/share/fonts"}, Place{"HOME", ".fonts"}};
#endif
    std::vector<std::filesystem::path> folders;
    for (const auto& [variable, rest] : places) {
        const char* const start = *variable == '\0' ? "" : std::getenv(variable);
        if (start != nullptr) folders.push_back(std::filesystem::path(start) / rest);
    }
    return folders;
}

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

bool stop_requested() { return stop_flag(); }

}  // namespace foothold
