// How far a player has got in the puzzle. It is all worked out from the history.
#pragma once

#include <set>

#include "logic/puzzle/difficulty.hpp"
#include "tui/games/puzzle/fixed_boards.hpp"
#include "tui/storage/scores.hpp"

namespace arcade::puzzle {

constexpr int most_stars = 3;

/// 3 for exact, 2 for exact with help, 1 for under, and none for over.
int stars_for(Outcome outcome, bool helped);
/// "**." for two.
std::string stars_text(int stars);

Outcome outcome_in(const Record& record);

class PuzzleProgress : public Progress {
public:
    void add(const Record& record) override;
    std::vector<Fact> facts() const override;

    bool has_played() const { return has_played_; }
    int stars(int level) const { return stars_.at(level - 1); }
    int total_stars() const;
    /// The first that has not been ended exact, or the last.
    int next_level() const;

    bool has_finished(Date day) const { return days_.contains(day); }
    /// Days in a row up to this one. It is not broken until the day is over.
    int streak(Date day) const;

private:
    struct Endings {
        long long exact = 0;
        long long played = 0;
    };

    bool has_played_ = false;
    std::array<int, level_count> stars_{};
    std::set<Date> days_;
    std::map<std::string, Endings> by_difficulty_;
};

}  // namespace arcade::puzzle
