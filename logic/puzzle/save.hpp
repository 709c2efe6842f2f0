// The data that is stored when a puzzle game is saved: the starting puzzle, and the picks so far.
#pragma once

#include "logic/puzzle/rules.hpp"

namespace arcade::puzzle {

/// Returns true if `played` contains at least one move. That takes two picks, because the first
/// pick only chooses the starting cell.
inline bool has_moves(const Picks& played) {
    return played.size() > 1;
}

/// Everything that is needed to start or resume a puzzle game.
struct Save {
    /// The puzzle as it was before the first pick.
    Puzzle puzzle;
    /// The cells that have been picked so far, starting with the first pick.
    Picks played;
    /// The cells to choose next, in order, to reach the best ending found so far. They may come
    /// from a hint, and the list may be empty. It is saved so that a hint after loading is never
    /// worse than one before.
    Picks best_continuation;
    /// True if the player has had help, such as a hint, so that the game cannot set a best score.
    bool helped = false;
    /// The id that links this saved game to an attempt in the player's history. It is empty if
    /// there is no such attempt.
    std::string attempt_id;
    /// How many of the first picks in `played` are part of the puzzle, as when a teacher sets a
    /// half-played board. The player cannot undo them.
    int given_pick_count = 0;
    /// True if the game is played without hints, undo, redo, restart or review, as in a contest.
    /// The choice of starting cell can still be undone until the first move is made.
    bool unaided = false;

    bool operator==(const Save&) const = default;
};

}  // namespace arcade::puzzle
