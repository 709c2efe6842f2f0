# The programs that measure the figures in the manual. No test needs them.
foreach(name duel practice predictor solver)
  add_executable(bench_${name} ${name}.cpp)
  target_link_libraries(bench_${name} PRIVATE logic)
endforeach()

add_executable(choose_levels ../tools/choose_levels.cpp)
target_link_libraries(choose_levels PRIVATE logic fmt::fmt)
