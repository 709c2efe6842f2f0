#include "tui/storage/scores.hpp"

#include <algorithm>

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

Scores::Scores()
    : games{
          {{"guess", "Guess", "game", {"tries"}, "fewest tries"}},
          {{"duel", "Duel", "duel", {"wins", "losses", "ties"}, "most wins in a row", true}},
          {{"puzzle", "Puzzle", "puzzle", {"exact", "under", "over"}, "least under the target"}}} {
    for (GameScores& game : games) {
        for (const std::string& count : game.scoring.counts) game.totals[count] = 0;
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
        if (!best || (*record.score > *best) == game.scoring.higher_is_better) best = record.score;
    }
}

}  // namespace arcade
