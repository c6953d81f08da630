# Finds the libraries. If one of them or the compiler is missing or too old, it names them all and stops.
# The least versions of the libraries are those of Debian 12, so CI tests them. docs/building.md lists them.

set(unmet "")

# Adds a line to `unmet` unless `found` is at least `least`. It is empty for something that was not found.
function(check_version package least found)
    if(found STREQUAL "")
        set(unmet "${unmet}\n  ${package}: needs ${least} or later, and found none" PARENT_SCOPE)
    elseif(found VERSION_LESS least)
        set(unmet "${unmet}\n  ${package}: needs ${least} or later, and found ${found}" PARENT_SCOPE)
    endif()
endfunction()

macro(need_compiler package least id)
    if(CMAKE_CXX_COMPILER_ID STREQUAL "${id}")
        check_version(${package} ${least} "${CMAKE_CXX_COMPILER_VERSION}")
    endif()
endmacro()

# find_package is given no version, because some libraries would then refuse a later major version too.
macro(need_cmake_package package least name)
    find_package(${name} QUIET)
    check_version(${package} ${least} "${${name}_VERSION}")
endmacro()

# The target is PkgConfig::<name>.
macro(need_pkg_config package least name)
    pkg_check_modules(${name} QUIET IMPORTED_TARGET GLOBAL ${name})
    check_version(${package} ${least} "${${name}_VERSION}")
endmacro()

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)

need_compiler(g++ 12 GNU)
need_compiler(clang 16 Clang)
need_pkg_config(libsdl2-dev 2.26 sdl2)
need_pkg_config(libsdl2-image-dev 2.6 SDL2_image)
need_pkg_config(libsdl2-mixer-dev 2.6 SDL2_mixer)
need_pkg_config(libsdl2-ttf-dev 2.20 SDL2_ttf)
need_pkg_config(libzip-dev 1.7 libzip)
need_pkg_config(libzstd-dev 1.5 libzstd)
need_pkg_config(zlib1g-dev 1.2 zlib)
need_cmake_package(libcli11-dev 2.1 CLI11)
need_cmake_package(libfmt-dev 9.1 fmt)
need_cmake_package(libpugixml-dev 1.13 pugixml)
need_cmake_package(nlohmann-json3-dev 3.11 nlohmann_json)
need_cmake_package(robin-map-dev 1.2 tsl-robin-map)

# Some systems ship only its headers, which have no version number to check.
find_path(UTF8_INCLUDE_DIR utf8.h PATH_SUFFIXES utf8cpp)
if(NOT UTF8_INCLUDE_DIR)
    string(APPEND unmet "\n  libutfcpp-dev: found none")
endif()

if(unmet)
    message(FATAL_ERROR "Foothold cannot be built, because these are missing or too old:${unmet}\n"
                        "The names are those of Debian's packages. Debian 12 and later have them all. "
                        "After you install newer ones, delete ${PROJECT_BINARY_DIR} and try again.")
endif()

# As one target, these are linked in the order that static libraries need.
pkg_check_modules(SDL REQUIRED IMPORTED_TARGET GLOBAL sdl2 SDL2_image SDL2_mixer SDL2_ttf)
