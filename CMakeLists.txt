cmake_minimum_required(VERSION 3.21)
project(Foothold VERSION 3.0.0 DESCRIPTION "A small platformer whose levels prove that they can be finished" LANGUAGES CXX)

add_subdirectory(src/geometry)
# Another project that takes this one in wants only the collision library.
if(NOT PROJECT_IS_TOP_LEVEL)
    return()
endif()

option(FOOTHOLD_TESTS "Build the tests" OFF)
option(FOOTHOLD_FUZZERS "Build the fuzzers, which need clang" OFF)
option(FOOTHOLD_BENCHMARKS "Build the benchmarks, which need Box2D and Chipmunk" OFF)
option(FOOTHOLD_WARNINGS_AS_ERRORS "Treat warnings as errors" OFF)
option(FOOTHOLD_UNITY "Compile each layer as one unit, which makes a clean build several times quicker" OFF)
option(FOOTHOLD_QUICK_REBUILD "Precompile the common headers, and optimise only the layers that must be fast" OFF)
option(FOOTHOLD_PORTABLE "Link everything in, and install as one folder; for scripts/package" OFF)
set(FOOTHOLD_SANITIZE "" CACHE STRING "Sanitizers, as for -fsanitize=")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    set(CMAKE_CXX_COMPILER_LAUNCHER "${CCACHE}")
endif()

if(MSVC)
    add_compile_options(/W4 /utf-8 $<$<BOOL:${FOOTHOLD_WARNINGS_AS_ERRORS}>:/WX>)
else()
    # Importing a map uses floating point; without contraction it rounds alike on every CPU.
    add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wshadow -ffp-contract=off
                        $<$<BOOL:${FOOTHOLD_WARNINGS_AS_ERRORS}>:-Werror>)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # When optimising, g++ 12 gives this falsely inside std::string.
    add_compile_options(-Wno-restrict)
elseif(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # Later ones give this for any function that takes a temporary and returns a reference, even to something else.
    add_compile_options(-Wno-dangling-reference)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
    # g++ 12's own std::stable_sort calls a deprecated function, and clang blames the caller. g++ still checks our code.
    add_compile_options(-Wno-deprecated-declarations)
endif()
if(FOOTHOLD_SANITIZE)
    add_compile_options(-fsanitize=${FOOTHOLD_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=${FOOTHOLD_SANITIZE})
endif()

# Adds the C++ files in and below a folder. Most of a file's cost is the headers that it shares with its neighbours.
function(add_folder_sources target folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${folder}/*.cpp")
    target_sources(${target} PRIVATE ${sources})
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${FOOTHOLD_UNITY} UNITY_BUILD_BATCH_SIZE 0)
endfunction()

set(FOOTHOLD_LINKER "" CACHE STRING "A command that links in place of the compiler; for scripts/package")
if(FOOTHOLD_LINKER)
    string(REPLACE "<CMAKE_CXX_COMPILER>" "${FOOTHOLD_LINKER}" CMAKE_CXX_LINK_EXECUTABLE "${CMAKE_CXX_LINK_EXECUTABLE}")
endif()

include(GNUInstallDirs)
add_subdirectory(src)
if(FOOTHOLD_PORTABLE)
    include(scripts/lib/portable/install.cmake)
else()
    include(scripts/lib/install.cmake)
endif()

if(FOOTHOLD_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
if(FOOTHOLD_FUZZERS)
    add_subdirectory(tests/fuzz)
endif()
if(FOOTHOLD_BENCHMARKS)
    add_subdirectory(tests/bench)
endif()
