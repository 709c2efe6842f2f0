// A duel as it is stored in the player's history, and the player's progress on the ladder. The
// ladder is a series of five rivals, who must be beaten separately in each rule set.
#pragma once

#include <compare>
#include <map>
#include <set>

#include "logic/duel/game.hpp"
#include "tui/games/duel/rule_sets.hpp"
#include "tui/storage/ledger/scores.hpp"

namespace arcade::duel {

/// The settings and score of one duel, as they are stored in the history.
struct DuelAttempt : Attempt {
    /// The name that identifies this game in the history.
    static constexpr std::string_view game_name = "duel";

    /// Creates the history entry for a duel with no rounds played yet. Duels with the same settings
    /// and seed get the same challenge id, so that a teacher can compare them. If `duel_seed` is
    /// nullopt, the entry gets no challenge id.
    DuelAttempt(const Settings& duel_settings, std::optional<std::uint64_t> duel_seed);

    /// Returns a copy of this history entry.
    std::unique_ptr<Attempt> clone() const override { return std::make_unique<DuelAttempt>(*this); }
    /// Returns "duel", the name that identifies this game in the history.
    std::string_view game() const override { return game_name; }
    /// Returns the duel's score and outcome, for comparing it with other duels. The score is rounds
    /// won minus rounds lost. The outcome is one of these:
    /// - "won" or "lost", if a side reached the number of wins that ends the duel.
    /// - "finished", if the player stopped a duel that had no such number.
    /// - Not set, in any other case.
    AttemptResult current_result() const override;
    /// Returns the rounds that the player won and lost, such as "7 to 3".
    std::string result_in_words() const override;
    /// Returns a description of the duel, such as "rps, level 2, first to 3, seed 7".
    std::string label() const override;
    /// Adds this duel's settings, seed and score as fields of `record`, a JSON object that will be
    /// saved in the player's history.
    void write(nlohmann::ordered_json& record) const override;

    /// The duel's rule set, its opponent, and how many round wins end it.
    Settings settings;
    /// The duel's random seed. It is nullopt in records from release 1.0, which did not store it.
    std::optional<std::uint64_t> seed;
    /// The player's wins, losses and ties in the rounds played so far.
    Score score;
    /// The side that won a "first to N" duel. It is nullopt if neither side has reached N wins, or
    /// if the duel has no such limit.
    std::optional<Side> winner;
    /// True if the player left before either side had won the whole duel. A duel with no "first to
    /// N" limit always ends this way.
    bool is_stopped = false;
};

/// A summary of the player's results against the five rivals, who are the duel's named computer
/// opponents.
class LadderProgress {
public:
    /// Works out which rivals (named computer opponents) the player has beaten or lost to. Uses the
    /// finished duels in `ledger` that were played within `period`. Each rule set, such as cards,
    /// is counted separately. A win counts only in a duel of "first to 7" or longer, unless it
    /// dates from before release 2.0.
    explicit LadderProgress(const Ledger& ledger, const Period& period = {});

    /// Returns true if the player has beaten computer opponent number `rival_number` under these
    /// `rules`. Opponents are counted from 1. A win counts if the duel was "first to 7" or longer,
    /// or was saved by an old release that accepted any length.
    bool has_beaten(const RuleSet& rules, int rival_number) const;
    /// Returns how many duels under `rules` the player has lost to the computer opponent numbered
    /// `rival_number`. Only duels within the period given to the constructor count.
    int times_lost(const RuleSet& rules, int rival_number) const;
    /// Returns how many of the five rivals (named computer opponents) the player has beaten with
    /// these `rules`.
    int count_beaten(const RuleSet& rules) const;
    /// Returns true if the player has beaten all five rivals (named computer opponents) with these
    /// `rules`.
    bool is_champion(const RuleSet& rules) const { return count_beaten(rules) == rival_count; }

private:
    /// Identifies one opponent that the player can beat: a rival's number, together with a rule
    /// set.
    struct Rung {
        /// The rule set, such as cards. The player has to beat each rival separately in each rule
        /// set.
        const RuleSet* rules;
        /// Which rival this is, from 1 (the easiest) to rival_count.
        int rival_number;
        std::strong_ordering operator<=>(const Rung&) const = default;
    };

    /// The named opponents, such as Pip, that the player has beaten. Beating Pip in two kinds of
    /// duel makes two entries. A win counts if the duel was "first to 7" or longer. For wins from
    /// before release 2.0, any length counts. Duels outside the constructor's range of dates are
    /// ignored.
    std::set<Rung> beaten_rivals_;
    /// How many duels the player has lost to each opponent.
    std::map<Rung, int> losses_;
};

/// Returns the duel's scoring rules, which say how to read duels from a player's history and add up
/// the results.
ScoringRules scoring();

}  // namespace arcade::duel
