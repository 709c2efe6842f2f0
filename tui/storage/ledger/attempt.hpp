// An attempt is one player's one try at one challenge. A challenge is whatever two players can both
// play and be compared on: a puzzle board, a duel with a seed, or a guessing match with a seed.
// Each game derives its own type from Attempt, and one record of the history holds all its fields.
#pragma once

#include <ctime>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <nlohmann/json_fwd.hpp>

namespace arcade {

/// The result of an attempt so far, in terms that apply to every game.
struct AttemptResult {
    /// The word that reports show for the ending: "exact", "under", "over", "won", "lost" or
    /// "finished". It is nullopt if the attempt has not ended.
    std::optional<std::string> outcome;
    /// The number by which attempts are compared, or nullopt if there is none.
    /// - Guessing game: the total number of guesses.
    /// - Duel: the rounds won minus the rounds lost.
    /// - Puzzle: the target minus the final sum.
    std::optional<long long> score;
    /// True if `score` can fairly be compared with other players' scores. It is false for a puzzle
    /// that ended over its target. That game is a loss, but it has a negative score, which would
    /// rank first.
    bool is_comparable = true;
    bool operator==(const AttemptResult&) const = default;
};

/// The rules of an old release for numbering and scoring an attempt. An attempt that was recorded
/// by that release follows these rules, so that it keeps what it earned. The default values mean
/// that today's rules apply.
struct OldReleaseRules {
    /// Says which attempts from an old release count as tries at the same thing, such as one board.
    /// Attempts with the same string here are numbered try 1, try 2 and so on. Two values are
    /// special:
    /// - An empty string means that this attempt is not a retry of any other.
    /// - nullopt means that the current release's rules number this attempt.
    std::optional<std::string> try_group;
    /// The minimum for this attempt's `try_number`, where 1 means a first try. For example, the
    /// minimum is 3 if an old release stored the attempt as the player's third try at a board.
    int lowest_try_number = 1;
    /// True if this attempt is not penalised for being a retry. Normally a second or later try is
    /// treated like getting help, so it cannot set a best score.
    bool is_retry_free = false;
    /// Normally nullopt. An attempt from an old release has true or false here, to say whether it
    /// counts in the player's overall statistics. That overrides today's rule.
    std::optional<bool> counts_in_totals;
    /// True if this attempt may count as a personal best, or false if it may not. Only attempts
    /// from an old release have a value. Newer attempts have nullopt, and may count only if the
    /// player had no help.
    std::optional<bool> may_set_best;
    /// True for a duel that was played before release 2.0. Winning such a duel marks the opponent
    /// as beaten, however short the duel was. A newer duel must be "first to 7" or longer to count.
    bool counts_at_any_length = false;
    /// True if another player's attempt could have the same id by chance, because an old release
    /// did not give it a random one.
    bool id_may_repeat = false;
    /// True if the attempt comes from a release before 2.0. Those releases wrote no attempt id in a
    /// saved game, so the file looks like a puzzle that starts with some moves already made. This
    /// flag tells the program not to mistake the player's saved moves for such starting moves.
    bool saves_lack_attempt_id = false;
};

/// How well an attempt's label identifies what was played, from worst to best. If two attempts
/// label the same board differently, a report shows the better label. For example:
/// - bare: "6x8, 5 moves"
/// - titled: "Quiz (6x8, 5 moves)"
/// - detailed: "6x8, 5 moves, target 62"
/// - titled_and_detailed: "Quiz (6x8, 5 moves, target 62)"
/// - unique: "Level 9"
enum class LabelQuality { bare, titled, detailed, titled_and_detailed, unique };

/// The number of the puzzle level that an attempt played, and the stars that the attempt earned.
struct LevelResult {
    /// The number of the level, counted from 1.
    int number;
    /// The stars that the attempt earned, from 0 to 3. An unfinished attempt earns 0.
    int stars;
};

/// One player's one try at one challenge, such as a puzzle board. This base class has the fields
/// that every game shares.
struct Attempt {
    Attempt() = default;
    Attempt(const Attempt&) = default;
    Attempt& operator=(const Attempt&) = default;
    virtual ~Attempt() = default;

    /// Returns a copy that has the same derived type.
    virtual std::unique_ptr<Attempt> clone() const = 0;
    /// Returns the name of the game: "guess", "duel" or "puzzle".
    virtual std::string_view game() const = 0;
    /// Returns the outcome and the score so far.
    virtual AttemptResult current_result() const = 0;
    /// Returns the result for a person to read, such as "17 tries", or "7 to 4" for a duel. The
    /// attempt must have ended.
    virtual std::string result_in_words() const = 0;
    /// Returns the name of the challenge for a person to read, such as "Level 9".
    virtual std::string label() const = 0;
    /// Returns how informative the name from label() is. Two attempts at the same board can have
    /// different labels, and a report shows the more informative one.
    virtual LabelQuality label_quality() const { return LabelQuality::bare; }
    /// Adds the fields that only this game has, such as a puzzle's target, to the JSON `record`
    /// that will store this attempt in the history. It does not write to a file.
    virtual void write(nlohmann::ordered_json& record) const = 0;
    /// Returns one id for each thing that this attempt shows the player. A puzzle has one id, for
    /// its board. A guessing match has one for each secret number, or none if its seed is unknown.
    /// If an earlier attempt has any of the same ids, this attempt is not a first try.
    virtual std::vector<std::string> revealed_ids() const { return {challenge_id}; }
    /// Returns true if the player may retry this board, duel or match without penalty. The puzzle's
    /// numbered levels return true. When the result is false, a retry normally counts as getting
    /// help and cannot set a best score.
    virtual bool invites_retries() const { return false; }
    /// Returns true if every move was made with aids such as hints and undo turned off, as with
    /// --unaided. Returns nullopt if the game has no aids, or if the release that stored the
    /// attempt did not record this.
    virtual std::optional<bool> was_unaided() const { return std::nullopt; }
    /// Returns the number of the puzzle level that was played, and the stars that this attempt
    /// earned. Returns nullopt if the attempt was not at one of the numbered levels.
    virtual std::optional<LevelResult> level_result() const { return std::nullopt; }

    /// Returns true if the game was played to its end, so that it has an outcome such as "won".
    bool has_ended() const { return current_result().outcome.has_value(); }
    /// Returns true if this attempt counts as helped. Taking help, such as a hint, always counts. A
    /// second or later try also counts, except in two cases:
    /// - The challenge is meant to be repeated, as the puzzle's numbered levels are.
    /// - `old_rules.is_retry_free` is set, as it is for some attempts from old releases.
    bool is_helped() const {
        return took_help || (try_number > 1 && !invites_retries() && !old_rules.is_retry_free);
    }
    /// Returns true if this attempt's result is allowed to count as a personal best. Under the
    /// current rules, it is allowed unless is_helped() is true. An attempt saved by an old release
    /// of the program follows that release's rule.
    bool may_set_best() const { return old_rules.may_set_best.value_or(!is_helped()); }

    /// A random id of this attempt. It is empty until the attempt is recorded.
    std::string id;
    /// How many times this attempt has been recorded in the history. A game is recorded again as it
    /// goes on, so a higher revision is a later state.
    int revision = 0;
    /// The date and time at which the attempt was last recorded in the player's history, in seconds
    /// since 1970.
    std::time_t time = 0;
    /// The id of the challenge (the board, duel or match) that was attempted. Everyone who plays
    /// that challenge gets the same id. It is empty if the record says too little to identify it.
    std::string challenge_id;
    /// True if the player got help in this attempt, such as a hint. Unlike is_helped(), this does
    /// not count a second try as help.
    bool took_help = false;
    /// How many moves the player undid before the game ended. This includes moves that were
    /// discarded by restarting the board.
    int moves_undone = 0;
    int try_number = 1;  ///< 1 for the player's first try at the challenge. The Ledger sets it.
    /// The index, in the player's list of history files, of the file that this attempt was first
    /// read from. Newly played games are written to file 0.
    std::size_t history_index = 0;
    /// Special scoring rules for an attempt that an old release of the program recorded, such as
    /// whether the attempt may set a best score. These rules keep old results from changing after
    /// an upgrade.
    OldReleaseRules old_rules;
};

/// Returns a hash of the text, to use as an id. Stored ids depend on it, so it must never change.
std::string id_for(std::string_view text);

}  // namespace arcade
