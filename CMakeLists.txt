cmake_minimum_required(VERSION 3.22)
project(Tilewright VERSION 1.0.0 DESCRIPTION "Editor for the levels, boards and tiles of 2D games" LANGUAGES CXX)

option(TILEWRIGHT_TESTS "Build the tests and benchmarks" OFF)
option(TILEWRIGHT_WERROR "Treat compiler warnings as errors" OFF)
set(TILEWRIGHT_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

include(packaging/toolchain.cmake)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Concurrent Widgets Svg LinguistTools)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(tl-expected REQUIRED)
find_package(CLI11 REQUIRED)

add_subdirectory(translations)
add_subdirectory(resources)
add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(app)

if(TILEWRIGHT_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
