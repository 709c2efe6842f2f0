// What the puzzle's flags have asked for, and the readers that its game menu shares with them.
#pragma once

#include <string_view>

#include "logic/puzzle/setup.hpp"

namespace arcade::puzzle {

struct PuzzleOptions {
    Settings settings;
    std::vector<std::string> files;
    Overrides overrides;  ///< Typed flags beat a file. They are for that board alone.
    double solve_seconds = 10;
};

// Each throws UsageError, saying what it expects.
Size read_size(std::string_view text);
int read_moves(std::string_view text);
int read_target(std::string_view text, Size size);

}  // namespace arcade::puzzle
