cmake_minimum_required(VERSION 3.21)
project(finch-arcade VERSION 2.0.0 LANGUAGES CXX
        DESCRIPTION "Three terminal games to play with a Finch robot")

option(ARCADE_WERROR "Treat compiler warnings as errors" OFF)
option(ARCADE_BLUETOOTH "Drive a Finch 2.0, if libsystemd is there for its sd-bus" ON)
option(ARCADE_SOUND "Play the simulated Finch's buzzer, if ALSA is there" ON)
option(ARCADE_XLSX "Write the gradebook, if libxlsxwriter is there" ON)
option(BUILD_TESTING "Build the tests and benchmarks, which need Catch2" OFF)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)  # One layer need not wait for another to compile.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# A fused multiply-add rounds differently, so a seed would not replay on every machine.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
                    -ffp-contract=off $<$<BOOL:${ARCADE_WERROR}>:-Werror>)

# When it optimises, GCC 12 sees faults that are not there: an overlap or an overflow in
# "text" + std::string, under four names, and unset members in a struct that is built inside another.
# clang-tidy and the sanitizers look for real ones.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  add_compile_options(-Wno-restrict -Wno-stringop-overflow -Wno-stringop-overread -Wno-array-bounds
                      -Wno-maybe-uninitialized)
endif()

# On 32-bit ARM, GCC notes a change in its own calling rules, and files need 64-bit sizes.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-psabi>)
add_compile_definitions(_FILE_OFFSET_BITS=64)

# Gives a target every source file under a folder. With -DCMAKE_UNITY_BUILD=ON, each folder's files
# are compiled as one, which is several times quicker.
function(add_folder target folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/main.cpp$")
  target_sources(${target} PRIVATE ${sources})
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
  foreach(source ${sources})
    cmake_path(GET source PARENT_PATH group)
    cmake_path(RELATIVE_PATH group BASE_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
    # These three take their subfolders with them, which use many of the same templates.
    string(REGEX REPLACE "^(robot|tui/arcade|.*/puzzle)/.*" "\\1" group ${group})
    string(MAKE_C_IDENTIFIER ${group} group)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
endfunction()

function(add_layer name)
  add_library(${name} STATIC)
  add_folder(${name} ${name})
  target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR})
endfunction()

# Builds the files that come last, if the option is on and their library is there. If not, it turns
# the option off, and builds a stand-in that says what is missing.
function(add_optional_part target option library folder stand_in)
  pkg_check_modules(${library} IMPORTED_TARGET ${library})
  if(${option} AND ${library}_FOUND)
    # Link that library alone. Debian's libxlsxwriter-dev asks for -lz too, but does not install it.
    list(GET ${library}_LINK_LIBRARIES 0 library_file)
    set_property(TARGET PkgConfig::${library} PROPERTY INTERFACE_LINK_LIBRARIES ${library_file})
    target_link_libraries(${target} PRIVATE PkgConfig::${library})
    set(left_out ${stand_in})
  else()
    message(STATUS "Building without ${library}")
    set(${option} OFF PARENT_SCOPE)
    set(left_out ${ARGN})
  endif()
  list(TRANSFORM left_out PREPEND ${folder}/)
  set_source_files_properties(${left_out} PROPERTIES HEADER_FILE_ONLY ON)  # Listed, but not compiled.
endfunction()

find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(spdlog REQUIRED)
find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(libusb REQUIRED IMPORTED_TARGET libusb-1.0)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
pkg_check_modules(ncurses REQUIRED IMPORTED_TARGET ncursesw)

add_layer(logic)
target_link_libraries(logic PRIVATE PkgConfig::utf8proc)

add_layer(robot)
target_link_libraries(robot PUBLIC logic Threads::Threads PRIVATE PkgConfig::libusb)
add_optional_part(robot ARCADE_BLUETOOTH libsystemd robot/bluetooth no_radio.cpp
                  radio.cpp scan.cpp bluez.cpp)
add_optional_part(robot ARCADE_SOUND alsa robot/sound no_alsa.cpp alsa.cpp)

add_layer(tui)
target_link_libraries(tui PUBLIC robot nlohmann_json::nlohmann_json fmt::fmt
                          PRIVATE spdlog::spdlog CLI11::CLI11 PkgConfig::ncurses)
add_optional_part(tui ARCADE_XLSX xlsxwriter tui/arcade/stats no_workbook.cpp workbook.cpp)
target_compile_definitions(tui PRIVATE ARCADE_VERSION="${PROJECT_VERSION}")
file(STRINGS udev/70-finch.rules UDEV_RULE REGEX "^[^#]")
list(JOIN UDEV_RULE [[)", R"(]] UDEV_RULE)  # One raw string for each line.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS udev/70-finch.rules)
configure_file(tui/arcade/udev_rule.hpp.in generated/udev_rule.hpp)
target_include_directories(tui PRIVATE ${PROJECT_BINARY_DIR}/generated)

add_executable(finch-arcade tui/main.cpp)
target_link_libraries(finch-arcade PRIVATE tui)

# ./run asks for the build type Quick. Only the solver needs to be fast there. The rest waits for a
# person, and compiles in half the time so.
target_compile_options(logic PRIVATE $<$<CONFIG:Quick>:-O2>)
foreach(target robot tui finch-arcade)
  target_compile_options(${target} PRIVATE $<$<CONFIG:Quick>:-Og>)
endforeach()
target_precompile_headers(tui PRIVATE tui/precompiled.hpp)

include(packaging/install.cmake)

if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()
