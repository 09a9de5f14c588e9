cmake_minimum_required(VERSION 3.25)
project(RaptorEditor VERSION 0.1.0 LANGUAGES CXX
        DESCRIPTION "A level editor for Raptor: Call of the Shadows")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

option(RAPTOR_TESTS "Build the tests and benchmarks" ON)
option(RAPTOR_WINDOW "Build the editor; without it, only the core and the command-line tools" ON)
option(RAPTOR_WERROR "Treat warnings as errors" OFF)
option(RAPTOR_SANITIZE "Build with the address and undefined-behaviour sanitizers" OFF)

include(packaging/cmake/Toolchain.cmake)

find_package(fmt 9 REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui)
if(RAPTOR_WINDOW)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Multimedia Svg)
endif()

include(packaging/cmake/Targets.cmake)

add_subdirectory(core)
if(RAPTOR_WINDOW)
    add_subdirectory(widgets)
endif()
add_subdirectory(app)
add_subdirectory(packaging)

if(RAPTOR_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
