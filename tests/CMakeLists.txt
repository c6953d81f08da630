find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_compile_definitions(test_support PUBLIC FOOTHOLD_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(test_support PUBLIC foothold_formats GTest::gmock rapidcheck)

# One program for each folder, as in src/. The property tests are seeded, so every run tries the same cases.
function(add_layer_tests name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
    add_executable(${name}_tests ${sources})
    target_link_libraries(${name}_tests PRIVATE foothold_${name} test_support GTest::gtest_main ${ARGN})
    # Optimising the tests themselves would cost more time than it saves.
    target_compile_options(${name}_tests PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
    add_test(NAME ${name} COMMAND ${name}_tests --gtest_brief=1)
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1")
endfunction()

add_layer_tests(geometry)
add_layer_tests(level)
add_layer_tests(sim)
add_layer_tests(solver)
add_layer_tests(formats)
add_layer_tests(editor)
