#include "logic/duel/game.hpp"

#include <algorithm>

namespace arcade::duel {

void Score::add(Result result) {
    wins += result == Result::win;
    losses += result == Result::loss;
    ties += result == Result::tie;
    streak = result == Result::win ? streak + 1 : 0;
    best_streak = std::max(best_streak, streak);
}

Game::Game(std::unique_ptr<Rules> rules, std::unique_ptr<Opponent> opponent)
    : rules_(std::move(rules)), opponent_(std::move(opponent)), opponents_choice_(ask_opponent()) {}

std::optional<Round> Game::play(const Choice& you) {
    const Choices& options = rules_->options(Side::you);
    if (std::ranges::find(options, you) == options.end()) return {};
    const Round round{you, opponents_choice_, rules_->judge(you, opponents_choice_)};
    score_.add(round.result);
    rules_->spend(round);
    opponent_->reveal(round);
    opponents_choice_ = ask_opponent();
    return round;
}

}  // namespace arcade::duel
