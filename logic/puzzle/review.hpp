// Looking back over a game, to find the picks that made the best ending worse.
#pragma once

#include <functional>
#include <vector>

#include "logic/puzzle/rules.hpp"

namespace arcade::puzzle {

/// The best ending known from a position. Some line always reaches it.
struct Ending {
    int sum = 0;
    bool proven = false;  ///< No line ends better.
};

/// A pick after which, provably, no line ends as well as one that begins with `better`.
struct Mistake {
    int pick = 0;  ///< 0 is the first pick, and 1 is the first move.
    Cell played;
    Cell better;
};

struct Review {
    std::vector<Ending> endings;    ///< Before each pick, and then after the last.
    std::vector<Mistake> mistakes;  ///< The earliest first.
    /// Whether every ending is proven, so that there are no other mistakes.
    bool proven() const;
    /// The first move that did harm, from 1, or 0 if none did. Nothing, if that is not known.
    std::optional<int> first_wrong_move() const;
};

/// Works out a review one position at a time, so that a screen can answer keys in between.
/// It goes from the last pick to the first, as positions with few moves left are the easy ones.
class Reviewer {
public:
    Reviewer(Puzzle puzzle, Line played);

    bool done() const { return next_ < 0; }
    /// Does the work of one hint at most. Needs !done(). If `must_stop` returns true meanwhile, it
    /// drops that work, to be done again by the next call.
    void step(const std::function<bool()>& must_stop = [] { return false; });
    /// What is known so far.
    const Review& review() const { return review_; }

private:
    Puzzle puzzle_;
    Line played_;
    int next_;   ///< How many picks lead to the position that the next step looks at.
    Line best_;  ///< The best line from the position after that one.
    Review review_;
};

}  // namespace arcade::puzzle
