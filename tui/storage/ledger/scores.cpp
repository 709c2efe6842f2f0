#include "tui/storage/scores.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "logic/text.hpp"

namespace arcade {

std::vector<std::pair<std::string, long long>> GameScores::bests() const {
    std::vector<std::pair<std::string, long long>> found;
    for (const auto& [name, kind] : kinds) {
        if (kind.best) found.emplace_back(name, *kind.best);
    }
    std::ranges::stable_sort(found, std::greater(),
                             [&](const auto& best) { return kinds.at(best.first).played; });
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
    parts.reserve(scoring.counts.size());
    for (const auto& [name, singular] : scoring.counts) {
        parts.push_back(counted(totals.at(name), singular, name));
    }
    if (average())
        parts.push_back(scoring.average->title + ' ' + average_in_words() + " on average");
    return counted(played, scoring.noun) + ": " + join(parts, ", ");
}

Scores::Scores(const std::vector<Scoring>& scorings) {
    for (const Scoring& scoring : scorings) {
        games.push_back({scoring});
        if (scoring.make_progress) games.back().progress = scoring.make_progress();
        for (const Scoring::Count& count : scoring.counts) games.back().totals[count.name] = 0;
    }
}

void Scores::add(const Record& record) {
    for (GameScores& game : games) {
        if (game.scoring.game != record.game) continue;
        if (game.progress) game.progress->add(record);
        if (!record.adds_to_totals) return;
        ++game.played;
        for (const auto& [name, count] : record.counts) {
            if (game.totals.contains(name)) game.totals[name] += count;
        }
        if (const auto measure =
                game.scoring.average ? game.scoring.average->of(record) : std::nullopt) {
            game.sum_to_average += *measure;
            ++game.count_to_average;
        }
        auto& [played, best] = game.kinds[record.kind];
        ++played;
        if (!record.score) continue;
        const bool is_higher = record.score > best;
        if (!best || is_higher == game.scoring.higher_is_better) best = record.score;
    }
}

std::string clear_scores_question(const std::string& player) {
    return "Clear all the scores" + (player.empty() ? "" : " of " + player) +
           "? They cannot be brought back.";
}

}  // namespace arcade
