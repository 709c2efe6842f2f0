// The interface between the arcade and a game. The menu, the command line, the config file, the
// scores, the help and the shell completion are all built from it.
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

/// A function that opens a screen on top of the given stack of screens.
using Opener = std::function<void(curses::ScreenStack&)>;

/// One of the program's commands, such as `duel` or `stats`, with the functions that run it.
struct ArcadeCommand {
    /// The command's name, flags and help text, for the command-line parser.
    cli::Command usage;
    /// Runs the command without screens, printing text or JSON on the console.
    std::function<void(headless::Console&)> run_headless;
    /// Opens the game's screen. It is empty for a command that is not a game, such as `stats`.
    Opener open_screen;
    /// True if the command is not a game but still controls the robot, as `robot check` does. Only
    /// games and such commands write the log of what was sent to the robot.
    bool drives_robot = false;

    /// Returns true if the command plays a game. Only a game has a screen, and a Finch to play
    /// with.
    bool is_game() const { return open_screen != nullptr; }
};

/// How a game is listed on the title screen.
struct GameListing {
    /// The game's name on the title screen.
    std::string title;
    std::string tagline;     ///< A few words that are shown beside the title.
    std::string invitation;  ///< What the Finch says while the game is selected.
    char key;                ///< The keyboard key that opens the game.
};

/// An extra row in the title screen's menu, such as "Continue" or "Daily". Each game has one main
/// row in that menu, and may add rows like these.
struct TitleEntry {
    /// The row's name on the title screen, such as "Continue".
    std::string label;
    char key;                 ///< The keyboard key that chooses this row.
    std::string detail;       ///< A few words that are shown beside the label.
    std::string speech;       ///< What the Finch says while this row is selected.
    Opener open;              ///< Opens the screen that this row leads to.
    bool goes_first = false;  ///< True to put the row at the top of the list.
};

/// The base class for each game of the arcade, such as the puzzle. The object stores the values of
/// the game's command-line flags. It must therefore outlive the commands returned by commands().
class ArcadeGame {
public:
    ArcadeGame() = default;
    ArcadeGame(const ArcadeGame&) = delete;
    ArcadeGame& operator=(const ArcadeGame&) = delete;
    virtual ~ArcadeGame() = default;

    /// Returns how the title screen lists the game: its title, its description and its key.
    virtual GameListing listing() const = 0;
    /// Returns the game's commands for the command line. When the parser reads a command's flags,
    /// it stores their values in this object.
    virtual std::vector<ArcadeCommand> commands() = 0;
    /// Throws UsageError if the game's flags contradict each other. Call this once all are set.
    virtual void check_flags() const = 0;
    /// Returns the game's scoring rules, which say how to read its games from a player's history
    /// and add up the results.
    virtual ScoringRules scoring() const = 0;

    /// Opens the screen that a player gets by choosing the game on the title screen.
    virtual void open_from_menu(curses::ScreenStack& screens) const = 0;
    /// Creates the game's tab of the Scores screen.
    virtual std::unique_ptr<curses::ScoresPage> scores_page(curses::ScreenStack& screens) const = 0;

    /// Returns what the player has earned so far, such as "★ 12", to show beside the game's title.
    virtual std::string badge(Session& /*session*/) const { return {}; }
    /// Returns the extra rows, such as "Continue", that the game adds to the title screen for the
    /// current player.
    virtual std::vector<TitleEntry> title_entries(Session& /*session*/) const { return {}; }
    /// Returns true if the game is set up for a contest, as the puzzle is by --unaided (no hints).
    /// The Scores screen then does not offer to clear the player's scores.
    virtual bool is_contest() const { return false; }
};

}  // namespace arcade
