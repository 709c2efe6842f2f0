// Keeps the history and the autosave up to date while a puzzle is played.
#pragma once

#include "logic/puzzle/game.hpp"
#include "tui/games/puzzle/board_request.hpp"
#include "tui/games/puzzle/store/attempt_choice.hpp"
#include "tui/games/puzzle/store/autosave.hpp"

namespace arcade::puzzle {

/// Records the player's current attempt at a puzzle board in their history, and keeps the game's
/// autosave up to date.
class AttemptKeeper {
public:
    /// Prepares to record the attempts of the session's player. `unaided` says which boards are
    /// played without help such as hints. Call open() next, to choose a board.
    ///
    /// If a history is kept, this also scans the player's autosaves and deletes old temporary
    /// files.
    AttemptKeeper(Session& session, UnaidedRule unaided);

    /// Starts tracking the player's attempt at the board in `request`, and returns the game to
    /// play. The attempt may be new, or may continue one from the history. Nothing is written to
    /// the history yet.
    ///
    /// The game is a copy of `request.save`, unless all of these are true, in which case it is the
    /// board's autosave:
    /// - `request.resumes` is true.
    /// - The player has made no moves in `request.save`.
    /// - The board has an autosave.
    ///
    /// The returned game's `helped` and `unaided` flags are updated for this attempt.
    Save open(const BoardRequest& request);
    /// Brings the history and the autosave up to date with `game`. Call this after each hint, move,
    /// undo or restart. `picks_before` lists the cells that had been chosen before that command.
    ///
    /// The autosave is deleted once the game's ending is in the history. Undoing or restarting a
    /// finished game begins a new attempt, and leaves the recorded ending unchanged.
    void record_progress(const Game& game, const Picks& picks_before);
    /// Gives up the current game by deleting its autosave. In Practice mode, a game that the player
    /// has begun is also written to the history as given up. Does nothing if the game has already
    /// ended.
    void give_up();

    /// Returns the player's attempt at the board that is open.
    const PuzzleAttempt& attempt() const { return attempt_; }
    /// Returns a Save of `game` that is ready to write to a file. The Save includes the board's
    /// title. If a history is kept, it also includes an id that links it to an attempt in the
    /// history.
    Save save_of(const Game& game) const;
    /// Returns the game in this board's autosave, as it was last loaded or written. Returns nullopt
    /// if there is no autosave. Also returns nullopt if the file could not be read, or another
    /// process was using it.
    std::optional<Save> autosaved() const {
        return autosave_ ? autosave_->saved_game() : std::nullopt;
    }
    /// Returns true if the path is this board's autosave.
    bool is_autosave(const Path& file) const { return autosaved() && file == autosave_->path(); }

private:
    /// Works out the id of the board in `request`, and switches to that board's autosave file.
    /// Returns the game together with that id.
    ///
    /// A teacher may hand out a board with some moves already played. If moves_came_with_board()
    /// finds such moves, they count as the puzzle's starting position, which gives the board a
    /// different id.
    OpenedGame identify_board(const BoardRequest& request);
    /// Switches autosaving to the board in `save`. Unlocks the previous board's autosave file, and
    /// locks and reads this board's, if there is one. An autosave of a game that has already ended
    /// is deleted.
    ///
    /// The result holds a copy of `save` and the board's id. Its `last_position` lists the cells
    /// that the player had chosen when they last left this board, if known.
    OpenedGame switch_to_board(const Save& save);
    /// Replaces `attempt_` with a new attempt at the same puzzle as `board`. Copies the puzzle's
    /// details, such as its size and target, but none of the player's progress. Numbers the
    /// attempt: 1 for the player's first try at this puzzle, 2 for their second, and so on. Does
    /// not write to the history.
    void begin_attempt(const PuzzleAttempt& board);
    /// Updates `attempt_` from `game`: whether the player had help, how many moves were undone, and
    /// the result if the game is over. If a daily puzzle ends off the target, this may also run the
    /// solver to find the first mistake. Sets `needs_recording_` if there is something new to save,
    /// but does not write the history file.
    ///
    /// `picks_before` lists the cells that had been played before the player's latest command.
    void update_attempt(const Game& game, const Picks& picks_before);
    /// Deletes the current board's autosave file and releases its lock. Does nothing unless this
    /// process holds that lock.
    void drop_autosave();

    /// The current run of the program, through which the player's history is read and written.
    Session& session_;
    /// Which boards are played unaided, as in a contest: with no hints, restart or review of
    /// mistakes, and no undo except of the starting cell.
    const UnaidedRule unaided_;
    /// Manages the autosave file. It is nullopt if this run keeps no history, or if a file error
    /// stopped the autosaves from being set up.
    std::optional<Autosave> autosave_;
    /// The player's attempt at the board that is open.
    PuzzleAttempt attempt_;
    /// The attempt id that was stored in the game when the game was opened. New saves copy this id
    /// until `attempt_` is first recorded in the history and gets its own id. Without the copy, a
    /// player could claim someone else's moves by opening their game and saving it again.
    std::string opened_attempt_id_;
    /// True if `attempt_` has changes that are still to be added to the player's history.
    bool needs_recording_ = false;
};

}  // namespace arcade::puzzle
