// Declares the functions that open the puzzle's screens and dialogs, and the short status texts
// that its menus show. Each screen's class is private to its own source file.
#pragma once

#include "logic/puzzle/game.hpp"
#include "logic/puzzle/review.hpp"
#include "logic/puzzle/rules.hpp"
#include "logic/puzzle/save.hpp"
#include "tui/curses/dialogs.hpp"
#include "tui/curses/scores_page.hpp"
#include "tui/curses/screen_stack.hpp"
#include "tui/games/puzzle/options.hpp"
#include "tui/games/puzzle/puzzle_in_play.hpp"

namespace arcade::puzzle {

/// The puzzle that the player has chosen from a menu, and how to start it.
struct PuzzleChoice {
    BoardRequest request;     ///< The board to play.
    Settings settings;        ///< The settings for any new boards that are dealt after this one.
    bool opens_menu = false;  ///< If true, the game menu opens as soon as the puzzle starts.
};

/// A callback that starts playing the puzzle that the player has chosen.
using StartPuzzle = std::function<void(const PuzzleChoice&)>;

/// Returns a callback that opens a new puzzle screen for each puzzle that it is given.
StartPuzzle start_on_new_screen(curses::ScreenStack& screens, const PuzzleOptions& options);

/// Opens a screen that lists the kinds of puzzle, such as levels, daily and practice. The screen
/// calls `start` with the puzzle that the player chooses.
void choose_puzzle(curses::ScreenStack& screens, const PuzzleOptions& options,
                   const StartPuzzle& start);

/// Begins or resumes the daily puzzle for `day`, by calling `start`. If the player has already
/// finished that puzzle, first opens a screen that shows their result and offers another try.
///
/// `settings` does not affect the daily puzzle. It is passed to `start` for any random boards that
/// the player asks for afterwards.
void open_daily(curses::ScreenStack& screens, Date day, const Settings& settings,
                const StartPuzzle& start);

/// Opens the game menu. Its left side lists `commands`, which act on the current game. Its right
/// side edits the settings in `game` for the next board, and has a button that runs `new_game`.
void open_game_menu(curses::ScreenStack& screens, PuzzleInPlay& game,
                    const curses::MenuItem& new_game,
                    const std::vector<curses::MenuItem>& commands);

/// Opens a dialog that asks for a name, and saves the game under that name.
void ask_to_save(curses::ScreenStack& screens, PuzzleInPlay& game);

/// Opens a dialog that lists the saved games. When the player chooses one, the dialog loads it into
/// `game` and calls `on_opened`. If the current game has moves that would be lost, the player must
/// confirm before the list appears.
void ask_to_open(curses::ScreenStack& screens, PuzzleInPlay& game, const curses::Action& on_opened);

/// A callback that rewinds a finished game, so that the player can try again from part-way through.
/// Playing on from there counts as getting help. `picks_to_keep` is how many of the chosen cells to
/// keep. For example, 3 keeps the starting cell and two moves.
using TryAgain = std::function<void(int picks_to_keep)>;

/// Opens a screen that steps through the player's moves in a finished game, and points out the
/// mistakes that `reviewer` finds. The screen calls `try_again` if the player chooses to play on
/// from one of the moves. `reviewer` must outlive the screen.
void open_review(curses::ScreenStack& screens, const Game& game, Reviewer& reviewer,
                 const TryAgain& try_again);

/// Returns a short description of an unfinished game for a menu, such as "Level 9, 2 moves left".
std::string describe_unfinished(const Save& save);

/// Returns text such as "Rank 3 of 12", which says how hard the player's next board in Practice
/// mode should be. Rank 1 is the easiest.
std::string describe_rank(const PuzzleProgress& progress);

/// Returns a few words for a menu about today's daily puzzle, such as "Not finished yet". If the
/// puzzle is finished, they include the result. If it is not started, they mention any streak, as
/// in "Keep your 3-day streak".
std::string describe_daily(Session& session);

/// Returns the shortcut for the `c` key, which copies `shared_result` (the summary of a daily
/// puzzle) to the clipboard.
curses::Shortcut copy_shortcut(curses::ScreenStack& screens, const std::string& shared_result);

/// Returns the puzzle's tab of the Scores screen. The tab includes a calendar, which calls
/// `open_day` when the player chooses a day's puzzle.
std::unique_ptr<curses::ScoresPage> make_scores_page(Date today,
                                                     const std::function<void(Date)>& open_day);

/// Opens a screen that plays the best known solution to the game's puzzle, one pick at a time.
void open_replay(curses::ScreenStack& screens, const Game& game);

}  // namespace arcade::puzzle
