// Declares the functions that open the duel's screens, and two helpers that those screens share.
#pragma once

#include "tui/curses/scores_page.hpp"
#include "tui/curses/screen_stack.hpp"
#include "tui/games/duel/duel_in_play.hpp"
#include "tui/games/duel/history_view.hpp"

namespace arcade::duel {

/// Returns the text style for announcing a result. The player's win, loss and tie each have their
/// own colour.
curses::Style style_of(Result result);

/// Returns a short description of the settings for the title line, such as "Cards · first to 7".
std::string describe_settings(const Settings& settings);

/// Opens the screen on which the player sets up a duel, with `settings` selected at first. If
/// `message` is not empty, it replaces the usual note below the menu. The screen calls
/// `before_start`, which must not be empty, just before the duel opens.
void open_duel_chooser(curses::ScreenStack& screens, const Settings& settings,
                       const std::string& message, const curses::Action& before_start);

/// Creates the duel's tab of the Scores screen, which shows the rivals that the player has beaten.
std::unique_ptr<curses::ScoresPage> make_scores_page(curses::ScreenStack& screens);

/// Starts a new duel with these settings, and opens the screen on which it is played. First cancels
/// any movement or tune that the robot is performing.
void open_duel(curses::ScreenStack& screens, const Settings& settings);

/// What a duel has earned the player, for the results screen to celebrate.
enum class Prize {
    none,    ///< The duel earned no prize.
    trophy,  ///< The player has just beaten the last of the five rivals that they had not beaten.
};

/// Opens the results screen for a duel that has ended or been stopped. The screen shows the latest
/// `rounds` and celebrates any `prize` that the player earned. It copies what it needs, so `duel`
/// and `rounds` may be destroyed afterwards.
void open_duel_results(curses::ScreenStack& screens, const DuelInPlay& duel,
                       const LatestRounds& rounds, Prize prize);

}  // namespace arcade::duel
