find_package(Catch2 REQUIRED)
include(Catch)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(support STATIC ${support_sources})
set_target_properties(support PROPERTIES UNITY_BUILD OFF)
target_link_libraries(support PUBLIC logic nlohmann_json::nlohmann_json
                      $<IF:$<VERSION_LESS:${Catch2_VERSION},3>,Catch2::Catch2,Catch2::Catch2WithMain>)
target_compile_definitions(support
  PUBLIC TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data" SOURCE_DIR="${PROJECT_SOURCE_DIR}"
         BINARY_DIR="${PROJECT_BINARY_DIR}" CMAKE="${CMAKE_COMMAND}")
target_compile_options(support PRIVATE -O0)

# A suite is a program of every source file under a folder. CTest runs each test case by passing its
# name, so a name must not start with a dash, or have a lone [ in it.
# Catch2 2 counts a name that it cannot find as a pass.
function(add_suite name)
  add_executable(${name}_tests)
  add_folder(${name}_tests ${name})
  target_link_libraries(${name}_tests PRIVATE support ${ARGN})
  catch_discover_tests(${name}_tests TEST_PREFIX "${name}/"
                       PROPERTIES FAIL_REGULAR_EXPRESSION "No test cases matched")
endfunction()

add_suite(logic)
add_suite(robot robot)
add_suite(tui tui fuzz_targets)
add_suite(end_to_end)
add_dependencies(tui_tests finch-arcade)
add_dependencies(end_to_end_tests finch-arcade)
if(NOT ARCADE_BLUETOOTH)
  file(GLOB need_sd_bus end_to_end/bluetooth/*.cpp)
  set_source_files_properties(${need_sd_bus} PROPERTIES HEADER_FILE_ONLY ON)
endif()
if(NOT ARCADE_SOUND)
  set_source_files_properties(end_to_end/pipes/sound_test.cpp PROPERTIES HEADER_FILE_ONLY ON)
endif()
if(NOT ARCADE_XLSX)
  set_source_files_properties(end_to_end/pipes/workbook_test.cpp end_to_end/pipes/manual_test.cpp
                              PROPERTIES HEADER_FILE_ONLY ON)
endif()

# These spend their time waiting or in the libraries, so optimising them only slows the build.
foreach(suite robot tui end_to_end)
  target_compile_options(${suite}_tests PRIVATE -O0)
endforeach()

add_library(fuzz_targets STATIC fuzz/targets.cpp)
target_link_libraries(fuzz_targets PUBLIC tui)
if(ARCADE_FUZZ)
  add_custom_target(fuzzers)
  foreach(name board_file history headless robot_replies)
    add_executable(fuzz_${name} fuzz/main.cpp)
    target_compile_definitions(fuzz_${name} PRIVATE TARGET=${name})
    target_link_libraries(fuzz_${name} PRIVATE fuzz_targets -fsanitize=fuzzer)
    add_dependencies(fuzzers fuzz_${name})
  endforeach()
endif()

foreach(name solver predictor duel practice)
  add_executable(bench_${name} bench/${name}.cpp)
  target_link_libraries(bench_${name} PRIVATE logic)
endforeach()

add_executable(choose_levels tools/choose_levels.cpp)
target_link_libraries(choose_levels PRIVATE logic fmt::fmt)
