# The zip and the installer hold the program and every library that it needs.
install(IMPORTED_RUNTIME_ARTIFACTS Qt6::Core Qt6::Gui Qt6::PrintSupport Qt6::Svg Qt6::Widgets
    RUNTIME DESTINATION . COMPONENT program)
install(FILES $<TARGET_FILE:Qt6::QWindowsIntegrationPlugin> DESTINATION platforms COMPONENT program)
# Qt's own buttons and dialogs, in each language that Faro has. qt.conf tells Qt to look here.
install(FILES ${QT_HOST_PATH}/share/qt6/translations/qtbase_es.qm DESTINATION translations COMPONENT program)
install(FILES ${CMAKE_CURRENT_LIST_DIR}/qt.conf DESTINATION . COMPONENT program)
install(DIRECTORY docs/ DESTINATION manual COMPONENT program)
install(FILES LICENSE DESTINATION licences RENAME faro.txt COMPONENT program)
if(FARO_WINDOWS_LIBRARIES)
    file(GLOB runtime ${FARO_WINDOWS_LIBRARIES}/bin/lib*.dll)
    install(FILES ${runtime} DESTINATION . COMPONENT program)
    install(DIRECTORY ${FARO_WINDOWS_LIBRARIES}/licences DESTINATION . COMPONENT program)
    foreach(library IN ITEMS qt6-base qt6-svg gmp giflib libcsv)
        file(STRINGS ${FARO_WINDOWS_LIBRARIES}/built/${library} ${library}_archive)
    endforeach()
    configure_file(${CMAKE_CURRENT_LIST_DIR}/libraries.txt.in libraries.txt @ONLY NEWLINE_STYLE CRLF)
    install(FILES ${PROJECT_BINARY_DIR}/libraries.txt DESTINATION licences COMPONENT program)
endif()

set(CPACK_GENERATOR ZIP NSIS)
set(CPACK_PACKAGE_NAME Faro)
set(CPACK_PACKAGE_FILE_NAME faro-${PROJECT_VERSION}-win64)
set(CPACK_PACKAGE_INSTALL_DIRECTORY Faro)
set(CPACK_PACKAGE_EXECUTABLES faro Faro)
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_NSIS_DEFINES "Target amd64-unicode")
set(CPACK_NSIS_EXECUTABLES_DIRECTORY .)
set(CPACK_NSIS_INSTALL_ROOT $PROGRAMFILES64)
set(CPACK_NSIS_ENABLE_UNINSTALL_BEFORE_INSTALL ON)
set(CPACK_NSIS_MANIFEST_DPI_AWARE ON)
set(CPACK_NSIS_MUI_ICON ${PROJECT_SOURCE_DIR}/resources/icons/faro.ico)
set(CPACK_NSIS_INSTALLED_ICON_NAME faro.exe)
set(CPACK_NSIS_EXTRA_INSTALL_COMMANDS [[
    WriteRegStr SHCTX "Software\Classes\.faro" "" "Faro.Document"
    WriteRegStr SHCTX "Software\Classes\Faro.Document" "" "Faro deck and routine"
    WriteRegStr SHCTX "Software\Classes\Faro.Document\DefaultIcon" "" "$INSTDIR\faro.exe,0"
    WriteRegStr SHCTX "Software\Classes\Faro.Document\shell\open\command" "" '"$INSTDIR\faro.exe" "%1"'
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
]])
set(CPACK_NSIS_EXTRA_UNINSTALL_COMMANDS [[
    DeleteRegKey SHCTX "Software\Classes\.faro"
    DeleteRegKey SHCTX "Software\Classes\Faro.Document"
]])
