# Each layer exposes only its own folder, so an include that runs the wrong way does not build.
add_subdirectory(animation)
add_subdirectory(scene)
add_subdirectory(io)
add_subdirectory(import)
add_subdirectory(model)
add_subdirectory(figures)
add_subdirectory(export)
add_subdirectory(widgets)
