// Decides which attempt a puzzle belongs to when it is opened. Nothing here reads or writes a file.
#pragma once

#include "logic/puzzle/save.hpp"
#include "tui/games/puzzle/store/puzzle_attempt.hpp"
#include "tui/storage/ledger/ledger.hpp"

namespace arcade::puzzle {

/// How far the player had got on one board when they last left it. This holds two lists of the
/// cells that they had chosen. One list was kept in memory, and the other comes from the autosave
/// file.
struct LastPosition {
    /// The picks when the player last left the board in this run of the program.
    std::optional<Picks> in_this_run;
    /// The cells picked in the board's autosave, or nullopt if there is no autosave. When the
    /// player starts the board over, the autosave keeps the old picks until their next move. During
    /// that time, this differs from `in_this_run`.
    std::optional<Picks> in_autosave;

    /// Returns true if `picks` is the position in which the player last left this board. It is
    /// enough for `picks` to equal either `in_this_run` or `in_autosave`.
    ///
    /// If the player left before making a move, any `picks` with no moves also matches. Choosing a
    /// starting cell does not count as a move.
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
    /// True if the game is played without hints, undo, redo, restart or review, as in a contest.
    /// The choice of starting cell can still be undone until the first move is made.
    bool is_unaided = false;
};

/// Says which attempt in the player's history a newly opened game belongs to. The game can continue
/// an unfinished attempt at the same board, restart that attempt, or begin a new one.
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
    /// True if opening this saved game counts as getting help. It does if the file contains another
    /// player's moves, or says that help such as a hint was used. Another player's hint does not
    /// count if they then went back to the start.
    bool is_help = false;
};

/// Decides how the player's history should count a game that is being opened. The game may continue
/// their unfinished attempt at this board, restart that same attempt, or begin a new attempt. The
/// result also says whether opening the game counts as getting help.
///
/// `ledger` holds the player's attempts so far, and the result may point into it.
AttemptChoice choose_attempt(const OpenedGame& game, const Ledger& ledger);

/// Returns true if the moves in the opened file seem to be part of the puzzle. An example is a
/// half-played board from a teacher. All of these must be true:
/// - The file has moves, but no id that links it to an attempt in a player's history.
/// - The moves differ from those that the player had made when they last left this board.
/// - `ledger` does not show the player trying this board in an old release, whose saves had no id.
bool moves_came_with_board(const OpenedGame& game, const Ledger& ledger);

/// Returns how many moves a list of picked cells makes. The first pick only chooses the starting
/// cell, so it is not a move.
int count_moves(const Picks& picks);

/// Returns true if the player has made no move in `save`. Picking the starting cell is not a move,
/// and moves that came with the board's file do not count.
bool is_at_start(const Save& save);

}  // namespace arcade::puzzle
