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
    /// Starts play on the board in `request`. If `request.resumes` is true, the player's autosaved
    /// game on that board may be continued. `options` says whether hints and undo are forbidden, as
    /// in a contest. It also supplies the settings for any random boards that are played later.
    PuzzleInPlay(Session& session, const PuzzleOptions& options, const BoardRequest& request);

    /// Replaces the current game with the game in `request`.
    ///
    /// Set `request.resumes` to let the player carry on where they left off. The first of these
    /// that exists is then played:
    /// - The current game, if it is unfinished and on the requested board.
    /// - The game in `request`, if the player has made moves in it.
    /// - The requested board's autosave.
    /// - The game in `request`, from its start.
    void open(const BoardRequest& request);
    /// Starts a game on a new random board, generated from `settings`. The seed is `wanted_seed`,
    /// which is used only once. Without a `wanted_seed`, the board gets the session's next seed.
    ///
    /// If `settings.target` is too high for the board's size, resets the target to automatic and
    /// warns the player.
    void deal();
    /// Opens the next board of Practice, the mode in which boards get harder as the player wins.
    /// - If the player is on an unfinished Practice board, gives that board up, deletes its
    ///   autosave and opens a new board. Giving up after starting to play counts as a failure,
    ///   which can make later boards easier.
    /// - If the player is on any other board, reopens the Practice board that they left unfinished,
    ///   or opens a new one if there is none.
    void deal_practice();
    /// Replaces the current game with the one in the board file at `path`. Shows the player any
    /// warnings about the file. If the file cannot be loaded, throws FileError and leaves the
    /// current game unchanged.
    void load(const Path& path);
    /// Saves the game to the file `path`, and remembers that the moves so far have been saved. Also
    /// deletes stale temporary files that this program left in the same folder. Throws FileError if
    /// the write fails. Also throws FileError if `path` has the same file name as the history or
    /// the config file.
    void save(const Path& path);
    /// Carries out one of the player's commands, and returns the events to show. After a move, a
    /// hint or the undoing of moves, also updates the history and the autosave. Makes the Finch
    /// react if the game ends.
    Events handle(const Command& command);

    /// Returns the puzzle game on the current board, whether it is finished or not.
    const Game& game() const { return *game_; }
    /// Returns the player's attempt at the current board.
    const PuzzleAttempt& attempt() const { return keeper_.attempt(); }
    /// Returns where the current board came from, such as a level or a random deal.
    const BoardOrigin& origin() const { return attempt().origin; }
    /// Returns the seed of the latest randomly generated board, or nullopt if there has been none.
    /// Opening a board with no seed, such as a level or a daily puzzle, leaves this value
    /// unchanged.
    std::optional<std::uint64_t> seed() const { return seed_; }
    /// Returns true if help is turned off for the current board, as in a contest. The player then
    /// cannot get hints, redo, restart or review mistakes. Only the choice of starting cell can be
    /// undone. Returns false if help is available, even if the player has used none.
    bool unaided() const { return game_->unaided(); }
    /// Returns true if the board should mark dead ends. A dead end is a cell that, once chosen,
    /// makes the target impossible to hit. Returns false if the game allows no help. Also returns
    /// false in the introductory levels, where the marks would give the answer away.
    bool shows_dead_ends() const {
        return !unaided() && (!origin().level || origin().level > lesson_count);
    }
    /// Returns true if the player may be shown the best solution. The solution is hidden in unaided
    /// (contest) play. It is also hidden on a level that the player has not solved, because copying
    /// it would earn stars.
    bool may_see_solution() const {
        return !unaided() && (!origin().level || progress().stars().has_solved(*origin().level));
    }
    /// Returns a summary of a finished daily puzzle, for sharing with friends. If the player has
    /// finished that puzzle more than once, the summary gives their first result. Returns "" if the
    /// current game is unfinished or is not a daily puzzle.
    const std::string& result_to_share() const { return result_to_share_; }
    /// Returns the label to show before a daily puzzle's shareable result: "To share", or a label
    /// such as "To share (first try)" if that result comes from an earlier try.
    const std::string& share_label() const { return share_label_; }
    /// Returns a message to show about the player's progress after a finished game, or an empty
    /// string. After a Practice board, the message says how hard the next board will be, such as
    /// "Up to rank 4." When the player first completes all the introductory levels, the message
    /// congratulates them.
    const std::string& progress_message() const { return progress_message_; }
    /// Returns the name to suggest when the player saves the game. It may be empty.
    const std::string& save_name() const { return save_name_; }
    /// Returns a warning if a quick check proved that this board's target cannot be hit, and
    /// otherwise nullopt. The check runs when a board is opened with no cells chosen yet. Only a
    /// target that came from the user or a file is checked.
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
    /// player has begun then counts as failed, which can make their later boards easier.
    void give_up() { keeper_.give_up(); }

    /// The settings with which deal() generates the next board.
    Settings settings;
    /// The seed that the player has asked for. The next deal() uses it once, and then clears it.
    std::optional<std::uint64_t> wanted_seed;

private:
    /// Works out the player's stars on the levels, their Practice difficulty and their streak of
    /// daily puzzles. This reads through their whole history.
    PuzzleProgress progress() const { return PuzzleProgress(session_.ledger()); }
    /// Returns the seed for the next random board. If `wanted_seed` is set, returns its value and
    /// clears it. Otherwise takes a seed from the session's sequence of seeds.
    ///
    /// Every call first moves the sequence past the previous random board's seed, so that the
    /// sequence does not repeat that board.
    std::uint64_t take_next_seed();
    /// Updates `result_to_share_`, the summary of a daily puzzle that the player can send to
    /// friends. The summary is empty unless this game is a finished daily puzzle.
    ///
    /// If the player has finished this puzzle more than once, the summary describes their first
    /// finish. Its heading, `share_label_`, then says which try that was.
    void update_result_to_share();

    /// The current run of the program, which provides the player's history, the seeds and the
    /// Finch.
    Session& session_;
    /// The random seed of the most recently generated board, or nullopt if there has been none.
    /// Opening a board that comes without a seed leaves this unchanged.
    std::optional<std::uint64_t> seed_;
    /// The current game. It always has a value once the constructor has returned.
    std::optional<Game> game_;
    /// The object that keeps the player's history and the autosave up to date with this attempt.
    AttemptKeeper keeper_;
    /// The summary of the player's first finished try at this daily puzzle, for them to share. It
    /// is empty unless the current game is a finished daily puzzle.
    std::string result_to_share_;
    /// The label shown before a daily puzzle's shareable result, such as "To share (first try)".
    std::string share_label_;
    /// A message about how the game that has just ended affected the player's progress. It may
    /// praise them for finishing the lessons, or give their next Practice difficulty, such as "Back
    /// to rank 3." It is empty if there is nothing to say.
    std::string progress_message_;
    /// The name to suggest when the player saves the game.
    std::string save_name_;
    /// A warning that this board's target cannot be hit, or nullopt if there is no warning. It is
    /// set only if a quick search proves this when the board is opened. That search runs only if
    /// the target came from a flag or a file, and no cell has been picked yet.
    std::optional<std::string> warning_;
    /// The file that the player last saved this game to or loaded it from. It is empty if there is
    /// no such file. An autosave does not count.
    Path save_file_;
    /// The cells that had been chosen, in order, when the game was last opened or saved by the
    /// player. Comparing them with the current game shows whether there are unsaved moves. An
    /// autosave does not update this list.
    Picks picks_when_saved_;
};

}  // namespace arcade::puzzle
