// A puzzle being played, with hints, undo and redo. The front end sends the game a Command, and
// gets back the Events that say what happened.
#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "logic/base/match.hpp"
#include "logic/puzzle/save.hpp"
#include "logic/puzzle/solver/solver.hpp"

namespace arcade::puzzle {

/// The command to pick a cell.
struct Pick {
    Cell cell;
};

/// The command to ask the solver which cell to pick next.
struct AskHint {};

/// The command to undo the player's latest choice of cell, which is a move or the starting cell.
/// After the game has ended, undoing only part of the way back to the start counts as getting help.
struct Undo {};

/// The command to repeat the pick that was undone most recently.
struct Redo {};

/// The command to start the puzzle again by undoing all of the player's picks. Any picks that the
/// board file supplied as part of the puzzle stay played.
struct Restart {};

/// The command to go back to an earlier point in the game, by undoing every cell chosen since then.
/// Going back after the game has ended counts as getting help, unless all the player's choices are
/// undone.
struct UndoTo {
    /// How many picks stay played, counted from the start of the game. It must be less than the
    /// number played. Any picks that the board file supplied as part of the puzzle always stay.
    int picks_kept;
};

/// Anything that the player can ask a Game to do.
using Command = std::variant<Pick, AskHint, Undo, Redo, Restart, UndoTo>;

/// The event that reports an illegal pick. The game is unchanged, and Position::check_pick() gives
/// the reason.
struct BadPick {
    Cell cell;
};

/// The event that reports why a command other than a pick was refused. The game is unchanged.
enum class Refusal {
    nothing_to_undo,  ///< No cell has been picked.
    nothing_to_redo,  ///< No undone pick is waiting to be repeated.
    nothing_to_hint,  ///< The game is over.
    unaided,          ///< The game is being played unaided, which forbids the command.
    came_with_board,  ///< The only picks left to undo are part of the board.
};

/// The event that reports a change of position, after a pick, an undo, a redo or a restart.
struct Changed {};

/// The event that answers a request for a hint.
struct Hinted {
    /// The best solution that the solver found from the current position.
    Solution solution;

    /// Returns the cell that the hint advises the player to pick next.
    Cell cell() const { return solution.picks.front(); }
};

/// The event that reports that the last move has been made.
struct Ended {};

/// Anything that a Game can report in answer to a command.
using Event = std::variant<BadPick, Refusal, Changed, Hinted, Ended>;
/// A list of the events that a Game reports in answer to one command, in the order they happened.
using Events = std::vector<Event>;

/// One puzzle that is being played. A Game holds the starting puzzle, the cells chosen so far, and
/// whether the player has had help, such as a hint.
class Game {
public:
    /// Starts or resumes the game in `save`. If `save.unaided` is true, as in a contest, the game
    /// refuses hints, undo, redo and restart. The one exception is that the choice of starting cell
    /// may be undone until the first move is made.
    explicit Game(const Save& save);

    /// Carries out a command, and returns at least one event that says what happened. A command
    /// that is not allowed changes nothing, and returns a BadPick or a Refusal.
    Events handle(const Command& command);

    /// Returns the puzzle as it was before the first pick.
    const Puzzle& puzzle() const { return puzzle_; }

    /// Returns the current state of the game: the board's digits, the current cell and the moves
    /// that remain.
    const Position& position() const { return position_; }

    /// Returns the picks that lead from the start to the current position.
    const Picks& played() const { return played_; }

    /// Returns true if the player has taken a hint, or has undone a move after the game ended.
    ///
    /// Restarting after the game has ended resets the result to false. Restarting in the middle of
    /// a game leaves the result unchanged.
    bool helped() const { return helped_; }

    /// Returns true if the game refuses hints, undo, redo and restart, as in a contest. Even then,
    /// the choice of starting cell can be undone until the first move is made.
    bool unaided() const { return unaided_; }

    /// Returns how many cells at the start of played() were already chosen in the board file, as
    /// part of the puzzle. The player cannot undo those choices.
    int given_pick_count() const { return given_pick_count_; }

    /// Returns true if at least one cell is currently chosen by the player. A puzzle may start with
    /// some cells already chosen, and those cells do not count.
    bool has_own_picks() const { return std::ssize(played_) > given_pick_count_; }

    /// Returns a Save of the game as it was before the player's first pick, for another try at the
    /// same puzzle. The Save keeps any picks that came with the board file, and any ban on hints
    /// and undo. It does not record that the player had help. This game is not changed.
    Save save_at_start() const;

    /// Returns a snapshot from which the game can be resumed. Its `attempt_id` is left empty,
    /// because a Game knows nothing of the player's history.
    Save save() const;

    /// Returns the best solution that a search can find for the whole puzzle. It may miss the
    /// target. It is never worse than a solution that was hinted or played in this game.
    ///
    /// Some board files come with the first moves already made. The solution then starts with those
    /// moves.
    Solution best_solution() const;

private:
    /// Picks `cell` as the player's next step. Returns Changed, followed by Ended if that was the
    /// last move. Returns BadPick, and changes nothing, if the rules do not allow that cell.
    ///
    /// Picking any cell other than the one that redo() would pick leaves nothing to redo.
    Events pick(Cell cell);

    /// Picks again the cell that was undone most recently, and returns the same events as pick().
    /// Returns a Refusal if there is nothing to redo.
    Events redo();

    /// Undoes up to `count` of the player's latest cell choices, and keeps them for redo. Choices
    /// that came with the board are never undone. Returns Changed, or a Refusal if there is nothing
    /// to undo.
    ///
    /// Undoing part of a finished game counts as getting help, so helped() becomes true. Undoing a
    /// whole finished game in one call resets helped() to false.
    Events undo(std::size_t count);

    /// Returns a hint for the current position, and marks the game as helped. Returns a Refusal if
    /// the game is over.
    Events give_hint();

    /// Adds to `known_solutions_` the solution that consists of the picks played so far, followed
    /// by `remaining`. Does nothing if that solution is already known.
    void remember_solution(const Picks& remaining);

    /// Returns the cells still to pick in the best known solution that starts with the cells in
    /// `played`. Returns an empty list if there is none. This function does no search. It knows
    /// only the solutions that were hinted, played to the end, or loaded with a saved game.
    Picks best_known_continuation(const Picks& played) const;

    /// The puzzle as it was before the first pick.
    Puzzle puzzle_;
    /// The picks that lead from the start to the current position.
    Picks played_;
    /// The picks that were undone and can be redone. The next one to redo is last.
    Picks undone_;
    /// The current state of the game: the board's digits, the current cell and the moves that
    /// remain.
    Position position_;
    /// Complete solutions to this puzzle, each listed from the starting cell. They come from hints,
    /// from games played to the end, and from the saved game that was loaded. They are kept because
    /// a later search might not find one as good.
    std::vector<Picks> known_solutions_;
    /// The hint for the current position, cached so that asking again needs no second search.
    std::optional<Solution> cached_hint_;
    /// How many cells had already been picked as part of the puzzle, as when a teacher sets a
    /// half-played board. These picks come before the player's own, and cannot be undone.
    int given_pick_count_;
    /// True if the player has had help. A hint counts as help, and so does an undo after the game
    /// has ended. Going from a finished game back to its start in one step resets this to false.
    bool helped_;
    /// True if the game refuses hints, undo, redo and restart, as in a contest. Even then, the
    /// choice of starting cell can be undone until the first move is made.
    bool unaided_;
};

}  // namespace arcade::puzzle
