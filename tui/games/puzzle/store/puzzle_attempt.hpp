// One player's one go at one board, as the history keeps it.
#pragma once

#include <memory>

#include "logic/puzzle/progress.hpp"
#include "tui/games/puzzle/origin.hpp"
#include "tui/storage/ledger/attempt.hpp"

namespace arcade::puzzle {

/// Its `challenge_id` is the board_id().
struct PuzzleAttempt : Attempt {
    static constexpr std::string_view game_name = "puzzle";
    std::unique_ptr<Attempt> clone() const override {
        return std::make_unique<PuzzleAttempt>(*this);
    }
    std::string_view game() const override { return game_name; }
    Standing standing() const override;
    std::string result_in_words() const override;
    /// "Level 9", or "Corner case (3x4, 4 moves, target 62)".
    std::string label() const override;
    LabelQuality label_quality() const override;
    void write(nlohmann::ordered_json& line) const override;
    bool invites_retries() const override { return origin.level.has_value(); }

    /// "6x6, 9 moves".
    std::string kind() const;
    /// What it is worth on a level: 3 for exact, 2 for exact with help, and 1 for under.
    int stars() const;

    Size size;
    int moves = 0;
    std::optional<int> target;  ///< Release 1.0 did not keep it.
    int given = 0;              ///< Picks that came with the board.
    Origin origin;
    std::optional<Date> began;       ///< Kept for a daily puzzle, from release 1.1 on.
    std::optional<Outcome> outcome;  ///< Nothing, while it is unfinished.
    /// The target less the sum. The first release kept it only for a game that could set a best.
    std::optional<int> short_by;
    /// For the line to share of a daily puzzle that was missed. See Review::first_wrong_move().
    std::optional<int> wrong_move;
    bool is_given_up = false;  ///< Kept for practice, where it costs a rank.
};

/// Throws if the line is damaged.
std::unique_ptr<Attempt> read_attempt(const nlohmann::json& line);

}  // namespace arcade::puzzle
