// An attempt at a puzzle, as it is stored in the player's history.
#pragma once

#include <memory>

#include "logic/puzzle/progress.hpp"
#include "tui/games/puzzle/origin.hpp"
#include "tui/storage/ledger/attempt.hpp"

namespace arcade::puzzle {

/// The history's record of one try at one puzzle board. The inherited `challenge_id` identifies the
/// board, so all tries at the same board share it.
struct PuzzleAttempt : Attempt {
    /// The name that identifies this game in the history.
    static constexpr std::string_view game_name = "puzzle";

    std::unique_ptr<Attempt> clone() const override {
        return std::make_unique<PuzzleAttempt>(*this);
    }
    /// Returns "puzzle", the name that identifies this game in the history.
    std::string_view game() const override { return game_name; }
    /// Returns this attempt's outcome and score. The score is how far the final sum is below the
    /// target, so lower is better. A game that ended over the target is marked as not to be ranked.
    /// Returns an empty AttemptResult if the attempt is unfinished.
    AttemptResult current_result() const override;
    /// Returns how the game ended, such as "3 under". The attempt must be finished.
    std::string result_in_words() const override;
    /// Returns the level's number and the stars (0 to 3) that this attempt earns, or nullopt if the
    /// board is not one of the numbered levels.
    std::optional<LevelResult> level_result() const override;
    /// Returns a name for the board, such as "Level 9" or "Corner case (3x4, 4 moves, target 62)".
    std::string label() const override;
    /// Returns how well label() identifies the board, so that a report can show the best label. A
    /// numbered level or a daily puzzle has the best kind. Next comes a label with both a name and
    /// a target, then only a target, then only a name. A label with neither is the worst.
    LabelQuality label_quality() const override;
    /// Adds the board's details and the result to a record of the history.
    void write(nlohmann::ordered_json& record) const override;
    /// Returns true if the board is one of the numbered levels, which are meant to be tried again.
    /// On other boards, a second try counts as having had help.
    bool invites_retries() const override { return origin.level.has_value(); }
    /// Returns true if every move was made in unaided (contest) play, which allows no hints and no
    /// undoing of moves. Returns nullopt if the release that began the attempt did not record this.
    std::optional<bool> was_unaided() const override { return unaided; }

    /// Returns the board's size and how many moves it allows, such as "6x6, 9 moves". Scores are
    /// grouped by this text, so boards with the same text share one best score.
    std::string size_and_moves() const;
    /// Returns the stars that this attempt earns:
    /// - 3 if the final sum hit the target without help.
    /// - 2 if it hit the target with help, such as a hint.
    /// - 1 if it was under the target.
    /// - 0 if it was over the target, or the game is unfinished.
    int stars() const;

    /// The board's rows and columns.
    Size size;
    /// How many moves the puzzle has in all.
    int moves = 0;
    /// The sum to end on. It is nullopt in records from release 1.0, which did not store it.
    std::optional<int> target;
    /// How many picks were already made in the board file, and so are not the player's own.
    int given_pick_count = 0;
    /// Where the board came from, such as a level or a random deal.
    BoardOrigin origin;
    /// The day on which the attempt began. The history file stores this date only for daily
    /// puzzles, so it is nullopt for any other attempt read from that file. It is also nullopt for
    /// a daily puzzle that release 1.0 wrote to the file.
    std::optional<Date> began;
    /// How the game ended, or nullopt if it is unfinished.
    std::optional<Outcome> outcome;
    /// The target minus the final sum, which is negative if the sum went over. It is nullopt if the
    /// game is unfinished. The first release stored it only for a game that could set a best score.
    std::optional<int> short_by;
    /// The number of the first move that the solver proved to be a mistake, counting from 1. A bad
    /// starting cell counts as move 1. The value is 0 if every move was proved good, or nullopt if
    /// the answer is unknown.
    ///
    /// The game fills this in only when a daily puzzle misses its target and was played without
    /// --unaided. The player's shareable result then shows the mistake.
    std::optional<int> first_mistake;
    /// True if the player abandoned this board in Practice mode. It then counts as failed, which
    /// can make their later Practice boards easier.
    bool is_given_up = false;
    /// True if hints and undo were turned off for every move of this attempt, as in a contest.
    /// False if they were available, even if unused. It is nullopt if an old release began the
    /// attempt.
    std::optional<bool> unaided;
};

/// Reads a PuzzleAttempt from a record of the history. Throws if the record is damaged.
std::unique_ptr<Attempt> read_attempt(const nlohmann::json& record);

}  // namespace arcade::puzzle
