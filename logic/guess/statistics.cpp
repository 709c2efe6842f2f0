#include "logic/guess/statistics.hpp"

#include <algorithm>
#include <cstdlib>

namespace arcade::guess {
namespace {

/// Returns true if `first` took fewer guesses than `second`.
bool took_fewer_tries(const SingleGame& first, const SingleGame& second) {
    return first.tries() < second.tries();
}

/// Returns true if the guesses in `first` were closer to the secret, on average, than those in
/// `second`. The averages are compared as exact fractions, so that nothing is rounded. Comparing
/// their whole parts first keeps the products small enough not to overflow.
bool guessed_closer(const SingleGame& first, const SingleGame& second) {
    const auto first_average = std::lldiv(first.total_distance(), first.tries());
    const auto second_average = std::lldiv(second.total_distance(), second.tries());
    if (first_average.quot != second_average.quot) return first_average.quot < second_average.quot;
    return first_average.rem * second.tries() < second_average.rem * first.tries();
}

/// Returns the numbers of all the games that are tied for best, as judged by `is_better`.
std::vector<int> best_game_numbers(const std::vector<SingleGame>& finished,
                                   bool (*is_better)(const SingleGame&, const SingleGame&)) {
    const auto best = std::ranges::min_element(finished, is_better);
    std::vector<int> numbers;
    for (const SingleGame& played : finished) {
        if (!is_better(*best, played)) numbers.push_back(played.number);
    }
    return numbers;
}

}  // namespace

long long SingleGame::total_distance() const {
    long long total = 0;
    for (const int guess : guesses) total += std::abs(guess - secret);
    return total;
}

bool Summary::has_fewest_tries(int game_number) const {
    return std::ranges::binary_search(games_with_fewest_tries, game_number);
}

bool Summary::has_closest_guesses(int game_number) const {
    return std::ranges::binary_search(games_with_closest_guesses, game_number);
}

std::vector<int> Summary::best_on_both() const {
    std::vector<int> both;
    std::ranges::set_intersection(games_with_fewest_tries, games_with_closest_guesses,
                                  std::back_inserter(both));
    return both;
}

Summary summarise(const std::vector<SingleGame>& finished) {
    Summary summary{.finished = finished,
                    .games_with_fewest_tries = best_game_numbers(finished, took_fewer_tries),
                    .games_with_closest_guesses = best_game_numbers(finished, guessed_closer)};
    for (const SingleGame& played : finished) {
        summary.tries += played.tries();
        summary.max_tries = std::max(summary.max_tries, played.tries());
    }
    return summary;
}

}  // namespace arcade::guess
