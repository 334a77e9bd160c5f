# What a Linux desktop needs, and the .deb.
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME faro)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Animates perfect shuffles, counts and explains their cycles, works out card\nroutines, measures random shuffles and calls bingo.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# CPack finds linked libraries only, and no plugin. Without a font, text is drawn as boxes.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-dejavu-core, qt6-qpa-plugins, qt6-translations-l10n, qt6-wayland")

set(desktop ${CMAKE_CURRENT_LIST_DIR})
set(share ${CMAKE_INSTALL_DATADIR})
if(DEFINED ENV{DEBFULLNAME} AND DEFINED ENV{DEBEMAIL})
    set(CPACK_PACKAGE_CONTACT "$ENV{DEBFULLNAME} <$ENV{DEBEMAIL}>")
    set(signer ${CPACK_PACKAGE_CONTACT})
else()
    set(CPACK_PACKAGE_CONTACT "The Faro project")
    set(signer "The Faro project <>")
    install(FILES ${desktop}/lintian-overrides DESTINATION ${share}/lintian/overrides RENAME faro
        COMPONENT program)
endif()

string(TIMESTAMP today "%a, %d %b %Y 00:00:00 +0000" UTC)
configure_file(${desktop}/changelog.in changelog @ONLY)
configure_file(${desktop}/faro.1 faro.1 COPYONLY)
execute_process(COMMAND gzip -9 --no-name --keep --force changelog faro.1
    WORKING_DIRECTORY ${PROJECT_BINARY_DIR} COMMAND_ERROR_IS_FATAL ANY)

install(FILES ${PROJECT_BINARY_DIR}/faro.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 COMPONENT program)
install(FILES ${PROJECT_BINARY_DIR}/changelog.gz DESTINATION ${share}/doc/faro COMPONENT program)
install(DIRECTORY docs/ DESTINATION ${share}/doc/faro/manual COMPONENT program)
install(FILES LICENSE DESTINATION ${share}/doc/faro RENAME copyright COMPONENT program)
install(FILES ${desktop}/faro.desktop DESTINATION ${share}/applications COMPONENT program)
install(FILES ${desktop}/local.faro.faro.metainfo.xml DESTINATION ${share}/metainfo COMPONENT program)
install(FILES ${desktop}/faro-mime.xml DESTINATION ${share}/mime/packages RENAME faro.xml COMPONENT program)
install(FILES resources/icons/faro.svg DESTINATION ${share}/icons/hicolor/scalable/apps COMPONENT program)
install(FILES resources/icons/faro.png DESTINATION ${share}/icons/hicolor/128x128/apps COMPONENT program)
