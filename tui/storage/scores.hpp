// Finished games, and the totals and bests that they add up to.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace arcade {

using Counts = std::map<std::string, long long, std::less<>>;

struct Record {
    std::string game;
    std::string kind;  ///< Only games of one kind, such as "1 to 100", compete for a best.
    Counts counts;
    std::string id;                  ///< If it has one, only the first record with that id is kept.
    std::optional<long long> score;  ///< None for a game that can set no best.
};

/// How one game's records are read.
struct Scoring {
    std::string game;
    std::string title;
    std::string noun;                 ///< What one record is.
    std::vector<std::string> counts;  ///< The names of its counts, in the order to show them.
    std::string best;                 ///< What its score measures.
    bool higher_is_better = false;
};

struct GameScores {
    struct Kind {
        long long played = 0;
        std::optional<long long> best;
    };

    Scoring scoring;
    long long played = 0;
    Counts totals;
    std::map<std::string, Kind> kinds;

    /// The kinds that have a best, the most played first.
    std::vector<std::pair<std::string, long long>> bests() const;
};

struct Scores {
    Scores();
    /// Ignores a game that it does not know.
    void add(const Record& record);

    std::vector<GameScores> games;
    long long unreadable = 0;  ///< Lines that are torn, or from a newer release.
};

}  // namespace arcade
