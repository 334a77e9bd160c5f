# An object library, so that the linker keeps the code that registers the files.
add_library(faro_resources OBJECT faro.qrc)
set_target_properties(faro_resources PROPERTIES AUTORCC ON)
target_link_libraries(faro_resources PUBLIC Qt6::Core)
target_sources(faro_resources INTERFACE $<TARGET_OBJECTS:faro_resources>)

add_subdirectory(translations)
