// For each line `OPERATION<tab>PATH<tab>PATH` of its input, prints what that operation of ours gives on Windows.

#include "text/paths.hpp"

#include <SDL_filesystem.h>
#include <SDL_messagebox.h>

#include <functional>
#include <iostream>
#include <map>

#include "platform/files.hpp"
#include "text/characters.hpp"
#include "text/file_source.hpp"

// These stand in for SDL, which takes minutes to build.
char* SDL_GetBasePath() { return std::getenv("PROGRAM_FOLDER"); }
char* SDL_GetPrefPath(const char* /*org*/, const char* /*app*/) { return nullptr; }
void SDL_free(void* /*mem*/) {}
int SDL_ShowSimpleMessageBox(Uint32 /*flags*/, const char* /*title*/, const char* /*message*/, SDL_Window* /*window*/) {
    return 0;
}

int main() try {
    using namespace foothold;
    namespace fs = std::filesystem;
    fs::path first;
    fs::path second;
    const std::map<std::string, std::function<std::string()>> operations{
        {"normal", [&] { return to_utf8(normal_path(first)); }},
        {"generic", [&] { return to_generic_utf8(first); }},
        {"joined", [&] { return to_utf8(joined_path(first, second)); }},
        {"between", [&] { return to_utf8(path_between(first, second)); }},
        {"above", [&] { return has_folder_above(first) ? "yes" : "no"; }},
        {"steps",
         [&] {
             std::string steps;
             for (const fs::path& step : steps_of(first)) steps += "<" + to_utf8(step) + ">";
             return steps;
         }},
        {"named", [&] { return to_utf8(normal_path(resolve_relative(first, to_utf8(second)))); }},
        {"real", [&] { return to_utf8(real_path(first)); }},
        {"assets", [&] { return to_utf8(assets_folder()); }},
        {"enter",
         [&] {
             fs::current_path(first);
             return to_utf8(fs::current_path());
         }},
        {"save",
         [&] {
             fs::create_directories(first.parent_path());
             write_file_atomically(first, to_utf8(second));
             return read_file(first);
         }},
    };
    for (std::string operation, one, other; std::getline(std::cin, operation, '\t') &&
                                            std::getline(std::cin, one, '\t') && std::getline(std::cin, other);) {
        first = path_from_utf8(one);
        second = path_from_utf8(other);
        std::cout << operations.at(operation)() << '\n';
    }
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
