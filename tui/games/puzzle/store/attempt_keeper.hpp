// Decides which attempt a game of the puzzle is, and keeps the history and the autosave in step
// with it. docs/games.md has the rules.
#pragma once

#include "logic/puzzle/game.hpp"
#include "tui/games/puzzle/opening.hpp"
#include "tui/games/puzzle/store/autosave.hpp"
#include "tui/games/puzzle/store/puzzle_attempt.hpp"

namespace arcade::puzzle {

class AttemptKeeper {
public:
    AttemptKeeper(Session& session, bool unaided);

    /// Returns the game to play. Nothing is recorded until its first move or hint.
    Save open(const Opening& opening);
    /// Call this after each hint, and each change to the moves. `before` is what had been played.
    void keep_track(const Game& game, const Line& before);
    /// Forgets the autosave. In Practice, it also goes on record.
    void give_up();

    const PuzzleAttempt& attempt() const { return attempt_; }
    /// The game as a file has it, with its title and the attempt's key.
    Save save_of(const Game& game) const;
    /// What the autosave holds.
    std::optional<Save> autosaved() const { return autosave_ ? autosave_->kept() : std::nullopt; }
    bool is_autosave(const Path& file) const { return autosaved() && file == autosave_->path(); }

private:
    void take_up(const std::string& board);
    std::optional<Line> place_left() const;
    bool was_left_at(const Line& played) const;
    void choose_attempt(const Save& save, const Origin& origin);
    void begin_next_attempt();
    void drop_autosave();
    void take_ending(const Position& end);

    Session& session_;
    const bool unaided_;
    std::optional<Autosave> autosave_;  ///< None, if this run keeps no history.
    std::string board_;
    PuzzleAttempt attempt_;
    std::string opened_key_;  ///< Whose the moves are, until an attempt begins.
    bool has_news_ = false;   ///< The attempt has changed since its last line.
};

}  // namespace arcade::puzzle
