// Defines BoardRequest, a request to open a puzzle board, and the functions that make one for each
// kind of board.
#pragma once

#include "logic/puzzle/save.hpp"
#include "tui/games/puzzle/options.hpp"
#include "tui/games/puzzle/origin.hpp"
#include "tui/games/puzzle/store/saves.hpp"
#include "tui/session/session.hpp"

namespace arcade::puzzle {

/// A request to open a board for play: the game itself, where it came from, and how to open it.
/// Every way of starting a puzzle makes an BoardRequest and passes it to PuzzleInPlay.
struct BoardRequest {
    /// The board, and any moves that have already been played on it.
    Save save;
    /// Where the board came from, such as a level or a random deal.
    BoardOrigin origin;
    /// The seed, if the board has just been generated from one. It is nullopt for a saved game.
    std::optional<std::uint64_t> seed;
    /// True if a person may have chosen the target, with a flag or in a file. Such a target may be
    /// impossible to hit, so it is checked when the board opens.
    bool has_chosen_target = false;
    /// The file that the player chose to load during play. It is empty for any other board.
    Path file;
    /// True to continue the player's autosaved game on this board, if they have one. It is ignored
    /// if this request's own game (`save`) already has moves by the player.
    bool resumes = false;
    /// True if the game was read from a file in save format 3 or later. In a run that keeps no
    /// history, the moves in such a file are taken to be the player's own, and not part of a board
    /// that a teacher wrote.
    bool is_format_3_or_later = false;
};

/// Generates a random board from `settings` and `seed`, and returns a request to play it.
BoardRequest deal_board(const Settings& settings, std::uint64_t seed);
/// Returns a request to play a board of Practice, the mode in which boards get harder as the player
/// wins. It is the board that the player left unfinished, or else a new one at their current
/// difficulty.
BoardRequest practice_board(Session& session);
/// Returns a request to play the level with this number, counted from 1.
BoardRequest level_board(int number);
/// Returns a request to play the daily puzzle for `day`. The request asks to continue the player's
/// unfinished game on that board, if they have one.
BoardRequest daily_board(Date day);
/// Returns an BoardRequest (a request to start play) for a game that was read from a board file or
/// an autosave.
BoardRequest saved_board(const Save& save);
/// Returns an BoardRequest (a request to start play) for a board file that has just been loaded.
BoardRequest loaded_board(const LoadedPuzzle& loaded);
/// Returns a copy of `request` that asks to continue the player's unfinished game on its board, if
/// they have one, instead of starting afresh.
BoardRequest resuming(BoardRequest request);

/// Returns a request to play the board that `options` ask for: a level, a daily puzzle, a board
/// file or a new random board. Throws FileError if the file cannot be loaded, and UsageError if a
/// flag does not suit the file.
BoardRequest board_from_flags(Session& session, const PuzzleOptions& options);
/// Loads the first board file in `options.files`, which must not be empty, and applies the typed
/// flags to it. Shows any warnings about the file. Throws FileError if the file cannot be loaded,
/// and UsageError if a flag does not suit it.
LoadedPuzzle file_from_flags(Session& session, const PuzzleOptions& options);

}  // namespace arcade::puzzle
