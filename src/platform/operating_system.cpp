#include "platform/operating_system.hpp"

#include <array>
#include <atomic>
#include <cctype>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <cstring>

#ifdef _WIN32
// The layer is compiled as one unit, so these keep Windows' macros from the other files.
#define WIN32_LEAN_AND_MEAN
#define NOGDI
#define NOUSER
#include <SDL_messagebox.h>
#include <fcntl.h>
#include <io.h>
#include <sys/locking.h>
#include <sys/stat.h>
#include <windows.h>

// These two need <windows.h> first.
#include <shellapi.h>
#include <shfolder.h>

#include <bit>
#else
#include <SDL_misc.h>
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

namespace {

HANDLE handle_of(std::FILE* stream) {
    return _fileno(stream) < 0 ? INVALID_HANDLE_VALUE : reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream)));
}

bool is_unheard = false;

std::optional<std::filesystem::path> folder_in(std::string_view variable) {
    const wchar_t* const value = _wgetenv(std::wstring(variable.begin(), variable.end()).c_str());
    return value == nullptr ? std::nullopt : std::optional<std::filesystem::path>(value);
}

}  // namespace

OpenFile open_file(const std::filesystem::path& file, const char* mode) {
    std::wstring wide(mode, mode + std::strlen(mode));
    // The C library that every Windows has knows no `x`.
    if (std::erase(wide, L'x') > 0) {
        const int made = _wopen(file.c_str(), _O_CREAT | _O_EXCL | _O_WRONLY | _O_BINARY, _S_IREAD | _S_IWRITE);
        return OpenFile(made < 0 ? nullptr : _wfdopen(made, wide.c_str()));
    }
    return OpenFile(_wfopen(file.c_str(), wide.c_str()));
}
std::optional<std::filesystem::path> canonical_path(const std::filesystem::path& file) {
    // MinGW's `absolute` and `weakly_canonical` would move a network path to the current drive.
    std::wstring text(GetFullPathNameW(file.c_str(), 0, nullptr, nullptr), L'\0');
    const DWORD length = GetFullPathNameW(file.c_str(), static_cast<DWORD>(text.size()), text.data(), nullptr);
    if (length == 0 || length >= text.size()) return std::nullopt;
    const std::filesystem::path full = text.substr(0, length);
    return full.has_filename() ? full : full.parent_path();
}
bool flush_to_disk(std::FILE* stream) { return _commit(_fileno(stream)) == 0; }
bool try_lock(std::FILE* stream) {
    // Others cannot read a locked byte, so it is one beyond the end of any file of ours.
    _lseek(_fileno(stream), 1 << 30, SEEK_SET);
    const bool locked = _locking(_fileno(stream), _LK_NBLCK, 1) == 0 || errno != EACCES;
    _lseek(_fileno(stream), 0, SEEK_SET);
    return locked;
}
std::error_code replace_file(const std::filesystem::path& from, const std::filesystem::path& to) {
    // Windows refuses while anyone reads either: a virus scanner, or a game that is reloading it.
    for (int tries = 0;; ++tries) {
        if (MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) != 0) return {};
        const DWORD why = GetLastError();
        if (tries == 20 || (why != ERROR_ACCESS_DENIED && why != ERROR_SHARING_VIOLATION))
            return {static_cast<int>(why), std::system_category()};
        Sleep(25);
    }
}
std::filesystem::file_time_type write_time(const std::filesystem::path& file) {
    // The standard library gives whole seconds here, and would miss the second of two quick saves.
    WIN32_FILE_ATTRIBUTE_DATA data{};
    if (GetFileAttributesExW(file.c_str(), GetFileExInfoStandard, &data) == 0) return {};
    constexpr std::int64_t start_of_1970 = 116'444'736'000'000'000;
    const std::chrono::duration<std::int64_t, std::ratio<1, 10'000'000>> since_1970(
        std::bit_cast<std::int64_t>(data.ftLastWriteTime) - start_of_1970);
    return std::chrono::file_clock::from_sys(std::chrono::sys_time<std::chrono::nanoseconds>(since_1970));
}
std::filesystem::path home_folder() { return folder_in("USERPROFILE").value_or("."); }
std::filesystem::path documents_folder() {
    // It is often not in the user's profile, as with OneDrive.
    std::array<wchar_t, MAX_PATH> folder{};
    if (SHGetFolderPathW(nullptr, CSIDL_PERSONAL, nullptr, 0, folder.data()) == S_OK) return folder.data();
    return home_folder();
}
bool show_folder(const std::filesystem::path& folder) {
    constexpr int shown_normally = 1;
    constexpr INT_PTR last_error_code = 32;
    return std::bit_cast<INT_PTR>(
               ShellExecuteW(nullptr, L"explore", folder.c_str(), nullptr, nullptr, shown_normally)) > last_error_code;
}
void connect_output() {
    const bool has_console = AttachConsole(ATTACH_PARENT_PROCESS) != 0;
    for (std::FILE* const stream : {stdout, stderr}) {
        if (GetFileType(handle_of(stream)) == FILE_TYPE_UNKNOWN) {
            // To be read as well, or the console would not tell its mode.
            std::freopen(has_console ? "CONOUT$" : "NUL", "w+", stream);
            is_unheard = stream == stderr && !has_console;
        }
        _setmode(_fileno(stream), _O_BINARY);
        if (stream == stderr || is_terminal(stream)) std::setvbuf(stream, nullptr, _IONBF, 0);
    }
    if (!has_console) return;
    static const UINT code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    std::atexit([] { SetConsoleOutputCP(code_page); });
}
void alert_if_unheard(const char* message) {
    if (is_unheard) SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "The game cannot go on", message, nullptr);
}
bool is_terminal(std::FILE* stream) {
    // One that cannot be made to understand colour codes does not count.
    DWORD mode = 0;
    return GetConsoleMode(handle_of(stream), &mode) != 0 &&
           SetConsoleMode(handle_of(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}
void survive_failed_writes() {}
void catch_stop_signals() {
    for (const int signal : {SIGINT, SIGTERM, SIGBREAK}) stop_on(signal);
}
void catch_broken_pipe() {}

#else

namespace {

std::optional<std::filesystem::path> folder_in(const char* variable) {
    const char* const value = std::getenv(variable);
    return value == nullptr ? std::nullopt : std::optional<std::filesystem::path>(value);
}

}  // namespace

OpenFile open_file(const std::filesystem::path& file, const char* mode) {
    return OpenFile(std::fopen(file.c_str(), mode));
}
std::optional<std::filesystem::path> canonical_path(const std::filesystem::path& file) {
    std::error_code error;
    const std::filesystem::path real = std::filesystem::weakly_canonical(std::filesystem::absolute(file, error), error);
    return error ? std::nullopt : std::optional(real);
}
bool flush_to_disk(std::FILE* stream) { return fsync(fileno(stream)) == 0; }
bool try_lock(std::FILE* stream) { return flock(fileno(stream), LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK; }
std::error_code replace_file(const std::filesystem::path& from, const std::filesystem::path& to) {
    std::error_code error;
    std::filesystem::rename(from, to, error);
    return error;
}
std::filesystem::file_time_type write_time(const std::filesystem::path& file) {
    std::error_code missing;
    return std::filesystem::last_write_time(file, missing);
}
std::filesystem::path home_folder() { return folder_in("HOME").value_or("."); }
std::filesystem::path documents_folder() {
    const std::filesystem::path home = home_folder();
    std::error_code missing;
    return std::filesystem::is_directory(home / "Documents", missing) ? home / "Documents" : home;
}
bool show_folder(const std::filesystem::path& folder) {
    constexpr std::string_view digits = "0123456789ABCDEF";
    std::string url = "file://";
    for (const char byte : folder.native()) {
        const auto code = static_cast<unsigned char>(byte);
        const bool is_plain = byte == '/' || std::isalnum(code) != 0;
        url += is_plain ? std::string{byte} : std::string{'%', digits[code / 16U], digits[code % 16U]};
    }
    return SDL_OpenURL(url.c_str()) == 0;
}
void connect_output() {}
void alert_if_unheard(const char* /*message*/) {}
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
        if (const auto start = *variable == '\0' ? std::filesystem::path() : folder_in(variable))
            folders.push_back(*start / rest);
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
