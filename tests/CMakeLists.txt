find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)

# Optimising the tests themselves would cost more time than it saves.
add_compile_options($<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)

add_library(test_support STATIC)
add_folder_sources(test_support support)
target_include_directories(test_support PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_compile_definitions(test_support PUBLIC FOOTHOLD_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(test_support PUBLIC foothold_formats GTest::gmock rapidcheck)

# Each CTest test has the label of its folder, and may have one of these. See support/labels.hpp, and pytest.ini.
#   slow     takes five seconds or more under the sanitizers, which leave it out; other tests must reach the same code
#   ideas    searches each campaign level to the end, which takes minutes, and so is run only by name
#   threads  starts and cancels threads, and so is run under ThreadSanitizer
#   pinned   compares with a hash that must be the same in every build
set(labels_in_solver slow threads)
set(labels_in_sim pinned)
set(labels_in_fit slow)
set(labels_in_game slow)
set(labels_in_cli slow)
set(labels_in_levels slow ideas)

function(add_labelled_test folder label)
    string(JOIN _ name ${folder} ${label})
    add_test(NAME ${name} COMMAND ${ARGN})
    # The property tests are seeded, so every run tries the same cases.
    set_tests_properties(${name} PROPERTIES LABELS "${folder};${label}"
                                            ENVIRONMENT "RC_PARAMS=seed=1;FOOTHOLD=$<TARGET_FILE:foothold>")
endfunction()

# One program for each folder here.
function(add_layer_tests name)
    add_executable(${name}_tests)
    add_folder_sources(${name}_tests ${name})
    target_link_libraries(${name}_tests PRIVATE $<TARGET_NAME_IF_EXISTS:foothold_${name}> test_support GTest::gtest_main ${ARGN})
    set(unlabelled "-")
    foreach(label IN LISTS labels_in_${name})
        add_labelled_test(${name} ${label} ${name}_tests --gtest_brief=1 --gtest_filter=${label}_*)
        set_tests_properties(${name}_${label} PROPERTIES FAIL_REGULAR_EXPRESSION "PASSED +\\] 0 tests")
        string(APPEND unlabelled "${label}_*:")
    endforeach()
    add_labelled_test(${name} "" ${name}_tests --gtest_brief=1 --gtest_filter=${unlabelled})
endfunction()

add_layer_tests(geometry)
add_layer_tests(text)
add_layer_tests(level)
add_layer_tests(sim)
add_layer_tests(solver)
target_sources(solver_tests PRIVATE sim/random_levels.cpp)
add_layer_tests(import)
add_layer_tests(fit)
add_layer_tests(formats)
add_layer_tests(editor foothold_editor_model)

# The whole game on a fake clock, with no display.
add_library(game_driver STATIC driver/game_driver.cpp)
target_link_libraries(game_driver PUBLIC foothold_editor_ui test_support)
add_layer_tests(views)
add_layer_tests(game game_driver)
target_include_directories(game_tests PRIVATE "${PROJECT_SOURCE_DIR}/docs/examples")

# The programs behind scripts/soak and scripts/make-gif.
foreach(tool IN ITEMS soak film)
    add_executable(${tool} EXCLUDE_FROM_ALL driver/${tool}.cpp)
    target_link_libraries(${tool} PRIVATE game_driver)
endforeach()

# The program behind scripts/describe-format.
add_executable(catalogue driver/catalogue.cpp)
target_link_libraries(catalogue PRIVATE foothold_import)

# These run the built program. The system's own Python is the one that the system's packages are for.
find_program(PYTHON python3 HINTS /usr/bin REQUIRED)
foreach(folder IN ITEMS cli levels project released window)
    set(pytest "${PYTHON}" -B -m pytest -q -p no:cacheprovider "${CMAKE_CURRENT_SOURCE_DIR}/${folder}")
    add_labelled_test(${folder} "" ${pytest} -m "not slow and not ideas")
    foreach(label IN LISTS labels_in_${folder})
        add_labelled_test(${folder} ${label} ${pytest} -m ${label})
    endforeach()
endforeach()
# The longest start first, so that no core is idle at the end.
set_tests_properties(cli cli_slow game levels_slow solver_slow PROPERTIES COST 1)
