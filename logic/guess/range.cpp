#include "logic/guess/range.hpp"

#include <algorithm>

namespace arcade::guess {

const char* name(Answer answer) {
    switch (answer) {
        case Answer::higher: return "higher";
        case Answer::lower: return "lower";
        case Answer::correct: break;
    }
    return "correct";
}

Range Range::after(int guess, Answer answer) const {
    if (answer == Answer::higher) return {std::max(low, guess + 1), high};
    if (answer == Answer::lower) return {low, std::min(high, guess - 1)};
    return {guess, guess};
}

std::vector<int> halving(Range range, int secret) {
    std::vector<int> guesses;
    while (guesses.empty() || guesses.back() != secret) {
        guesses.push_back(range.middle());
        range = range.after(guesses.back(), answer_to(guesses.back(), secret));
    }
    return guesses;
}

}  // namespace arcade::guess
