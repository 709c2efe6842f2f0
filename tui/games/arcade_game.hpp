// All that the arcade knows of a game. The menu, the command line, the config file, the scores,
// the help and the completion follow from it.
#pragma once

#include "tui/cli/command.hpp"
#include "tui/storage/ledger/scores.hpp"

namespace arcade {

class Session;
namespace headless {
class Console;
}
namespace curses {
class ScreenStack;
class ScoresPage;
}  // namespace curses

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

/// Something that the title screen offers, besides the games themselves.
struct Waiting {
    std::string label;
    char key;
    std::string detail;
    std::string speech;  ///< The Finch's.
    Opener open;
    bool is_unfinished = false;  ///< Such a one comes first.
};

struct ArcadeGame {
    std::string title;
    std::string tagline;
    std::string invitation;  ///< What the Finch says of it.
    char key;                ///< Picks it on the title screen.
    std::vector<ArcadeCommand> commands;
    /// Runs once all the flags are set. Throws UsageError if they do not go together.
    std::function<void()> check_flags;
    Scoring scoring;
    Opener open_from_menu;
    /// Its tab of the Scores screen.
    std::function<std::unique_ptr<curses::ScoresPage>(curses::ScreenStack&)> make_scores_page;
    /// What the player has earned so far, in a few characters: "★ 12". It may be empty.
    std::function<std::string(Session&)> badge = [](Session&) { return std::string(); };
    std::function<std::vector<Waiting>(Session&)> find_waiting = [](Session&) {
        return std::vector<Waiting>();
    };
    /// Whether it is set up for marking, when no pupil should be invited to clear the scores.
    std::function<bool()> is_a_test = [] { return false; };
};

}  // namespace arcade
