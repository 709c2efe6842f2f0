#include "tui/storage/ledger/scores.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "logic/base/text.hpp"

namespace arcade {

GameScores::GameScores(const ScoringRules& rules, const Ledger& ledger, const Period& period)
    : scoring(rules), totals(rules.counts.size()) {
    scoring.add_up(ledger, period, *this);
}

void GameScores::count_game(const std::string& kind, std::initializer_list<long long> counts,
                            std::optional<long long> for_best, std::optional<double> to_average) {
    ++played;
    std::ranges::transform(totals, counts, totals.begin(), std::plus());
    if (to_average) {
        sum_to_average += *to_average;
        ++count_to_average;
    }
    SettingsResults& results = results_by_settings[kind];
    ++results.played;
    if (!for_best) return;
    const bool is_new_best =
        !results.best ||
        (scoring.higher_is_better ? *for_best > *results.best : *for_best < *results.best);
    if (is_new_best) results.best = for_best;
}

std::vector<std::pair<std::string, long long>> GameScores::bests() const {
    std::vector<std::pair<std::string, long long>> found;
    for (const auto& [name, kind] : results_by_settings) {
        if (kind.best) found.emplace_back(name, *kind.best);
    }
    std::ranges::stable_sort(found, std::greater(), [&](const auto& best) {
        return results_by_settings.at(best.first).played;
    });
    return found;
}

std::optional<double> GameScores::average() const {
    if (count_to_average == 0) return {};
    return sum_to_average / static_cast<double>(count_to_average);
}

std::string GameScores::average_in_words() const {
    return fmt::format("{:.1f}", average().value_or(0));
}

std::string GameScores::totals_in_words() const {
    if (played == 0) return "Not played yet";
    std::vector<std::string> parts;
    parts.reserve(totals.size() + 1);
    for (std::size_t index = 0; index < totals.size(); ++index) {
        const ScoringRules::Count& count = scoring.counts[index];
        parts.push_back(counted(totals[index], count.singular, count.name));
    }
    if (average())
        parts.push_back(scoring.average->title + ' ' + average_in_words() + " on average");
    return counted(played, scoring.noun) + ": " + join(parts, ", ");
}

std::string clear_scores_question(const std::string& player) {
    return "Clear all the scores" + (player.empty() ? "" : " of " + player) +
           "? They cannot be brought back.";
}

}  // namespace arcade
