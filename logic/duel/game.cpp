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
    : rules_(std::move(rules)), opponent_(std::move(opponent)), sealed_(ask_opponent()) {}

Event Game::play(std::string_view text) {
    const Rules::Reading reading = rules_->read(text);
    if (const auto* refused = std::get_if<Refused>(&reading)) return *refused;

    const auto& you = std::get<Choice>(reading);
    const Round round{you, sealed_, rules_->judge(you, sealed_)};
    score_.add(round.result);
    rules_->spend(round);
    opponent_->reveal(round);
    sealed_ = ask_opponent();
    return round;
}

}  // namespace arcade::duel
