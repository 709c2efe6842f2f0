// The totals and bests that the history adds up to.
#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "tui/storage/attempt.hpp"
#include "tui/storage/dates.hpp"
#include "tui/storage/record.hpp"

namespace arcade {

/// What a game works out from its records, beyond totals and bests.
class Progress {
public:
    struct Fact {
        std::string name;  ///< In JSON.
        long long number;
        std::string words;
    };

    virtual ~Progress() = default;
    virtual void add(const Record& record) = 0;
    virtual std::vector<Fact> facts(Date today) const = 0;
};

/// How one game's records are read.
struct Scoring {
    struct Count {
        std::string name;      ///< In a record, and for more than one: "tries".
        std::string singular;  ///< "try".
    };

    std::string game;
    std::string title;
    std::string noun;           ///< What one record is.
    std::vector<Count> counts;  ///< In the order to show them.
    std::string best;           ///< What its score measures.
    bool higher_is_better = false;

    /// A measure of each game, to be averaged.
    struct Average {
        std::string name;   ///< "average_off"
        std::string title;  ///< "off by"
        std::function<std::optional<double>(const Record&)> of;
    };
    std::optional<Average> average;
    /// How the attempt stood when this line was written.
    std::function<Attempt(const Record&)> attempt_in;
    bool is_compared = false;  ///< Whether those who played the same are shown side by side.
    std::function<std::shared_ptr<Progress>()> make_progress;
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
    std::shared_ptr<Progress> progress;
    double sum_to_average = 0;
    long long count_to_average = 0;

    std::vector<Progress::Fact> facts(Date today) const {
        return progress ? progress->facts(today) : std::vector<Progress::Fact>();
    }
    /// The game that made the progress knows its kind.
    template <typename Own>
    const Own& progress_as() const {
        return dynamic_cast<const Own&>(*progress);
    }
    std::optional<double> average() const;
    /// To one decimal.
    std::string average_in_words() const;

    /// The kinds that have a best, the most played first.
    std::vector<std::pair<std::string, long long>> bests() const;
    /// "4 duels: 10 wins, 8 losses, 3 ties".
    std::string totals_in_words() const;
};

struct Scores {
    explicit Scores(const std::vector<Scoring>& scorings);
    /// Ignores a game that it does not know.
    void add(const Record& record);

    std::vector<GameScores> games;
};

std::string clear_scores_question(const std::string& player);

}  // namespace arcade
