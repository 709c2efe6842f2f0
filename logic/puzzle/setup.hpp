// Turns a parsed board file into a game that is ready to play, by filling in the values that the
// file leaves out.
#pragma once

#include "logic/puzzle/difficulty.hpp"
#include "logic/puzzle/file/board_file.hpp"
#include "logic/puzzle/save.hpp"

namespace arcade::puzzle {

/// Values that replace the ones in a board file. A field that is nullopt overrides nothing.
struct Overrides {
    /// How many moves the puzzle allows, in place of the number in the board file. It is ignored if
    /// the file holds a game in which a cell has already been chosen.
    std::optional<int> moves;
    /// The sum that the player must reach, or nullopt to keep the board file's target. A file that
    /// holds a game already begun always keeps its own target.
    std::optional<int> target;
    /// Overrides the file's arithmetic operations.
    /// - False makes every move add.
    /// - True gives each move a random one of + - * /, but only if the file would make every move
    ///   add.
    /// - Nullopt keeps the file's operations.
    std::optional<bool> mixed_operations;

    bool operator==(const Overrides&) const = default;
};

/// Builds a game from a parsed board file. For a new game, each setting comes from `overrides`, or
/// else from the file, or else from `defaults`. For a game already begun, `overrides` and
/// `defaults` are ignored. If the moves need a random mix of + - * /, `random` chooses the mix.
///
/// Throws BadFile if there is no valid target, or if the file lists more played moves than the game
/// allows.
Save set_up(const BoardFile& file, const Settings& defaults, const Overrides& overrides,
            Random& random);

/// The finding that a puzzle's target cannot be hit exactly.
struct UnreachableTarget {
    /// The best final sum that the player can reach, given that the target cannot be hit. It is
    /// nullopt if the solver could not prove which sum is best.
    std::optional<int> best_sum;
};

/// Runs a short search to prove that the puzzle's target cannot be hit exactly. If the proof
/// succeeds, returns an UnreachableTarget, which holds the best possible sum if that is known.
/// Returns nullopt if the target can be hit, or if the search cannot tell.
std::optional<UnreachableTarget> prove_unreachable(const Puzzle& puzzle);

}  // namespace arcade::puzzle
