# The .deb holds the program alone. The core library installs with `cmake --install`.
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME faro)
set(CPACK_PACKAGE_CONTACT "The Faro maintainers")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR};Faro;program;/")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Animates perfect shuffles, counts and explains their cycles, works out card\nroutines, measures random shuffles and calls bingo.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# CPack finds linked libraries only, and no plugin. Without a font, text is drawn as boxes.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-dejavu-core, qt6-qpa-plugins, qt6-wayland")
include(CPack)
