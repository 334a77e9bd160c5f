# An object library, so that the linker keeps the code that registers the files.
add_library(faro_resources OBJECT faro.qrc)
set_target_properties(faro_resources PROPERTIES AUTORCC ON)
target_link_libraries(faro_resources PUBLIC Qt6::Core)
target_sources(faro_resources INTERFACE $<TARGET_OBJECTS:faro_resources>)

add_subdirectory(translations)

set(share ${CMAKE_INSTALL_DATADIR})
install(FILES desktop/faro.desktop DESTINATION ${share}/applications COMPONENT program)
install(FILES desktop/app.faro.Faro.metainfo.xml DESTINATION ${share}/metainfo COMPONENT program)
install(FILES desktop/faro-mime.xml DESTINATION ${share}/mime/packages RENAME faro.xml COMPONENT program)
install(FILES desktop/faro.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 COMPONENT program)
install(FILES icons/faro.svg DESTINATION ${share}/icons/hicolor/scalable/apps COMPONENT program)
install(FILES icons/faro.png DESTINATION ${share}/icons/hicolor/128x128/apps COMPONENT program)
install(FILES ../LICENSE DESTINATION ${share}/doc/faro RENAME copyright COMPONENT program)
