#include "tui/arcade/games.hpp"

#include <algorithm>

#include "tui/games/duel/duel.hpp"
#include "tui/games/guess/guess.hpp"
#include "tui/games/puzzle/puzzle.hpp"

namespace arcade {

Games list_games() {
    Games games;
    games.push_back(guess::make_arcade_game());
    games.push_back(duel::make_arcade_game());
    games.push_back(puzzle::make_arcade_game());
    return games;
}

std::vector<ScoringRules> scorings(const Games& games) {
    std::vector<ScoringRules> all(games.size());
    std::ranges::transform(games, all.begin(), &ArcadeGame::scoring);
    return all;
}

}  // namespace arcade
