include(CMakeFindDependencyMacro)
find_dependency(PkgConfig)
pkg_check_modules(GMPXX REQUIRED IMPORTED_TARGET gmpxx)
include("${CMAKE_CURRENT_LIST_DIR}/FaroTargets.cmake")
