// A board to open, with where it came from. Every way into the puzzle makes one of these.
#pragma once

#include "logic/puzzle/save.hpp"
#include "tui/games/puzzle/options.hpp"
#include "tui/games/puzzle/origin.hpp"
#include "tui/session/session.hpp"

namespace arcade::puzzle {

struct Opening {
    Save save;
    Origin origin;
    std::optional<std::uint64_t> seed;  ///< If it has just been dealt.
    bool has_own_target = false;        ///< One that a person chose may be out of reach.
    Path file;                          ///< If it was read from one that the player named.
    bool resumes = false;  ///< A board at its start opens where the player left it, if they have.
};

Opening deal_board(const Settings& settings, std::uint64_t seed);
/// The board for practice that the player has left unfinished, or else a new one at their rank.
Opening practice_board(Session& session);
Opening level_board(int number);
Opening daily_board(Date day);
Opening saved_board(const Save& save);
/// Returns the same opening, set to continue the player's unfinished game on its board, if any.
Opening resuming(Opening opening);

/// What the flags ask for: a level, a day, a file with the typed flags over it, or a new deal.
/// Throws FileError and UsageError.
Opening board_from_flags(Session& session, const PuzzleOptions& options);
/// The same, when they name a file.
Save file_from_flags(Session& session, const PuzzleOptions& options);

}  // namespace arcade::puzzle
