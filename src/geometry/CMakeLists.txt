# The collision library: these headers, and nothing else. A program that uses it includes <foothold/space.hpp>.
add_library(foothold_collision INTERFACE)
add_library(Foothold::collision ALIAS foothold_collision)
set_target_properties(foothold_collision PROPERTIES EXPORT_NAME collision)
target_compile_features(foothold_collision INTERFACE cxx_std_20)

# Until they are installed, a header of the public name leads to each.
file(GLOB headers CONFIGURE_DEPENDS *.hpp)
foreach(header IN LISTS headers)
    cmake_path(GET header FILENAME name)
    file(CONFIGURE OUTPUT "include/foothold/${name}" CONTENT "#include \"@header@\"\n" @ONLY)
endforeach()
target_include_directories(foothold_collision INTERFACE "$<BUILD_INTERFACE:${CMAKE_CURRENT_BINARY_DIR}/include>")
