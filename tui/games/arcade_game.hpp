// All that the arcade knows of a game. The menu, the command line, the config file, the scores,
// the help and the completion follow from it.
#pragma once

#include "tui/cli/command.hpp"
#include "tui/storage/scores.hpp"

namespace arcade {

class Session;

struct ArcadeGame {
    using Opener = std::function<void(curses::ScreenStack&)>;

    std::string title;
    std::string tagline;
    char key;  ///< Picks it on the title screen.
    std::vector<cli::Command> commands;
    Scoring scoring;
    Opener open_from_menu;
    /// For a game that can be left and continued: how to open the one that is waiting, if any is.
    std::function<Opener(const Session&)> find_unfinished;
};

}  // namespace arcade
