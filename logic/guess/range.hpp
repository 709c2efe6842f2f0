// The range of numbers that the secret could still be, and how each guess narrows that range.
#pragma once

#include <vector>

namespace arcade::guess {

/// The game's reply to a guess. `higher` means that the secret number is higher than the guess.
enum class Answer { higher, lower, correct };

/// Returns whether `secret` is higher than `guess`, lower than it, or equal to it.
constexpr Answer answer_to(int guess, int secret) {
    if (guess == secret) return Answer::correct;
    return secret > guess ? Answer::higher : Answer::lower;
}

/// Returns "higher", "lower" or "correct".
const char* name(Answer answer);

/// The whole numbers from `low` to `high`, both included.
struct Range {
    int low = 1;
    int high = 1;

    /// Returns how many numbers are in the range.
    int count() const { return high - low + 1; }

    /// Returns the number halfway between the ends, rounded down.
    int middle() const { return low + (high - low) / 2; }

    bool contains(int number) const { return number >= low && number <= high; }

    /// Returns the part of this range that could still hold the secret, once `guess` has received
    /// `answer`.
    Range after(int guess, Answer answer) const;

    bool operator==(const Range&) const = default;
};

/// Returns the guesses with which a binary search finds `secret`. Each guess is the middle of the
/// numbers that are still possible. `secret` must be in `range`, and is the last guess.
std::vector<int> binary_search_guesses(Range range, int secret);

}  // namespace arcade::guess
