// All that the arcade knows of a game. The menu, the command line, the config file, the scores,
// the help and the completion follow from it.
#pragma once

#include "tui/cli/command.hpp"
#include "tui/storage/scores.hpp"

namespace arcade {

class Session;
namespace headless {
class Console;
}
namespace curses {
class ScreenStack;
}

using Opener = std::function<void(curses::ScreenStack&)>;

/// A command, and what it does.
struct ArcadeCommand {
    cli::Command usage;
    std::function<void(headless::Console&)> run_headless;
    /// Only a game has a screen, and a Finch to play with.
    Opener open_screen;
    bool drives_robot = false;  ///< For a command that is no game.

    bool is_game() const { return open_screen != nullptr; }
};

struct ArcadeGame {
    std::string title;
    std::string tagline;
    char key;  ///< Picks it on the title screen.
    std::vector<ArcadeCommand> commands;
    /// Runs once all the flags are set. Throws UsageError if they do not go together.
    std::function<void()> check_flags;
    Scoring scoring;
    Opener open_from_menu;
    /// For a game that can be left and continued: how to open the one that is waiting, if any is.
    std::function<Opener(Session&)> find_unfinished;
    /// Whether it is set up for marking, when no pupil should be invited to clear the scores.
    std::function<bool()> is_a_test = [] { return false; };
};

}  // namespace arcade
