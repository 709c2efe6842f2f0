// What is known about finished guessing games, one by one and together.
#pragma once

#include <vector>

namespace arcade::guess {

/// One secret, and the tries at it.
struct Round {
    int number = 1;
    int secret = 0;
    std::vector<int> guesses;

    int tries() const { return static_cast<int>(guesses.size()); }
    /// The distances of all the guesses from the secret, added up.
    long long total_off() const;
    double average_off() const { return static_cast<double>(total_off()) / tries(); }
};

struct Summary {
    std::vector<Round> rounds;
    int tries = 0;
    int max_tries = 0;
    std::vector<int> fewest;   ///< The numbers of the games with the fewest tries.
    std::vector<int> closest;  ///< The numbers of the games with the least average distance.

    int games() const { return static_cast<int>(rounds.size()); }
    const Round& game(int number) const { return rounds[number - 1]; }
    bool is_fewest(int number) const;
    bool is_closest(int number) const;
    std::vector<int> best_on_both() const;
};

Summary summarise(const std::vector<Round>& rounds);

}  // namespace arcade::guess
