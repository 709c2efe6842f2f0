// Defines BoardRequest, a request to open a puzzle board, and the functions that make one for each
// kind of board.
#pragma once

#include "logic/puzzle/save.hpp"
#include "tui/games/puzzle/options.hpp"
#include "tui/games/puzzle/origin.hpp"
#include "tui/games/puzzle/store/saves.hpp"
#include "tui/session/session.hpp"

namespace arcade::puzzle {

/// A request to play a board: the game itself, where it came from, and how to open it. Every way of
/// starting a puzzle makes one of these, and passes it to PuzzleInPlay.
struct BoardRequest {
    /// The board, and any moves that have already been played on it.
    Save save;
    /// Where the board came from, such as a level or a random deal.
    BoardOrigin origin;
    /// The random seed from which the board was generated for this request. It is nullopt for any
    /// other board, such as one loaded from a file.
    std::optional<std::uint64_t> seed;
    /// True if the target came from a flag or a file, instead of being generated with the board.
    /// Such a target may be impossible to hit. A new game on this board starts with a warning if a
    /// quick check proves the target impossible.
    bool has_chosen_target = false;
    /// The file that the player chose to load during play. It is empty for any other board.
    Path file;
    /// True to continue the player's unfinished game on this board, or false to always play `save`.
    /// When true, the first of these games that exists is played:
    /// - An unfinished game on this board that is already open.
    /// - The game in `save`, if the player has made moves in that game.
    /// - The board's autosave.
    /// - A new game on the board in `save`.
    bool resumes = false;
    /// True if the game was read from a board file whose format version is 3 or later.
    ///
    /// Only a run with --no-history uses this field. Such a run counts the moves in these newer
    /// files as the player's own. Moves in older files may count as part of the puzzle, like
    /// opening moves that a teacher has made.
    bool is_format_3_or_later = false;
};

/// Generates a random board from `settings` and `seed`, and returns a request to play it.
BoardRequest deal_board(const Settings& settings, std::uint64_t seed);
/// Returns a request to play the player's next board in Practice mode. That is the board that they
/// left unfinished, if there is one. Otherwise it is a new board, as hard as their earlier results
/// in Practice have earned.
BoardRequest practice_board(Session& session);
/// Returns a request to play one of the puzzle's numbered levels. `number` must be from 1 to
/// level_count.
BoardRequest level_board(int number);
/// Returns a request to play the daily puzzle for `day`. The request asks to continue the player's
/// unfinished game on that board, if they have one.
BoardRequest daily_board(Date day);
/// Returns a request to play `save`, a game that was read from a board file or an autosave. If its
/// title and contents match a built-in board, such as "Level 9", it counts as that board.
///
/// If no cell has been picked yet, the target is checked when the board is opened. The player gets
/// a warning if that quick check proves that the target cannot be hit.
BoardRequest saved_board(const Save& save);
/// Returns a request to play a board file that has just been loaded.
BoardRequest loaded_board(const LoadedPuzzle& loaded);
/// Returns a copy of `request` with `resumes` set to true. Opening the copy continues the player's
/// unfinished game on that board, if there is one, instead of starting the board again.
BoardRequest resuming(BoardRequest request);

/// Returns a request to play the board that `options` ask for: a level, a daily puzzle, a board
/// file or a new random board.
///
/// Loading a file uses up one of the session's random seeds, and may show the player warnings.
/// Throws FileError if the file cannot be loaded, and UsageError if a flag does not suit the file.
BoardRequest board_from_flags(Session& session, const PuzzleOptions& options);
/// Loads the first board file in `options.files`, and shows any warnings about the file. The list
/// must not be empty. Flags such as --target replace the file's values, unless the file holds a
/// game that has already begun. Each call takes a new seed from `session`, for any random choices
/// in setting up the board.
///
/// Throws FileError if the file cannot be loaded, and UsageError if a flag does not suit the board.
LoadedPuzzle file_from_flags(Session& session, const PuzzleOptions& options);

}  // namespace arcade::puzzle
