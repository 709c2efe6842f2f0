// Turns a board file into a game, filling in what the file leaves out.
#pragma once

#include "logic/puzzle/difficulty.hpp"
#include "logic/puzzle/file/board_file.hpp"
#include "logic/puzzle/save.hpp"

namespace arcade::puzzle {

/// Values that beat the file's own.
struct Overrides {
    std::optional<int> moves;
    std::optional<int> target;
    std::optional<bool> mixed;
    bool operator==(const Overrides&) const = default;
};

/// `overrides` beat the file, which beats `defaults`. Neither changes a file that has been played.
/// Throws BadFile.
Save set_up(const BoardFile& file, const Settings& defaults, const Overrides& overrides,
            Random& random);

struct OutOfReach {
    /// The best ending, if it is proven. Otherwise the target is just too far for the moves.
    std::optional<int> best_sum;
};

/// Nothing, unless it is proven that no line ends on the target.
std::optional<OutOfReach> check_reach(const Puzzle& puzzle);

}  // namespace arcade::puzzle
