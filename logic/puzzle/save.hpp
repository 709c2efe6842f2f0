// All that there is to keep of a puzzle game: a start and a list of moves.
#pragma once

#include "logic/puzzle/rules.hpp"

namespace arcade::puzzle {

struct Save {
    Puzzle puzzle;
    Line played;          ///< The first pick, and each B since.
    Line plan;            ///< The rest of the best line that a hint has promised, or nothing.
    bool helped = false;  ///< A hint or an undo was used, so the game sets no best.
    bool operator==(const Save&) const = default;
};

}  // namespace arcade::puzzle
