include(dependencies.cmake)

# One library for each folder but `geometry`, which is only headers. docs/architecture.md says what each is for.
function(add_layer folder)
    string(REPLACE / _ name ${folder})
    add_library(foothold_${name} STATIC)
    add_folder_sources(foothold_${name} ${folder})
    target_include_directories(foothold_${name} PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
    target_link_libraries(foothold_${name} ${ARGN})
    if(FOOTHOLD_QUICK_REBUILD)
        target_precompile_headers(foothold_${name} PRIVATE <algorithm> <deque> <filesystem> <functional> <map> <optional>
                                  <set> <variant> <fmt/format.h>)
    endif()
endfunction()

add_layer(text PUBLIC Foothold::collision fmt::fmt PRIVATE nlohmann_json::nlohmann_json)
target_include_directories(foothold_text SYSTEM PRIVATE "${UTF8_INCLUDE_DIR}")
add_layer(level PUBLIC foothold_text)
add_layer(sim PUBLIC foothold_level)
add_layer(camera PUBLIC foothold_sim)
add_layer(solver PUBLIC foothold_camera Threads::Threads PRIVATE tsl::robin_map)

add_layer(formats PUBLIC foothold_sim)
add_layer(import PUBLIC foothold_formats PRIVATE pugixml::pugixml PkgConfig::zlib PkgConfig::libzstd)
add_layer(fit PUBLIC foothold_import foothold_solver)

add_layer(platform PUBLIC Foothold::collision PkgConfig::SDL PRIVATE PkgConfig::libzip PkgConfig::zlib)
file(RELATIVE_PATH installed_data "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_DATADIR}/foothold")
file(RELATIVE_PATH checkout "${PROJECT_BINARY_DIR}" "${PROJECT_SOURCE_DIR}")
target_compile_definitions(foothold_platform PRIVATE
                           FOOTHOLD_INSTALLED_DATA="${installed_data}" FOOTHOLD_CHECKOUT="${checkout}")

add_layer(views PUBLIC foothold_formats foothold_solver foothold_platform)
add_layer(game PUBLIC foothold_views foothold_fit)
# The lessons run the manual's own code, and show lines of it. So the game has that file both as code and as text.
set(by_hand "${PROJECT_SOURCE_DIR}/docs/examples/by_hand.hpp")
file(READ "${by_hand}" by_hand_text)
file(CONFIGURE OUTPUT generated/by_hand_text.inc CONTENT "R\"code(@by_hand_text@)code\"\n" @ONLY)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${by_hand}")
target_include_directories(foothold_game PRIVATE "${PROJECT_SOURCE_DIR}/docs/examples" "${CMAKE_CURRENT_BINARY_DIR}/generated")

add_layer(studio PUBLIC foothold_game PRIVATE pugixml::pugixml)
target_compile_definitions(foothold_studio PRIVATE FOOTHOLD_VERSION="${PROJECT_VERSION}")

add_layer(editor/model PUBLIC foothold_import)
add_layer(editor/ui PUBLIC foothold_editor_model foothold_studio)

# In these builds, optimising the other layers costs more time than it saves.
if(FOOTHOLD_SANITIZE STREQUAL "thread")
    set(optimised_layers sim solver)
elseif((FOOTHOLD_SANITIZE AND CMAKE_BUILD_TYPE STREQUAL "Debug") OR FOOTHOLD_QUICK_REBUILD)
    set(optimised_layers text sim solver platform views)
endif()
foreach(layer IN LISTS optimised_layers)
    target_compile_options(foothold_${layer} PRIVATE -O1)
endforeach()

add_executable(foothold)
add_folder_sources(foothold cli)
target_link_libraries(foothold PRIVATE foothold_editor_ui CLI11::CLI11)
