find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)

# Optimising the tests themselves would cost more time than it saves.
add_compile_options($<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)

add_library(test_support STATIC)
add_folder_sources(test_support support)
target_include_directories(test_support PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_compile_definitions(test_support PUBLIC FOOTHOLD_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(test_support PUBLIC foothold_formats GTest::gmock rapidcheck)

# One program for each folder here. The property tests are seeded, so every run tries the same cases.
function(add_layer_tests name)
    add_executable(${name}_tests)
    add_folder_sources(${name}_tests ${name})
    target_link_libraries(${name}_tests PRIVATE $<TARGET_NAME_IF_EXISTS:foothold_${name}> test_support GTest::gtest_main ${ARGN})
    add_test(NAME ${name} COMMAND ${name}_tests --gtest_brief=1)
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1")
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
    add_test(NAME ${folder} COMMAND "${PYTHON}" -B -m pytest -q -p no:cacheprovider "${CMAKE_CURRENT_SOURCE_DIR}/${folder}")
    set_tests_properties(${folder} PROPERTIES ENVIRONMENT "FOOTHOLD=$<TARGET_FILE:foothold>")
endforeach()
# The longest start first, so that no core is idle at the end.
set_tests_properties(cli levels solver PROPERTIES COST 1)
if(FOOTHOLD_SANITIZE)
    # These are about the repository, and are the same in every build.
    set_tests_properties(project PROPERTIES DISABLED TRUE)
    # How fair the campaign is does not depend on the build. Here its levels are loaded and their records played.
    set_property(TEST levels APPEND PROPERTY ENVIRONMENT "PYTEST_ADDOPTS=-k 'not (finding or harder or idea or (coin and -))'")
    # The longest tests take up to a minute each here, and are left to the release build.
    set(longest "Playtest.FindsExactly*:*ThatTakesSeconds:*GoTheLongWay*:*BruteForce*:*BeyondTwoHardJumps*")
    set_tests_properties(solver PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1;GTEST_FILTER=-${longest}")
    set_property(TEST cli APPEND PROPERTY ENVIRONMENT "PYTEST_ADDOPTS=-k 'not (limit_on_blocks or manual_leads)'")
endif()
