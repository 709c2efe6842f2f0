# The rules of the three games. This library uses no terminal, clock, file or thread.
add_library(logic STATIC
  base/colour.cpp
  base/decode.cpp
  base/text.cpp
  base/unicode.cpp
  base/width.cpp
  duel/cards.cpp
  duel/cards_learner.cpp
  duel/fighters.cpp
  duel/fighters_learner.cpp
  duel/game.cpp
  duel/habits.cpp
  duel/ladder.cpp
  duel/opponent.cpp
  duel/predictor.cpp
  duel/rps.cpp
  duel/rps_learner.cpp
  guess/game.cpp
  guess/range.cpp
  guess/statistics.cpp
  puzzle/careful.cpp
  puzzle/difficulty.cpp
  puzzle/file/heading.cpp
  puzzle/file/messages.cpp
  puzzle/file/read.cpp
  puzzle/file/syntax.cpp
  puzzle/file/title.cpp
  puzzle/file/write.cpp
  puzzle/game.cpp
  puzzle/greedy.cpp
  puzzle/grid.cpp
  puzzle/levels.cpp
  puzzle/practice.cpp
  puzzle/progress.cpp
  puzzle/reach.cpp
  puzzle/review.cpp
  puzzle/rules.cpp
  puzzle/setup.cpp
  puzzle/solver/beam.cpp
  puzzle/solver/bound.cpp
  puzzle/solver/depth_first.cpp
  puzzle/solver/pick_ranker.cpp
  puzzle/solver/pricing.cpp
  puzzle/solver/problem.cpp
  puzzle/solver/solver.cpp)
target_link_libraries(logic PUBLIC arcade_flags PRIVATE PkgConfig::utf8proc)

# The solver has to be fast even in the Quick build that ./run uses.
target_compile_options(logic PRIVATE $<$<CONFIG:Quick>:-O2>)
unity_groups(logic puzzle)
