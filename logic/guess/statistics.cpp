#include "logic/guess/statistics.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace arcade::guess {
namespace {

bool fewer_tries(const Round& one, const Round& other) {
    return one.tries() < other.tries();
}

/// Compares the averages as fractions, whole parts first, so that nothing rounds or overflows.
bool closer(const Round& one, const Round& other) {
    const auto a = std::lldiv(one.total_off(), one.tries());
    const auto b = std::lldiv(other.total_off(), other.tries());
    return std::pair(a.quot, a.rem * other.tries()) < std::pair(b.quot, b.rem * one.tries());
}

std::vector<int> best(const std::vector<Round>& rounds,
                      bool (*better)(const Round&, const Round&)) {
    const auto winner = std::ranges::min_element(rounds, better);
    std::vector<int> numbers;
    for (const Round& round : rounds) {
        if (!better(*winner, round)) numbers.push_back(round.number);
    }
    return numbers;
}

}  // namespace

long long Round::total_off() const {
    long long total = 0;
    for (const int guess : guesses) total += std::abs(guess - secret);
    return total;
}

bool Summary::is_fewest(int number) const {
    return std::ranges::binary_search(fewest, number);
}

bool Summary::is_closest(int number) const {
    return std::ranges::binary_search(closest, number);
}

std::vector<int> Summary::best_on_both() const {
    std::vector<int> both;
    std::ranges::set_intersection(fewest, closest, std::back_inserter(both));
    return both;
}

Summary summarise(const std::vector<Round>& rounds) {
    Summary summary{
        .rounds = rounds, .fewest = best(rounds, fewer_tries), .closest = best(rounds, closer)};
    for (const Round& round : rounds) {
        summary.tries += round.tries();
        summary.max_tries = std::max(summary.max_tries, round.tries());
    }
    return summary;
}

}  // namespace arcade::guess
