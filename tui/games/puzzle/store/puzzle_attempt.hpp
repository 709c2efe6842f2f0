// One player's one go at one board, and the line of the history that keeps it.
#pragma once

#include "tui/games/puzzle/origin.hpp"
#include "tui/storage/attempt.hpp"
#include "tui/storage/record.hpp"

namespace arcade::puzzle {

constexpr int most_stars = 3;

struct PuzzleAttempt {
    std::string key;            ///< Empty until it has begun, at the first move or hint.
    std::string board;          ///< Its board_id().
    std::string kind;           ///< "6x6, 9 moves".
    std::optional<int> target;  ///< Not kept before version 1.1.
    Origin origin;
    int number = 1;
    Date began;
    bool took_help = false;          ///< A hint was given, or a move was taken back.
    std::optional<Outcome> outcome;  ///< Nothing, while it is unfinished.
    /// The target less the sum. The first release kept it only for a game that could set a best.
    std::optional<int> short_by;

    /// In the terms that all the games share.
    Attempt summary() const;
    bool is_helped() const { return summary().is_helped(); }
    /// What it is worth on a level: 3 for exact, 2 for exact with help, and 1 for under.
    int stars() const;
};

Record to_record(const PuzzleAttempt& attempt, bool adds_to_totals);
PuzzleAttempt attempt_in(const Record& record);

}  // namespace arcade::puzzle
