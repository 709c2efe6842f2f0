// The totals and bests that one game's attempts add up to.
#pragma once

#include <functional>
#include <map>

#include "tui/storage/dates.hpp"
#include "tui/storage/ledger/ledger.hpp"

namespace arcade {

/// The days that a report is about.
struct Period {
    Date today;
    std::optional<Date> since;

    bool covers(const Attempt& attempt) const {
        return !since || local_date(attempt.time) >= *since;
    }
};

struct GameScores;

/// How one game's attempts are read, and added up.
struct Scoring {
    struct Count {
        std::string name;      ///< In JSON, and for more than one: "tries".
        std::string singular;  ///< "try".
    };
    /// A measure of each game, to be averaged.
    struct Average {
        std::string name;   ///< "average_off"
        std::string title;  ///< "off by"
    };

    std::string game;
    std::string title;
    std::string noun;           ///< What the totals count.
    std::vector<Count> counts;  ///< In the order to show them.
    std::optional<Average> average;
    std::string best;   ///< What a best measures.
    std::string score;  ///< What an attempt's score is.
    bool higher_is_better = false;
    /// The game's own fields of a line. Throws if they are damaged.
    std::unique_ptr<Attempt> (*read)(const nlohmann::json& line);
    void (*add_up)(const Ledger& ledger, const Period& period, GameScores& scores);
};

struct GameScores {
    struct Kind {
        long long played = 0;
        std::optional<long long> best;
    };
    /// What a game works out beyond totals and bests, such as its stars.
    struct Fact {
        std::string name;  ///< In JSON.
        long long number;
        std::string words;
    };

    GameScores(const Scoring& rules, const Ledger& ledger, const Period& period);

    /// Counts one game. Only those of one kind, such as "1 to 100", compete for a best. `counts`
    /// are in the scoring's order.
    void count(const std::string& kind, std::initializer_list<long long> counts,
               std::optional<long long> for_best, std::optional<double> to_average = {});

    std::optional<double> average() const;
    /// To one decimal.
    std::string average_in_words() const;
    /// The kinds that have a best, the most played first.
    std::vector<std::pair<std::string, long long>> bests() const;
    /// "4 duels: 10 wins, 8 losses, 3 ties".
    std::string totals_in_words() const;

    const Scoring& scoring;
    long long played = 0;
    std::vector<long long> totals;
    std::map<std::string, Kind> kinds;
    std::vector<Fact> facts;
    double sum_to_average = 0;
    long long count_to_average = 0;
};

std::string clear_scores_question(const std::string& player);

}  // namespace arcade
