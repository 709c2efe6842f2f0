// Adds up one player's attempts at one game into totals and best scores.
#pragma once

#include <functional>
#include <map>

#include "tui/storage/dates.hpp"
#include "tui/storage/ledger/ledger.hpp"

namespace arcade {

/// The days that a report covers: every day from `since` onwards, or all days if that is nullopt.
struct Period {
    /// Today's date, from which the streak of daily puzzles is counted back. It does not limit
    /// which days the period covers.
    Date today;
    std::optional<Date> since;  ///< The first day to include, or nullopt to include every day.

    /// Returns true if the attempt was last recorded on or after the day `since`, or if `since` is
    /// nullopt. A period has no last day.
    bool covers(const Attempt& attempt) const {
        return !since || local_date(attempt.time) >= *since;
    }
};

struct GameScores;

/// Describes how to read one game's history records, add them up and label the results. Each game
/// provides one, so the code for storage and reports needs to know nothing about any game.
struct ScoringRules {
    /// The plural and singular words for a quantity that is totalled over all the games played,
    /// such as "wins" and "win".
    struct Count {
        std::string name;      ///< The plural, such as "tries". It is also the JSON field's name.
        std::string singular;  ///< The word for exactly one, such as "try".
    };
    /// The JSON name and the on-screen title of a quantity that is averaged over all the games
    /// played.
    struct Average {
        std::string name;   ///< The JSON field's name, such as "average_off".
        std::string title;  ///< The words shown before the number, such as "off by".
    };

    std::string game;           ///< The game's name in records and JSON, such as "guess".
    std::string title;          ///< The game's name in headings, such as "Guess".
    std::string noun;           ///< The word for one play of the game, such as "duel" in "4 duels".
    std::vector<Count> counts;  ///< The quantities to total, in the order to show them.
    /// The labels for the average that this game shows in its statistics, or nullopt if the game
    /// shows no average. For example, the guessing game shows the average distance from a guess to
    /// the secret, labelled "off by".
    std::optional<Average> average;
    /// Words that say what a best score measures, such as "fewest tries".
    std::string best_description;
    /// Words that say what an attempt's score measures, such as "tries".
    std::string score_description;
    bool higher_is_better = false;  ///< True if a higher score is better than a lower one.
    /// Builds an attempt from the game's own fields of a record. Throws if they are damaged.
    std::unique_ptr<Attempt> (*read)(const nlohmann::json& record);
    /// Adds to `scores` the game's attempts in the ledger that fall within the period.
    void (*add_up)(const Ledger& ledger, const Period& period, GameScores& scores);
};

/// One player's totals and best scores at one game.
struct GameScores {
    /// The results of the games that were played with one choice of settings, such as "1 to 100".
    struct SettingsResults {
        /// How many games were played with this choice of settings.
        long long played = 0;
        /// The best score with these settings, or nullopt if no game qualified, for example because
        /// every game had help.
        std::optional<long long> best;
    };
    /// An extra statistic that a game reports besides its totals and bests, such as stars earned.
    struct ExtraStatistic {
        std::string name;   ///< The JSON field's name, such as "streak".
        long long number;   ///< The statistic's value.
        std::string words;  ///< The statistic for a person to read, such as "Daily streak: 3 days".
    };

    /// Works out the totals and best scores for one of the three games, such as the duel. Counts
    /// the attempts in `ledger` that were made on the days in `period`. `rules` says which game it
    /// is and how to score it. `rules` must outlive this object.
    GameScores(const ScoringRules& rules, const Ledger& ledger, const Period& period);

    /// Adds one played game to the player's statistics.
    /// - `kind` names the game's settings, such as "1 to 100".
    /// - `counts` has the amounts to add to `totals`, in the same order. A duel passes its wins,
    ///   losses and ties.
    /// - `for_best` is the score to compare with the player's best. Pass nullopt to skip the
    ///   comparison.
    /// - `to_average` is a number to include in average(), such as how far off the guesses were.
    void count_game(const std::string& kind, std::initializer_list<long long> counts,
                    std::optional<long long> for_best, std::optional<double> to_average = {});

    /// Returns the average of one number per game, or nullopt if no game supplied a number. Each
    /// game supplies its number as the `to_average` argument of count_game(). In the guessing game,
    /// the number says how far the guesses were from the secret.
    std::optional<double> average() const;
    /// Returns average() as text with one decimal place, or "0.0" if there is no average.
    std::string average_in_words() const;
    /// Returns the best score for each choice of settings that has one, paired with the settings'
    /// name, such as "1 to 100". The most played settings come first.
    std::vector<std::pair<std::string, long long>> bests() const;
    /// Returns a summary of the totals, such as "4 duels: 10 wins, 8 losses, 3 ties".
    std::string totals_in_words() const;

    const ScoringRules& scoring;  ///< Describes the game that these scores belong to.
    long long played = 0;         ///< How many games have been counted.
    /// The player's totals, such as wins, losses and ties. `scoring.counts[i]` names `totals[i]`.
    std::vector<long long> totals;
    /// The number of games played and the best score, for each choice of settings. The key
    /// describes the settings, such as "1 to 100".
    std::map<std::string, SettingsResults> results_by_settings;
    /// The game's extra statistics, such as stars earned.
    std::vector<ExtraStatistic> extra_statistics;
    /// The sum of the `to_average` values passed to count_game(), from which average() is worked
    /// out. In the guessing game, each value is how far off one game's guesses were on average.
    double sum_to_average = 0;
    long long count_to_average = 0;  ///< How many values have been added to sum_to_average.
};

/// Returns the question that asks for confirmation before this player's scores are erased.
std::string clear_scores_question(const std::string& player);

}  // namespace arcade
