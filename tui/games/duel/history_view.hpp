// The latest rounds, side by side, so that a habit can be seen.
#pragma once

#include <deque>

#include "tui/games/duel/view.hpp"

namespace arcade::duel {

class LatestRounds {
public:
    explicit LatestRounds(const DuelView& view);

    void add(const DuelView& view, const Round& round);
    /// A column for each that fits, from the left: your choice, the opponent's, and who won.
    curses::View view(const curses::Context& context, const std::string& opponent) const;

private:
    struct Shown {
        DuelView::Token yours;
        DuelView::Token theirs;
        Result result;
        bool is_odd;  ///< For stripes.
    };

    int token_width_;
    long long count_ = 0;
    std::deque<Shown> rounds_;
};

}  // namespace arcade::duel
