cmake_minimum_required(VERSION 3.21)
project(finch-arcade VERSION 1.0.0 LANGUAGES CXX
        DESCRIPTION "Three terminal games to play with a Finch robot")

option(ARCADE_WERROR "Treat compiler warnings as errors" OFF)
option(ARCADE_TESTS "Build the tests and benchmarks, which need Catch2" OFF)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# A fused multiply-add rounds differently, so a seed would not replay on every machine.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
                    -ffp-contract=off $<$<BOOL:${ARCADE_WERROR}>:-Werror>)

# A layer is a library of every source file in its folder.
function(add_layer name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR})
endfunction()

add_layer(logic)

if(ARCADE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
