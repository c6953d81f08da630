// foothold.com, which a Windows prompt prefers to foothold.exe. A prompt does not wait for a program that has no
// console of its own, so this one, which has, runs that one and waits.

#include <windows.h>

#include <cstdio>
#include <cwchar>

int main() {
    static wchar_t program[32768];
    const DWORD length = GetModuleFileNameW(nullptr, program, ARRAYSIZE(program));
    std::wmemcpy(program + length - 3, L"exe", 3);

    STARTUPINFOW start{};
    start.cb = sizeof start;
    start.dwFlags = STARTF_USESTDHANDLES;
    start.hStdInput = GetStdHandle(STD_INPUT_HANDLE);
    start.hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE);
    start.hStdError = GetStdHandle(STD_ERROR_HANDLE);
    PROCESS_INFORMATION game{};
    if (!CreateProcessW(program, GetCommandLineW(), nullptr, nullptr, TRUE, 0, nullptr, nullptr, &start, &game)) {
        std::fputs("foothold: error: cannot run foothold.exe; it belongs beside foothold.com\n", stderr);
        return 1;
    }
    // Ctrl+C is for the game, which may have a replay to write first.
    SetConsoleCtrlHandler(nullptr, TRUE);
    WaitForSingleObject(game.hProcess, INFINITE);
    DWORD status = 1;
    GetExitCodeProcess(game.hProcess, &status);
    return static_cast<int>(status);
}
