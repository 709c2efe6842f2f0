// Builds the menu that offers what to do next once a puzzle has ended.
#pragma once

#include "tui/curses/widgets/menu.hpp"
#include "tui/games/puzzle/puzzle_in_play.hpp"

namespace arcade::puzzle {

/// The commands that the puzzle screen supplies for the menu at the end of a game.
struct EndingCommands {
    curses::MenuItem new_game;       ///< Deals a new board with the current settings.
    curses::MenuItem other_puzzles;  ///< Opens the list of the kinds of puzzle.
    curses::MenuItem practice;       ///< Deals a practice board.
    curses::MenuItem review;         ///< Opens the review of the player's own moves.
    curses::MenuItem replay;         ///< Opens the replay of the best solution.
    /// Replaces the finished game with the board that the request describes.
    std::function<void(const BoardRequest&)> play_board;
    /// Changes the difficulty setting, and starts a game on a new random board of that difficulty.
    std::function<void(Difficulty)> deal_with_difficulty;
    /// Closes the puzzle screen, which returns the player to the main menu.
    curses::Action close_screen;
};

/// The choices of what to do after a finished game.
struct EndingMenu {
    /// The buttons for what to do next. If the player hit the target, the first one leads on to
    /// another puzzle. Otherwise the first one is "Try again".
    curses::Menu buttons;
    /// The keyboard shortcuts to offer after the game. The screen's bottom line shows the shortcuts
    /// that have no button, such as the key to replay the best solution. The help lists all of the
    /// shortcuts.
    curses::Shortcuts shortcuts;
};

/// Returns the buttons and keys to offer once the game in `puzzle` is finished, such as "Try again"
/// or "Next level". `commands` supplies the actions that they run.
EndingMenu make_ending_menu(const PuzzleInPlay& puzzle, const EndingCommands& commands);

/// Returns a keyboard shortcut that runs the action of `item` when the item's key is pressed. The
/// screen's bottom line lists the shortcut, using the item's label in lower case.
curses::Shortcut shortcut_for_item(const curses::MenuItem& item);

}  // namespace arcade::puzzle
