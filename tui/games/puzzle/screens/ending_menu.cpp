#include "tui/games/puzzle/screens/ending_menu.hpp"

#include "logic/base/text.hpp"
#include "tui/games/puzzle/lessons.hpp"

namespace arcade::puzzle {

using namespace curses;

namespace {

/// The key that moves on to a harder puzzle after a win.
constexpr Key harder_puzzle_key = 'x';

/// Returns the practice command under the label that it has when the player is already practising.
MenuItem next_practice_board_item(const EndingCommands& commands) {
    return {"Next board", commands.practice.action, commands.practice.key};
}

/// Returns a menu item that opens the level with this number.
MenuItem open_level_item(const std::string& title, int number, const EndingCommands& commands) {
    const auto play_level = [play_board = commands.play_board, number] {
        play_board(resuming(level_board(number)));
    };
    return {title, play_level, harder_puzzle_key};
}

/// Returns the other puzzles to offer after a game that missed the target.
std::vector<MenuItem> items_after_miss(const BoardOrigin& origin, const EndingCommands& commands) {
    if (origin.is_practice) return {next_practice_board_item(commands)};
    if (origin.level) return {commands.practice};
    if (origin.day) return {commands.other_puzzles};
    return {commands.new_game};
}

/// Returns the other puzzles to offer after a game that hit the target.
std::vector<MenuItem> items_after_win(const PuzzleInPlay& puzzle, const EndingCommands& commands) {
    const BoardOrigin& origin = puzzle.origin();
    if (origin.is_practice) return {next_practice_board_item(commands)};
    if (origin.day || origin.level == level_count) return {commands.other_puzzles};
    if (origin.level) {
        const MenuItem next_level = open_level_item("Next level", *origin.level + 1, commands);
        const bool was_last_lesson = origin.level == lesson_count;
        if (was_last_lesson) return {next_level, commands.practice};
        return {next_level};
    }

    const Difficulty played = origin.difficulty.value_or(puzzle.settings.difficulty);
    if (played == Difficulty::hard) {
        return {open_level_item("Hardest levels", chapters.back().first_level, commands),
                commands.new_game};
    }
    const Difficulty harder = played == Difficulty::easy ? Difficulty::medium : Difficulty::hard;
    const auto deal_harder = [deal = commands.deal_with_difficulty, harder] { deal(harder); };
    return {{"Harder game", deal_harder, harder_puzzle_key}, commands.new_game};
}

/// Returns the other puzzles to offer after an unaided game. The player may be in a contest, so
/// nothing invites them to a lesson or to a harder game.
std::vector<MenuItem> items_when_unaided(const BoardOrigin& origin,
                                         const EndingCommands& commands) {
    if (origin.is_practice) return {next_practice_board_item(commands)};
    if (origin.level || origin.day) return {commands.other_puzzles};
    return {commands.new_game};
}

/// Returns the other puzzles to offer after the finished game.
std::vector<MenuItem> other_puzzle_items(const PuzzleInPlay& puzzle,
                                         const EndingCommands& commands) {
    if (puzzle.unaided()) return items_when_unaided(puzzle.origin(), commands);
    if (puzzle.game().position().outcome() == Outcome::exact)
        return items_after_win(puzzle, commands);
    return items_after_miss(puzzle.origin(), commands);
}

}  // namespace

EndingMenu make_ending_menu(const PuzzleInPlay& puzzle, const EndingCommands& commands) {
    const BoardRequest same_board{.save = puzzle.game().save_at_start(), .origin = puzzle.origin()};
    const auto play_again = [play_board = commands.play_board, same_board] {
        play_board(same_board);
    };
    const MenuItem try_again{"Try again", play_again, 't'};

    std::vector<MenuItem> items = other_puzzle_items(puzzle, commands);
    EndingMenu menu;
    if (puzzle.game().position().outcome() == Outcome::exact) {
        menu.shortcuts.push_back(shortcut_for_item(try_again));
    } else {
        items.insert(items.begin(), try_again);
    }
    if (puzzle.may_see_solution()) menu.shortcuts.push_back(shortcut_for_item(commands.replay));
    if (!puzzle.unaided()) items.push_back(commands.review);
    // The buttons leave out their keys to fit on one row, so the help lists those keys instead.
    for (MenuItem& item : items) {
        menu.shortcuts.push_back(help_only(shortcut_for_item(item)));
        item.key = 0;
    }
    items.push_back({"Main menu", commands.close_screen});
    menu.buttons = Menu(items);
    return menu;
}

Shortcut shortcut_for_item(const MenuItem& item) {
    return {.key = item.key, .description = lower(item.label), .action = item.action};
}

}  // namespace arcade::puzzle
