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

/// How a game is listed on the title screen.
struct GameListing {
    std::string title;
    std::string tagline;     ///< A few words that are shown beside the title.
    std::string invitation;  ///< What the Finch says while the game is selected.
    char key;                ///< The key that opens the game.
};

/// A further row that a game adds to the title screen, such as "Continue" or "Daily".
struct TitleEntry {
    std::string label;
    char key;            ///< The key that picks this row.
    std::string detail;  ///< A few words that are shown beside the label.
    std::string speech;  ///< What the Finch says while this row is selected.
    Opener open;
    bool goes_first = false;  ///< True to put the row at the top of the list.
};

/// One game of the arcade. The object owns the game's flags, so it must outlive its commands.
class ArcadeGame {
public:
    ArcadeGame() = default;
    ArcadeGame(const ArcadeGame&) = delete;
    ArcadeGame& operator=(const ArcadeGame&) = delete;
    virtual ~ArcadeGame() = default;

    virtual GameListing listing() const = 0;
    /// Returns the game's commands. Reading the command line with them sets the game's flags.
    virtual std::vector<ArcadeCommand> commands() = 0;
    /// Throws UsageError if the game's flags contradict each other. Call this once all are set.
    virtual void check_flags() const = 0;
    /// Returns the rules for reading the game's attempts from a history and adding them up.
    virtual Scoring scoring() const = 0;

    /// Opens the screen that a player gets by choosing the game on the title screen.
    virtual void open_from_menu(curses::ScreenStack& screens) const = 0;
    /// Creates the game's tab of the Scores screen.
    virtual std::unique_ptr<curses::ScoresPage> scores_page(curses::ScreenStack& screens) const = 0;

    /// Returns what the player has earned so far, such as "★ 12", to show beside the game's title.
    virtual std::string badge(Session& /*session*/) const { return {}; }
    /// Returns the further rows that the game adds to the title screen for the current player.
    virtual std::vector<TitleEntry> title_entries(Session& /*session*/) const { return {}; }
    /// Returns true if the game is set up for a contest. Scores then does not offer to clear
    /// itself.
    virtual bool is_contest() const { return false; }
};

}  // namespace arcade
