// The options that the puzzle's flags ask for, and the functions that parse and check them. The
// game menu and the headless `new` command use the same functions as the flags.
#pragma once

#include <functional>
#include <string_view>

#include "logic/puzzle/setup.hpp"
#include "tui/cli/values.hpp"
#include "tui/storage/dates.hpp"

namespace arcade::puzzle {

/// The name that identifies the puzzle game in the player's history. Pass it to Session::seeds() to
/// get the random seeds from which this game's boards are generated.
constexpr const char* game_name = "puzzle";

/// Says which boards are played unaided, as in a contest. An unaided player cannot get hints, undo
/// moves, restart or review mistakes. The player can still change the starting cell before the
/// first move.
enum class UnaidedRule {
    if_board_says,  ///< Only a board whose file has "unaided: yes" is played unaided.
    always,         ///< The flag --unaided or a config file turns the aids off for every board.
    never,          ///< The flag --no-unaided was typed, which overrides the board's file.
};

/// Returns true if a board must be played without hints or undo. `rule` comes from the flags, and
/// may leave the decision to the board. `board_says_so` is true if the board's file has "unaided:
/// yes".
inline bool is_played_unaided(UnaidedRule rule, bool board_says_so) {
    return rule == UnaidedRule::always || (rule == UnaidedRule::if_board_says && board_says_so);
}

/// What the command line and the config files ask for, after conflicts have been resolved.
struct PuzzleOptions {
    /// The settings for dealing a new board. They also fill in what a board file leaves out.
    Settings settings;
    /// The board files that were named on the command line.
    std::vector<std::string> files;
    /// Settings from the command line, such as --target, that replace the values in a board file.
    /// They affect only board files in which no cell has been picked yet. When several files are
    /// printed as a worksheet, the same settings are used for each.
    Overrides overrides;
    /// The number of the level to play, or nullopt if no level was asked for.
    std::optional<int> level;
    /// True to play a daily puzzle.
    bool daily = false;
    /// The day of the daily puzzle to play, or nullopt for today.
    std::optional<Date> date;
    /// True if a flag or a config file chose the board, for example by giving a size or a level
    /// number. The menu of puzzles then has an extra item, "Set board", which opens that board.
    /// False if the user named a board file.
    bool is_board_set = false;
    /// Which boards are played unaided, as in a contest: with no hints, restart or review of
    /// mistakes, and no undo except of the starting cell.
    UnaidedRule unaided = UnaidedRule::if_board_says;
    /// How many seconds the `solve` command may search for.
    double solve_seconds = 10;
    /// True if `solve` should also report the mistakes in the moves played.
    bool review = false;
    /// How many puzzles the `print` command should print.
    int count = 1;
    /// True if `print` should print the answers instead of the puzzles.
    bool answers = false;
};

/// Returns each word that a user can type for a difficulty, with the difficulty that it means.
cli::Keywords<Difficulty> difficulty_words();
/// Returns the words that a user can type to choose the moves' arithmetic: "mixed" (true) for add,
/// subtract, multiply and divide, and "plus" (false) for addition only.
cli::Keywords<bool> operations_words();

/// Parses a board size such as "6x8", rows first. Each side must be from 1 to 26, and the board
/// must have at least two cells. Throws UsageError for any other text.
Size read_size(std::string_view text);
/// Parses how many moves a puzzle should have. Throws UsageError unless `text` is a whole number
/// from 1 to max_moves.
int read_moves(std::string_view text);

/// A function that shows a warning to the user.
using Warn = std::function<void(const std::string&)>;

/// Sets the target in `settings`. A target of nullopt is chosen automatically when a board is
/// dealt. Throws UsageError if the target is not valid for the board size in `settings`.
void set_target(Settings& settings, std::optional<int> target);
/// Sets the board size in `settings`. If the target is too high for the new size, resets the target
/// to automatic and calls `warn`.
void set_size(Settings& settings, Size size, const Warn& warn);

}  // namespace arcade::puzzle
