# What `cmake --install` puts in place, and the Debian package that `cpack` makes of it.

set(CMAKE_INSTALL_DOCDIR share/doc/passlens)
include(GNUInstallDirs)

# The compiler's C++ library is newer than the one of the systems that get the program, so it goes along.
set(private_libraries lib/passlens)
find_library(PASSLENS_CXX_RUNTIME libstdc++.so.6 HINTS ${CMAKE_CXX_IMPLICIT_LINK_DIRECTORIES} NO_DEFAULT_PATH REQUIRED)
file(REAL_PATH ${PASSLENS_CXX_RUNTIME} runtime)
install(FILES ${runtime} DESTINATION ${private_libraries} RENAME libstdc++.so.6)

# The link path is for Graphviz, which keeps its layout plug-in where the loader does not look.
set_target_properties(passlens passlens-layout PROPERTIES
    INSTALL_RPATH $ORIGIN/../${private_libraries} INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS passlens passlens-layout)
install(FILES resources/desktop/passlens.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES resources/desktop/passlens.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
install(FILES resources/desktop/passlens.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES resources/desktop/passlens.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME passlens)
install(FILES resources/icons/passlens.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES README.md README.zh-CN.md CHANGELOG.md TYPE DOC)
install(DIRECTORY docs TYPE DOC)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME passlens)
set(CPACK_PACKAGE_CONTACT "The PassLens project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Graph viewer and compiler-pass debugger for CANN")
set(CPACK_PACKAGE_DESCRIPTION "Opens the dumps of Graph Engine and PyPTO, compares their stages,\nsteps through five passes, and plans swaps to host memory.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# These are loaded at run time, so the scan of linked libraries misses them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-dejavu-core, fonts-wqy-microhei, libqt6svg6, qt6-qpa-plugins, qt6-translations-l10n")
include(CPack)
