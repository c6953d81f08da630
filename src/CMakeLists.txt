find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(pugixml REQUIRED)
find_package(Threads REQUIRED)
find_package(tsl-robin-map REQUIRED)
find_package(utf8cpp REQUIRED)
find_package(ZLIB REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(SDL REQUIRED IMPORTED_TARGET GLOBAL sdl2>=2.0.18 SDL2_image SDL2_mixer SDL2_ttf>=2.20)
pkg_check_modules(ZSTD REQUIRED IMPORTED_TARGET libzstd)
pkg_check_modules(ZIP REQUIRED IMPORTED_TARGET libzip)

# One library for each folder. docs/architecture.md says what each is for.
function(add_layer folder)
    string(REPLACE / _ name ${folder})
    add_library(foothold_${name} STATIC)
    add_folder_sources(foothold_${name} ${folder})
    target_include_directories(foothold_${name} PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
    target_link_libraries(foothold_${name} ${ARGN})
endfunction()

add_layer(geometry)
add_layer(text PUBLIC foothold_geometry fmt::fmt PRIVATE nlohmann_json::nlohmann_json utf8::cpp)
add_layer(level PUBLIC foothold_text)
add_layer(sim PUBLIC foothold_level)
add_layer(solver PUBLIC foothold_sim Threads::Threads PRIVATE tsl::robin_map)

add_layer(formats PUBLIC foothold_sim)
add_layer(import PUBLIC foothold_formats PRIVATE pugixml::pugixml ZLIB::ZLIB PkgConfig::ZSTD)
add_layer(fit PUBLIC foothold_import foothold_solver)

add_layer(platform PUBLIC foothold_geometry PkgConfig::SDL PRIVATE PkgConfig::ZIP)
file(RELATIVE_PATH installed_data "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_DATADIR}/foothold")
file(RELATIVE_PATH checkout "${PROJECT_BINARY_DIR}" "${PROJECT_SOURCE_DIR}")
target_compile_definitions(foothold_platform PRIVATE
                           FOOTHOLD_INSTALLED_DATA="${installed_data}" FOOTHOLD_CHECKOUT="${checkout}")

add_layer(views PUBLIC foothold_formats foothold_solver foothold_platform)
add_layer(game PUBLIC foothold_views foothold_fit)
add_layer(editor/model PUBLIC foothold_import)
add_layer(editor/ui PUBLIC foothold_editor_model foothold_game)

# Under the sanitizers, optimising the other layers costs more time than it saves.
if(FOOTHOLD_SANITIZE)
    foreach(layer IN ITEMS geometry text sim solver platform views)
        target_compile_options(foothold_${layer} PRIVATE $<$<CONFIG:Debug>:-O1>)
    endforeach()
endif()

add_executable(foothold)
add_folder_sources(foothold cli)
target_link_libraries(foothold PRIVATE foothold_editor_ui CLI11::CLI11)
target_compile_definitions(foothold PRIVATE FOOTHOLD_VERSION="${PROJECT_VERSION}")
