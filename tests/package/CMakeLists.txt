# A project of its own, which knows Faro only as an installed package.
cmake_minimum_required(VERSION 3.25)
project(Outside LANGUAGES CXX)

find_package(Faro 1.0 REQUIRED)
add_executable(outside outside.cpp)
target_link_libraries(outside PRIVATE Faro::core)
