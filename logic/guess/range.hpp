// The numbers that a secret can still be, and how halving narrows them.
#pragma once

#include <vector>

namespace arcade::guess {

/// Where the secret is, seen from the guess.
enum class Answer { higher, lower, correct };

constexpr Answer answer_to(int guess, int secret) {
    if (guess == secret) return Answer::correct;
    return secret > guess ? Answer::higher : Answer::lower;
}

const char* name(Answer answer);

/// Both ends included.
struct Range {
    int low = 1;
    int high = 1;

    int count() const { return high - low + 1; }
    int middle() const { return low + (high - low) / 2; }
    bool contains(int number) const { return number >= low && number <= high; }
    /// What is left once `guess` has been answered.
    Range after(int guess, Answer answer) const;
    bool operator==(const Range&) const = default;
};

/// The tries of a player who always takes the middle of what is left.
std::vector<int> halving(Range range, int secret);

}  // namespace arcade::guess
