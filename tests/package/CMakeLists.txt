# A project of its own, which knows Faro only as an installed package.
cmake_minimum_required(VERSION 3.25)
project(Outside LANGUAGES CXX)

find_package(Faro 1.0 REQUIRED)
add_executable(outside outside.cpp)
target_link_libraries(outside PRIVATE Faro::core)

# check.cmake copies the programs of docs/library.md there.
if(EXAMPLES)
    file(GLOB examples ${EXAMPLES}/*.cpp)
endif()
foreach(source IN LISTS examples)
    cmake_path(GET source STEM name)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE Faro::core)
endforeach()
