# `cmake --install` and `cpack`. The game finds its files relative to its executable, so an installed tree can be moved.

set(data "${CMAKE_INSTALL_DATADIR}")
install(TARGETS foothold)
install(DIRECTORY assets levels DESTINATION "${data}/foothold"
        PATTERN source EXCLUDE PATTERN README.md EXCLUDE PATTERN *.desktop EXCLUDE)
install(FILES assets/foothold.desktop DESTINATION "${data}/applications")
install(FILES assets/icon.png DESTINATION "${data}/icons/hicolor/128x128/apps" RENAME foothold.png)
install(FILES README.md DESTINATION "${data}/doc/foothold")
install(DIRECTORY docs DESTINATION "${data}/doc/foothold")

# The collision library: headers alone, for find_package(Foothold).
install(DIRECTORY src/geometry/ DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}/foothold" FILES_MATCHING PATTERN *.hpp)
install(TARGETS foothold_collision EXPORT Foothold INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(EXPORT Foothold NAMESPACE Foothold:: FILE FootholdConfig.cmake DESTINATION "${data}/cmake/Foothold")
include(CMakePackageConfigHelpers)
write_basic_package_version_file(FootholdConfigVersion.cmake COMPATIBILITY AnyNewerVersion ARCH_INDEPENDENT)
install(FILES "${PROJECT_BINARY_DIR}/FootholdConfigVersion.cmake" DESTINATION "${data}/cmake/Foothold")

set(CPACK_GENERATOR TGZ)
if(EXISTS /etc/debian_version)
    list(APPEND CPACK_GENERATOR DEB)
endif()
set(CPACK_PACKAGE_NAME foothold)
set(CPACK_PACKAGE_CONTACT "The Foothold maintainers")
set(CPACK_PACKAGE_DESCRIPTION "A 2D platformer with a level editor, a route solver, and importers for Tiled and LDtk.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
include(CPack)
