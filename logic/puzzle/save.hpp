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
    /// The picks that would finish the game by the best solution known so far, such as one from a
    /// hint, or an empty list. Keeping them stops a later hint from being worse than an earlier
    /// one.
    Picks best_continuation;
    /// True if the player has had help, such as a hint, so that the game cannot set a best score.
    bool helped = false;
    /// The id that the player's history of games uses for the attempt at the puzzle during
    /// which this game was saved. It is empty if there is no such attempt.
    std::string attempt_id;
    /// How many picks at the start of `played` are part of the puzzle as it was set. The player did
    /// not make them, and cannot undo them.
    int given_pick_count = 0;
    /// True if the game is played without hints, undo, redo, restart or review, as in a contest.
    /// The choice of starting cell can still be undone until the first move is made.
    bool unaided = false;

    bool operator==(const Save&) const = default;
};

}  // namespace arcade::puzzle
