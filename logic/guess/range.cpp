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
    if (answer == Answer::higher) return {.low = std::max(low, guess + 1), .high = high};
    if (answer == Answer::lower) return {.low = low, .high = std::min(high, guess - 1)};
    return {.low = guess, .high = guess};
}

std::vector<int> binary_search_guesses(Range range, int secret) {
    std::vector<int> guesses;
    while (guesses.empty() || guesses.back() != secret) {
        const int guess = range.middle();
        guesses.push_back(guess);
        range = range.after(guess, answer_to(guess, secret));
    }
    return guesses;
}

}  // namespace arcade::guess
