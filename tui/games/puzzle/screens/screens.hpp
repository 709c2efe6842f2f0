// Opens the puzzle's screens and dialogs.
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

/// What the player chose to play.
struct Chosen {
    Opening opening;
    Settings settings;        ///< For later deals.
    bool opens_menu = false;  ///< The game menu, over the board.
};
using Start = std::function<void(const Chosen&)>;

/// Starts each choice on a new screen.
Start on_new_screen(curses::ScreenStack& screens, const PuzzleOptions& options);

/// Asks which puzzle.
void choose_puzzle(curses::ScreenStack& screens, const PuzzleOptions& options, const Start& start);
/// Resumes the day's puzzle. Once that is done, it shows the result, and offers another try.
void open_daily(curses::ScreenStack& screens, Date day, const Settings& settings,
                const Start& start);

/// The commands are for this game, and the settings for `new_game`.
void open_game_menu(curses::ScreenStack& screens, PuzzleInPlay& game,
                    const curses::MenuItem& new_game,
                    const std::vector<curses::MenuItem>& commands);

void ask_to_save(curses::ScreenStack& screens, PuzzleInPlay& game);

/// `opened` runs once another game is open.
void ask_to_open(curses::ScreenStack& screens, PuzzleInPlay& game, const curses::Action& opened);

/// Goes back to when so many picks had been made.
using TryAgain = std::function<void(int picks)>;
void open_review(curses::ScreenStack& screens, const Game& game, Reviewer& reviewer,
                 const TryAgain& try_again);

/// "Level 9, 2 moves left".
std::string describe_unfinished(const Save& save);
/// "Rank 3 of 12".
std::string describe_rank(const PuzzleProgress& progress);
/// How the day's puzzle stands, in a few words.
std::string describe_daily(Session& session);

/// Copies the line to share.
curses::Shortcut copy_shortcut(curses::ScreenStack& screens, const std::string& line);

/// Its calendar calls `open_day`.
std::unique_ptr<curses::ScoresPage> make_scores_page(Date today,
                                                     const std::function<void(Date)>& open_day);

void open_replay(curses::ScreenStack& screens, const Game& game);

}  // namespace arcade::puzzle
