// Opens the guessing game's screens.
#pragma once

#include "logic/guess/game.hpp"
#include "tui/curses/scores_page.hpp"
#include "tui/curses/screen_stack.hpp"

namespace arcade::guess {

void open_guess(curses::ScreenStack& screens, const Settings& settings);
/// Asks which rules first.
void choose_guess(curses::ScreenStack& screens, const Settings& settings);

std::unique_ptr<curses::ScoresPage> make_scores_page(curses::ScreenStack& screens);

void open_guess_results(curses::ScreenStack& screens, const Game& game,
                        const curses::Action& play_again);

}  // namespace arcade::guess
