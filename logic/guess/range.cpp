#include "logic/guess/range.hpp"

#include <algorithm>
#include <array>

namespace arcade::guess {

const char* name(Answer answer) {
    return std::array{"higher", "lower", "correct"}[static_cast<int>(answer)];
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
