#pragma once

#include <SDL_error.h>
#include <SDL_rwops.h>

#include <filesystem>
#include <memory>
#include <stdexcept>
#include <string>

namespace foothold {

template <auto Destroy>
struct DestroyWith {
    template <typename Object>
    void operator()(Object* object) const {
        Destroy(object);
    }
};

/// Owns something that SDL made.
template <typename Object, auto Destroy>
using SdlHandle = std::unique_ptr<Object, DestroyWith<Destroy>>;

/// SDL takes names in UTF-8 on every system. Null if the file cannot be opened.
inline SDL_RWops* open_for_sdl(const std::filesystem::path& file) {
    const std::u8string name = file.u8string();
    return SDL_RWFromFile(std::string(name.begin(), name.end()).c_str(), "rb");
}

[[noreturn]] inline void throw_sdl_error(const std::string& action) {
    throw std::runtime_error("cannot " + action + ": " + SDL_GetError());
}

template <typename Object>
Object* or_throw(Object* object, const char* action) {
    if (object == nullptr) throw_sdl_error(action);
    return object;
}

}  // namespace foothold
