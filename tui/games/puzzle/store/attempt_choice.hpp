// Decides which attempt a puzzle belongs to when it is opened. Nothing here reads or writes a file.
#pragma once

#include "logic/puzzle/save.hpp"
#include "tui/games/puzzle/store/puzzle_attempt.hpp"
#include "tui/storage/ledger/ledger.hpp"

namespace arcade::puzzle {

/// The cells that a player had picked when they last left one board, as remembered by this run of
/// the program and by the autosave.
struct LastPosition {
    /// The picks when the player last left the board in this run of the program.
    std::optional<Picks> in_this_run;
    /// The cells picked in the board's autosave, or nullopt if there is no autosave. They differ
    /// from `in_this_run` after a restart, because the autosave is not written until the next move.
    std::optional<Picks> in_autosave;

    /// Returns true if `picks` is where the player last left this board, either in this run or in
    /// the autosave. Two positions in which no move has been made count as equal, even if their
    /// starting cells differ.
    bool matches(const Picks& picks) const;
    /// Returns how many moves the player had made when they left, or 0 if that is not known.
    int moves_made() const;
};

/// The game that is being opened, and what is known about the player's earlier play on its board.
struct OpenedGame {
    /// The board, and any moves that have already been played on it.
    Save save;
    /// The id that identifies the game's board in the player's history.
    std::string board_id;
    /// The picks that the player had made when they last left this board.
    LastPosition last_position;
    /// True if the game allows no hints, restart or review, and no undo except of the starting
    /// cell.
    bool is_unaided = false;
};

/// The decision whether a game that has just been opened continues the player's unfinished attempt
/// at its board, restarts that attempt, or begins a new one.
struct AttemptChoice {
    /// How the opened game relates to the player's earlier attempt at the same board.
    enum class Kind {
        continues,  ///< The player is back where they left an unfinished attempt.
        restarts,   ///< The player is at the start again, within an unfinished attempt.
        begins,     ///< This is a new attempt.
    };
    /// Whether the game continues an attempt, restarts it, or begins a new one.
    Kind kind = Kind::begins;
    /// The attempt that continues or restarts. It is null when a new one begins.
    const PuzzleAttempt* attempt = nullptr;
    int moves_undone = 0;  ///< How many moves a restart discards.
    /// True if opening this game counts as getting help, because its file is marked as helped (by a
    /// hint, for example) or holds another player's moves.
    bool is_help = false;
};

/// Decides whether opening this game continues, restarts or begins an attempt. `ledger` has the
/// player's attempts so far, and the result may point into it.
AttemptChoice choose_attempt(const OpenedGame& game, const Ledger& ledger);

/// Returns true if the game's moves seem to be part of the puzzle, as in a teacher's half-played
/// file. All of these must be true:
/// - The file has moves, and no attempt id.
/// - The player did not leave this board at those moves.
/// - Their history in `ledger` does not suggest that the file is an old save of their own.
bool moves_came_with_board(const OpenedGame& game, const Ledger& ledger);

/// Returns how many moves a list of picked cells makes. The first pick only chooses the starting
/// cell, so it is not a move.
int count_moves(const Picks& picks);

/// Returns true if the player has made no move in `save`. Picking the starting cell is not a move,
/// and moves that came with the board's file do not count.
bool is_at_start(const Save& save);

}  // namespace arcade::puzzle
