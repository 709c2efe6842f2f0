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
    AttemptKeeper(Session& session, UnaidedRule unaided);

    /// Switches to the board in `request`, and returns the game to play. If the request is to
    /// resume, and has no moves by the player, returns the board's autosave when there is one.
    /// Otherwise returns the request's own game. Writes nothing to the history.
    Save open(const BoardRequest& request);
    /// Brings the history and the autosave up to date with `game`. The autosave is deleted once the
    /// game's ending is in the history. Call this after each hint, move, undo or restart.
    /// `picks_before` is what had been played before that command.
    void record_progress(const Game& game, const Picks& picks_before);
    /// Deletes the autosave of an unfinished game. If it is a Practice board that the player has
    /// begun, also records it in the history as given up. Does nothing if the game has ended.
    void give_up();

    /// Returns the player's attempt at the board that is open.
    const PuzzleAttempt& attempt() const { return attempt_; }
    /// Returns the game as it should be saved, with its title and the id of the current attempt.
    Save save_of(const Game& game) const;
    /// Returns the game in this board's autosave, or nullopt if there is no autosave.
    std::optional<Save> autosaved() const {
        return autosave_ ? autosave_->saved_game() : std::nullopt;
    }
    /// Returns true if the path is this board's autosave.
    bool is_autosave(const Path& file) const { return autosaved() && file == autosave_->path(); }

private:
    /// Works out which board `request` is for, and switches to that board's autosave. Returns the
    /// game with the board's id. If the game's moves seem to be a teacher's, they are marked as
    /// part of the board, which changes its id.
    OpenedGame identify_board(const BoardRequest& request);
    /// Switches the autosave to the board in `save`. Returns the game, with the board's id and the
    /// picks that the player had made when they last left that board.
    OpenedGame switch_to_board(const Save& save);
    /// Replaces attempt_ with a new attempt at the same board as `board`. Nothing is recorded yet.
    void begin_attempt(const PuzzleAttempt& board);
    /// Copies the help taken and any ending from `game` into `attempt_`, without writing the
    /// history. `picks_before` is what had been played before the latest command, and is used to
    /// count undone moves.
    void update_attempt(const Game& game, const Picks& picks_before);
    /// Deletes the current board's autosave file and releases its lock. Does nothing unless this
    /// process holds that lock.
    void drop_autosave();

    /// The current run of the program, through which the player's history is read and written.
    Session& session_;
    /// Which boards are played unaided, as in a contest: with no hints, restart or review of
    /// mistakes, and no undo except of the starting cell.
    const UnaidedRule unaided_;
    /// Manages the autosave file. It is nullopt if this run keeps no history.
    std::optional<Autosave> autosave_;
    /// The player's attempt at the board that is open.
    PuzzleAttempt attempt_;
    /// The attempt id in the file that was opened. New saves keep this id until the player begins
    /// an attempt of their own. That stops anyone from claiming another player's moves by saving
    /// them again.
    std::string opened_attempt_id_;
    bool needs_recording_ = false;  ///< True if attempt_ has changed since its last record.
};

}  // namespace arcade::puzzle
