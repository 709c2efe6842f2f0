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

/// A warning, if it is proven that no line ends on the target.
std::optional<std::string> check_reach(const Puzzle& puzzle);

}  // namespace arcade::puzzle
