# For a library whose own build makes much that the game does not use: lib${NAME}.a from the patterns in SOURCES.
cmake_minimum_required(VERSION 3.21)
project(Plain LANGUAGES C)

list(TRANSFORM SOURCES PREPEND "${FROM}/")
list(TRANSFORM HEADERS PREPEND "${FROM}/")
file(GLOB sources ${SOURCES})
add_library(${NAME} STATIC ${sources})
install(TARGETS ${NAME})
install(FILES ${HEADERS} TYPE INCLUDE)
