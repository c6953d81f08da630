#include <SDL_main.h>  // on Windows, it hands the arguments over as UTF-8

#include <cstdio>
#include <exception>
#include <new>

#include "cli/commands.hpp"
#include "platform/operating_system.hpp"

int main(int argc, char* argv[]) {
    using foothold::ExitStatus;
    foothold::connect_output();
    foothold::survive_failed_writes();
    ExitStatus status = ExitStatus::failure;
    try {
        status = foothold::run_command_line({argv + 1, argv + argc});
        if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
            status = foothold::complain(ExitStatus::failure, "cannot write to standard output");
        }
    } catch (const std::bad_alloc&) {
        std::fputs("foothold: error: out of memory\n", stderr);
    } catch (const std::exception& error) {
        foothold::complain(ExitStatus::failure, error.what());
        foothold::alert_if_unheard(error.what());
    }
    return static_cast<int>(status);
}
