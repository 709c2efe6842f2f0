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

Game::Game(std::unique_ptr<Rules> rules, std::unique_ptr<Opponent> opponent,
           std::optional<int> first_to)
    : rules_(std::move(rules)),
      opponent_(std::move(opponent)),
      opponents_choice_(ask_opponent()),
      first_to_(first_to) {}

std::optional<Round> Game::play(const Choice& you) {
    const Choices& options = rules_->options(Side::you);
    if (winner() || std::ranges::find(options, you) == options.end()) return {};
    const Round round{you, opponents_choice_, rules_->judge(you, opponents_choice_)};
    score_.add(round.result);
    rules_->spend(round);
    opponent_->reveal(round);
    opponents_choice_ = ask_opponent();
    return round;
}

std::optional<Side> Game::winner() const {
    if (first_to_ == score_.wins) return Side::you;
    if (first_to_ == score_.losses) return Side::finch;
    return {};
}

}  // namespace arcade::duel
