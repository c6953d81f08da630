# A portable package: one folder, with a program that has its libraries linked in. `foothold export` reads this layout.

set(here "${CMAKE_CURRENT_LIST_DIR}")
target_link_options(foothold PRIVATE -s -Wl,--gc-sections)
install(TARGETS foothold DESTINATION .)
install(DIRECTORY assets levels DESTINATION . PATTERN source EXCLUDE PATTERN README.md EXCLUDE PATTERN *.desktop EXCLUDE)
install(FILES README.md DESTINATION .)
install(DIRECTORY docs "${CMAKE_PREFIX_PATH}/licences" DESTINATION .)
file(WRITE "${PROJECT_BINARY_DIR}/version.txt" "Foothold ${PROJECT_VERSION}\n")
install(FILES "${PROJECT_BINARY_DIR}/version.txt" DESTINATION .)

if(WIN32)
    enable_language(RC)
    add_custom_command(OUTPUT foothold.ico DEPENDS assets/icon.png
                       COMMAND icotool --create --output foothold.ico "${PROJECT_SOURCE_DIR}/assets/icon.png")
    target_sources(foothold PRIVATE "${here}/foothold.rc")
    set_source_files_properties("${here}/foothold.rc" TARGET_DIRECTORY foothold PROPERTIES
                                OBJECT_DEPENDS "${here}/foothold.manifest" INCLUDE_DIRECTORIES "${PROJECT_BINARY_DIR}")
    add_custom_target(icon DEPENDS foothold.ico)
    add_dependencies(foothold icon)
    # As much stack as Linux gives, for which the readers' limits on nesting are made.
    target_link_options(foothold PRIVATE -static -mwindows -Wl,--stack,8388608)

    add_executable(console "${here}/console.cpp")
    set_target_properties(console PROPERTIES OUTPUT_NAME foothold SUFFIX .com ARCHIVE_OUTPUT_NAME console)
    target_link_options(console PRIVATE -s -static)
    install(TARGETS console DESTINATION .)
endif()
