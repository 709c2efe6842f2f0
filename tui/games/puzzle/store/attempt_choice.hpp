// Decides which attempt a puzzle belongs to when it is opened. Nothing here reads or writes a file.
#pragma once

#include "logic/puzzle/save.hpp"
#include "tui/games/puzzle/store/puzzle_attempt.hpp"
#include "tui/storage/ledger/ledger.hpp"

namespace arcade::puzzle {

/// The cells that the player had picked on one board when they last left it. There are two lists of
/// these cells: one kept in memory, and one read from the autosave file. The lists can differ,
/// because starting the board over does not change the autosave until the next move.
struct LastPosition {
    /// The cells that the player had chosen, in order, when they last left this board. It is
    /// nullopt if they have not left this board since the program started.
    std::optional<Picks> in_this_run;
    /// The cells picked in the board's autosave, or nullopt if there is no autosave. When the
    /// player starts the board over, the autosave keeps the old picks until their next move. During
    /// that time, this differs from `in_this_run`.
    std::optional<Picks> in_autosave;

    /// Returns true if `picks` is where the player left off on this board, which means that `picks`
    /// equals `in_this_run` or `in_autosave`.
    ///
    /// If the player left before their first move, any `picks` that has no moves also matches.
    /// Choosing a starting cell is not a move, so the starting cell may differ.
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
    /// The cells that the player had chosen when they last left this board. It holds two lists,
    /// either of which may be missing: one remembered from this run, and one from the autosave
    /// file.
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
    /// True if opening this saved game counts as getting help. There are two cases:
    /// - The player saved the game after using help, such as a hint.
    /// - Another player saved the game partway through or at the end, so the player gains those
    ///   moves.
    bool is_help = false;
};

/// Decides how the player's history should count a game that is being opened. The game may continue
/// their unfinished attempt at this board, restart that same attempt, or begin a new attempt. The
/// result also says whether opening the game counts as getting help.
///
/// `ledger` holds the player's attempts so far, and the result may point into it.
AttemptChoice choose_attempt(const OpenedGame& game, const Ledger& ledger);

/// Returns true if the moves in the opened file seem to be part of the puzzle, as in a teacher's
/// half-played board. Returns false if the file has no moves. Also returns false in these cases,
/// where the moves may be a player's own:
/// - The file has an attempt id, which marks it as a player's saved game.
/// - The moves match those that the player had made when they last left this board.
/// - `ledger` shows that the player tried this board in an old release. Saves had no id then.
bool moves_came_with_board(const OpenedGame& game, const Ledger& ledger);

/// Returns how many moves a list of picked cells makes. The first pick only chooses the starting
/// cell, so it is not a move.
int count_moves(const Picks& picks);

/// Returns true if the player has not yet made a move in `save`. Choosing the starting cell is not
/// a move. A puzzle can be handed out with some moves already played, and those do not count
/// either.
bool is_at_start(const Save& save);

}  // namespace arcade::puzzle
