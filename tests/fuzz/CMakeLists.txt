# One libFuzzer program for each function in targets.hpp. tests/tools/fuzz.sh builds and runs them.
add_library(fuzz_targets STATIC targets.cpp)
target_link_libraries(fuzz_targets PUBLIC tui)

add_custom_target(fuzzers)
foreach(name board_file config history headless robot_replies)
  add_executable(fuzz_${name} main.cpp)
  target_compile_definitions(fuzz_${name} PRIVATE TARGET=${name})
  target_link_libraries(fuzz_${name} PRIVATE fuzz_targets -fsanitize=fuzzer)
  add_dependencies(fuzzers fuzz_${name})
endforeach()
