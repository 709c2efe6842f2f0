// Keeps the history and the autosave up to date while a puzzle is played.
#pragma once

#include "logic/puzzle/game.hpp"
#include "tui/games/puzzle/opening.hpp"
#include "tui/games/puzzle/store/attempt_choice.hpp"
#include "tui/games/puzzle/store/autosave.hpp"

namespace arcade::puzzle {

/// Follows one attempt at a time. choose_attempt() decides which attempt that is.
class AttemptKeeper {
public:
    AttemptKeeper(Session& session, Unaided unaided);

    /// Switches to another board, and returns the game to play on it. That is the autosaved game,
    /// if the opening asks to resume and there is one. The result says whether the game is unaided,
    /// and which picks came with the board. Nothing is recorded until a move or a hint.
    Save open(const Opening& opening);
    /// Records any change to the attempt, and writes the autosave. Call this after each hint, move,
    /// undo or restart. `picks_before` is what had been played before that command.
    void keep_track(const Game& game, const Picks& picks_before);
    /// Deletes the autosave of an unfinished game. In Practice, also records that it was given up.
    void give_up();

    const PuzzleAttempt& attempt() const { return attempt_; }
    /// Returns the game as it should be saved, with its title and the attempt's key.
    Save save_of(const Game& game) const;
    /// Returns the game in this board's autosave, or nullopt if there is no autosave.
    std::optional<Save> autosaved() const {
        return autosave_ ? autosave_->saved_game() : std::nullopt;
    }
    /// Returns true if the path is this board's autosave.
    bool is_autosave(const Path& file) const { return autosaved() && file == autosave_->path(); }

private:
    /// Switches to the opening's board, after deciding whether the file's moves are part of it.
    OpenedGame identify_board(const Opening& opening);
    /// Takes over the autosave of the save's board, and gathers what choose_attempt() needs.
    OpenedGame switch_to_board(const Save& save);
    /// Replaces attempt_ with a new attempt at the same board as `board`. Nothing is recorded yet.
    void begin_attempt(const PuzzleAttempt& board);
    /// Brings attempt_ up to date with the game, in memory only.
    void update_attempt(const Game& game, const Picks& picks_before);
    void drop_autosave();

    Session& session_;
    const Unaided unaided_;             ///< Which boards are played unaided.
    std::optional<Autosave> autosave_;  ///< Empty if this run keeps no history.
    PuzzleAttempt attempt_;
    /// The attempt key in the file that was opened. A save keeps that key until the player begins
    /// an attempt, so saving another player's game again does not make its moves one's own.
    std::string opened_key_;
    bool needs_recording_ = false;  ///< True if attempt_ has changed since its last record.
};

}  // namespace arcade::puzzle
