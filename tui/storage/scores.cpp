#include "tui/storage/scores.hpp"

#include <algorithm>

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

std::string GameScores::totals_in_words() const {
    if (played == 0) return "Not played yet";
    std::vector<std::string> parts;
    parts.reserve(scoring.counts.size());
    for (const auto& [name, singular] : scoring.counts) {
        parts.push_back(counted(totals.at(name), singular, name));
    }
    return counted(played, scoring.noun) + ": " + join(parts, ", ");
}

Scores::Scores(const std::vector<Scoring>& scorings) {
    for (const Scoring& scoring : scorings) {
        games.push_back({scoring});
        for (const Scoring::Count& count : scoring.counts) games.back().totals[count.name] = 0;
    }
}

void Scores::add(const Record& record) {
    for (GameScores& game : games) {
        if (game.scoring.game != record.game) continue;
        ++game.played;
        for (const auto& [name, count] : record.counts) {
            if (game.totals.contains(name)) game.totals[name] += count;
        }
        auto& [played, best] = game.kinds[record.kind];
        ++played;
        if (!record.score) continue;
        const bool is_higher = record.score > best;
        if (!best || is_higher == game.scoring.higher_is_better) best = record.score;
    }
}

Scores load_scores(const Path& history, const std::vector<Scoring>& scorings) {
    Scores scores(scorings);
    scores.unreadable = load_history(history, [&](const Record& record) { scores.add(record); });
    return scores;
}

}  // namespace arcade
