# Install Foothold first, then: cmake -S docs/examples -B build/examples -DCMAKE_PREFIX_PATH=PREFIX
cmake_minimum_required(VERSION 3.21)
project(FootholdExamples LANGUAGES CXX)

find_package(Foothold 1.0 REQUIRED)
find_package(SDL2 REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)

add_executable(by_hand by_hand.cpp)
target_compile_features(by_hand PRIVATE cxx_std_20)

foreach(listing IN ITEMS falling_box on_a_lift)
    add_executable(${listing} ${listing}.cpp)
    target_link_libraries(${listing} PRIVATE Foothold::collision)
endforeach()

add_executable(playground playground.cpp)
target_link_libraries(playground PRIVATE Foothold::collision SDL2::SDL2)

foreach(game IN ITEMS platformer forgiving)
    add_executable(${game} ${game}.cpp)
    target_link_libraries(${game} PRIVATE Foothold::collision SDL2::SDL2 nlohmann_json::nlohmann_json)
endforeach()
