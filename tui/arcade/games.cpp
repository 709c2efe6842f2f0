#include "tui/arcade/games.hpp"

#include <algorithm>

#include "tui/games/duel/duel.hpp"
#include "tui/games/guess/guess.hpp"
#include "tui/games/puzzle/puzzle.hpp"

namespace arcade {

Games list_games() {
    return {
        guess::arcade_game(),
        duel::arcade_game(),
        puzzle::arcade_game(),
    };
}

std::vector<Scoring> scorings(const Games& games) {
    std::vector<Scoring> all(games.size());
    std::ranges::transform(games, all.begin(), &ArcadeGame::scoring);
    return all;
}

}  // namespace arcade
