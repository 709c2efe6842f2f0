// Connects the rules of the puzzle to the robot, the player's history and saved files. Both the
// full-screen and the headless front end play through this class.
#pragma once

#include "tui/games/puzzle/store/attempt_keeper.hpp"
#include "tui/games/puzzle/store/progress.hpp"

namespace arcade::puzzle {

/// The puzzle that is being played. It opens one board after another, passes the player's commands
/// to the game, records each attempt, and makes the Finch react to each ending.
class PuzzleInPlay {
public:
    /// Starts play on the board in `opening`, which is a request that gives a board, any moves
    /// already played on it, and where it came from.
    PuzzleInPlay(Session& session, const PuzzleOptions& options, const Opening& opening);

    /// Replaces the current game with the one in `opening`, which is a request to play a board.
    /// Does nothing if the request asks to resume the unfinished game that is already in play.
    void open(const Opening& opening);
    /// Generates and opens a new random board with `settings`. Uses `wanted_seed` if it is set, and
    /// otherwise the session's next seed.
    void deal();
    /// Opens the next board of Practice, the mode in which boards get harder as the player wins. If
    /// an unfinished Practice board is in play, gives it up first.
    void deal_practice();
    /// Opens the game in a board file. If the file cannot be loaded, throws FileError and leaves
    /// the current game unchanged.
    void load(const Path& path);
    /// Saves the game to a file. Throws FileError if the write fails, or if the file has the name
    /// of the history or the config file.
    void save(const Path& path);
    /// Carries out one of the player's commands, and returns the events to show. Also updates the
    /// history and the autosave, and makes the Finch react if the game ends.
    Events handle(const Command& command);

    /// Returns the puzzle game on the current board, whether it is finished or not.
    const Game& game() const { return *game_; }
    /// Returns the player's attempt at the current board.
    const PuzzleAttempt& attempt() const { return keeper_.attempt(); }
    /// Returns where the current board came from, such as a level or a random deal.
    const Origin& origin() const { return attempt().origin; }
    /// Returns the seed of the most recently dealt board, or nullopt if none has been dealt.
    std::optional<std::uint64_t> seed() const { return seed_; }
    /// Returns true if hints, undo, restart and review are turned off for the current board.
    bool unaided() const { return game_->unaided(); }
    /// Returns true if dead ends should be marked. A dead end is a pick after which the target
    /// cannot be hit. They are not marked in unaided play, nor in the lessons (the first levels),
    /// which come before dead ends are taught and are so small that the marks would give the answer
    /// away.
    bool shows_dead_ends() const {
        return !unaided() && (!origin().level || origin().level > lesson_count);
    }
    /// Returns true if the player may be shown the best solution. It is hidden in unaided play,
    /// which allows no help. It is also hidden on a level that the player has not solved, because
    /// copying it would earn stars.
    bool may_see_solution() const {
        return !unaided() && (!origin().level || progress().stars().has_solved(*origin().level));
    }
    /// Returns a summary of the player's result on a daily puzzle, for them to share. A later try
    /// does not change it. Returns an empty string unless the game is a finished daily puzzle.
    const std::string& result_to_share() const { return result_to_share_; }
    /// Returns the words that introduce result_to_share() on screen. If the result belongs to an
    /// earlier try, they say which, as in "To share (first try)".
    const std::string& share_label() const { return share_label_; }
    /// Returns a message about what the finished game earned besides stars: a Practice rank, or
    /// praise for completing the lessons. Returns an empty string if there is no such message.
    const std::string& reward() const { return reward_; }
    /// Returns the name to suggest when the player saves the game. It may be empty.
    const std::string& save_name() const { return save_name_; }
    /// Returns a warning that this board's target cannot be hit, or nullopt if there is none.
    const std::optional<std::string>& warning() const { return warning_; }

    /// Returns true if the game is unfinished and has moves that are not in a file that the player
    /// saved or loaded. The autosave does not count as such a file.
    bool has_unsaved_moves() const;
    /// Returns true if moves would be lost if the program ended now, because they are neither saved
    /// nor autosaved.
    bool would_lose_moves() const { return has_unsaved_moves() && !is_autosaved(); }
    /// Returns true if the autosave has exactly the picks that have been played.
    bool is_autosaved() const {
        return keeper_.autosaved() && keeper_.autosaved()->played == game_->played();
    }
    /// Abandons an unfinished game by deleting its autosave. In Practice mode, a board that the
    /// player has begun then counts as failed when their rank is worked out.
    void give_up() { keeper_.give_up(); }

    /// The settings with which deal() generates the next board.
    Settings settings;
    /// The seed that the player has asked for. The next deal() uses it once, and then clears it.
    std::optional<std::uint64_t> wanted_seed;

private:
    /// Works out the player's stars, rank and streak. This reads through their whole history.
    PuzzleProgress progress() const { return PuzzleProgress(session_.ledger()); }
    /// Returns the seed for a new deal. That is `wanted_seed`, which is then cleared, or else the
    /// session's next seed.
    std::uint64_t take_next_seed();
    /// Sets result_to_share_ and its label if the game is a finished daily puzzle. Otherwise,
    /// clears result_to_share_.
    void update_result_to_share();

    /// The current run of the program, which provides the player's history, the seeds and the
    /// Finch.
    Session& session_;
    /// The seed of the most recently dealt board.
    std::optional<std::uint64_t> seed_;
    /// The current game. It always has a value once the constructor has returned.
    std::optional<Game> game_;
    /// The object that keeps the player's history and the autosave up to date with this attempt.
    AttemptKeeper keeper_;
    /// The summary of a finished daily puzzle, for the player to share. Otherwise it is empty.
    std::string result_to_share_;
    /// The words that introduce `result_to_share_` on screen.
    std::string share_label_;
    /// The message about a rank or praise that the finished game earned. It may be empty.
    std::string reward_;
    /// The name to suggest when the player saves the game.
    std::string save_name_;
    /// The warning to show if this board's target cannot be hit.
    std::optional<std::string> warning_;
    /// The file that the player last saved this game to or loaded it from. It may be empty.
    Path save_file_;
    /// The picks that had been played when the game was last saved or opened.
    Picks picks_when_saved_;
};

}  // namespace arcade::puzzle
