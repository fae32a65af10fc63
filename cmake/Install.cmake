include(CMakePackageConfigHelpers)

set_target_properties(sudoku-validator sudoku-check sudoku-try PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS sudoku-validator sudoku-check sudoku-try)
install(FILES README.md DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/doc/sudoku-validator)
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/doc/sudoku-validator)
install(DIRECTORY resources/code resources/examples DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/doc/sudoku-validator/resources)

# The library. These headers are its public surface, and every later release must keep to them.
set(public_headers board.h cell.h conflicts.h digit.h unit.h verdict.h)
list(TRANSFORM public_headers PREPEND core/rules/)
install(FILES ${public_headers} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/sudoku)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/SudokuValidator)
set_target_properties(sudoku_core PROPERTIES EXPORT_NAME core)
install(TARGETS sudoku_core EXPORT library INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT library NAMESPACE sudoku:: FILE SudokuValidatorConfig.cmake DESTINATION ${package_folder})
write_basic_package_version_file(SudokuValidatorConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/SudokuValidatorConfigVersion.cmake DESTINATION ${package_folder})

if(UNIX)
    install(DIRECTORY resources/man/ DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endif()

if(UNIX AND NOT APPLE)
    set(share ${CMAKE_INSTALL_DATAROOTDIR})
    install(FILES resources/desktop/sudoku-validator.desktop DESTINATION ${share}/applications)
    install(FILES resources/desktop/sudoku-validator.metainfo.xml DESTINATION ${share}/metainfo)
    install(FILES resources/desktop/sudoku-validator.xml DESTINATION ${share}/mime/packages)
    install(FILES resources/icons/sudoku-validator.svg DESTINATION ${share}/icons/hicolor/scalable/apps)
    foreach(size 48 128)
        install(FILES resources/icons/sudoku-validator-${size}.png
                DESTINATION ${share}/icons/hicolor/${size}x${size}/apps RENAME sudoku-validator.png)
    endforeach()

    set(CPACK_GENERATOR DEB)
    set(CPACK_PACKAGE_NAME sudoku-validator)
    set(CPACK_PACKAGE_CONTACT "Sudoku Validator maintainers")
    set(CPACK_PACKAGE_DESCRIPTION "A window that shows duplicates and likely slips, commands that check\nboard files and test validators, and a C++ library for the rules.")
    set(CPACK_STRIP_FILES ON)
    set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
    set(CPACK_DEBIAN_PACKAGE_SECTION games)
    set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
    # What is loaded at run time, which the scan of linked libraries cannot find.
    set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, hicolor-icon-theme, bubblewrap")
    set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-image-formats-plugins, qt6-translations-l10n, qt6-gtk-platformtheme, fonts-noto-cjk")
    include(CPack)
endif()
