# One program, which scripts/bench builds and runs.
find_package(benchmark REQUIRED)
find_package(box2d REQUIRED)
find_package(nlohmann_json REQUIRED)
find_library(CHIPMUNK chipmunk REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(foothold_bench ${sources} ../driver/game_driver.cpp)
target_include_directories(foothold_bench PRIVATE "${PROJECT_SOURCE_DIR}/tests")
target_compile_definitions(foothold_bench PRIVATE FOOTHOLD_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(foothold_bench PRIVATE foothold_editor_ui benchmark::benchmark_main box2d::box2d "${CHIPMUNK}"
                                             nlohmann_json::nlohmann_json)
