file(GLOB translations CONFIGURE_DEPENDS faro_*.ts)

add_custom_target(lupdate VERBATIM
    COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR} -DWORK=${CMAKE_CURRENT_BINARY_DIR}/texts
        -DLUPDATE=$<TARGET_FILE:Qt6::lupdate> "-DTRANSLATIONS=${translations}"
        -P ${CMAKE_CURRENT_SOURCE_DIR}/update.cmake)

qt_add_translation(compiled ${translations} OPTIONS -silent)
add_library(faro_translations STATIC)
target_link_libraries(faro_translations PRIVATE Qt6::Core)
qt_add_resources(faro_translations translations
    PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
