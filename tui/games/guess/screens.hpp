// Functions that open the guessing game's screens. Each screen's class is private to its own
// source file.
#pragma once

#include "logic/guess/game.hpp"
#include "tui/curses/scores_page.hpp"
#include "tui/curses/screen_stack.hpp"

namespace arcade::guess {

/// Opens the screen on which the guessing game is played, and starts a game with `settings`.
void open_guess(curses::ScreenStack& screens, const Settings& settings);

/// Opens a menu that asks whether to play by the "match" or the "classic" rules, and then starts
/// the game. The rules in `settings` are selected at first.
void open_guess_chooser(curses::ScreenStack& screens, const Settings& settings);

/// Creates the guessing game's tab of the Scores screen.
std::unique_ptr<curses::ScoresPage> make_scores_page(curses::ScreenStack& screens);

/// Opens the results screen, which shows the statistics for the games finished in `game`. Its
/// "Play again" button calls `play_again`.
void open_guess_results(curses::ScreenStack& screens, const Game& game,
                        const curses::Action& play_again);

}  // namespace arcade::guess
