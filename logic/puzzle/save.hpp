// All that there is to keep of a puzzle game: a start and a list of moves.
#pragma once

#include "logic/puzzle/rules.hpp"

namespace arcade::puzzle {

/// The first pick alone is no move.
inline bool has_moves(const Line& played) {
    return played.size() > 1;
}

struct Save {
    Puzzle puzzle;
    Line played;  ///< The first pick, and each B since.
    Line plan;    ///< The rest of the best line that a hint has promised, or nothing.
    bool helped = false;
    std::string attempt;  ///< The key of the attempt that it was saved from, if there was one.
    int given = 0;        ///< So many of the picks came with the board, and are nobody's own.
    bool operator==(const Save&) const = default;
};

}  // namespace arcade::puzzle
