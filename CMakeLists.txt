cmake_minimum_required(VERSION 3.21)
project(finch-arcade VERSION 2.1.0 LANGUAGES CXX
        DESCRIPTION "Three terminal games to play with a Finch robot")

option(ARCADE_BLUETOOTH "Support the Finch 2.0, if libsystemd is installed" ON)
option(ARCADE_SOUND "Support --sound, if ALSA is installed" ON)
option(ARCADE_XLSX "Support --xlsx, if libxlsxwriter is installed" ON)
option(ARCADE_WERROR "Treat compiler warnings as errors" OFF)
option(BUILD_TESTING "Build the tests, which need Catch2" OFF)
option(ARCADE_BENCHMARKS "Build the benchmarks, and the tool that chose the levels" OFF)
option(ARCADE_FUZZ "Build the libFuzzer programs, which need Clang" OFF)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Release, Debug or Quick" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)  # The project has no C++ modules, and scanning takes time.
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)  # Lets the three libraries compile at the same time.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

include(cmake/compiler_flags.cmake)
include(cmake/dependencies.cmake)
include(cmake/unity_build.cmake)

# robot uses logic, and tui uses both.
add_subdirectory(logic)
add_subdirectory(robot)
add_subdirectory(tui)

add_subdirectory(packaging)

if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()
if(ARCADE_BENCHMARKS)
  add_subdirectory(tests/bench)
endif()
if(ARCADE_FUZZ)
  add_subdirectory(tests/fuzz)
endif()
