#include "logic/duel/game.hpp"

#include <algorithm>

namespace arcade::duel {

Result Score::result() const {
    if (wins == losses) return Result::tie;
    return wins > losses ? Result::win : Result::loss;
}

void Score::add(Result result) {
    switch (result) {
        case Result::win: ++wins; break;
        case Result::loss: ++losses; break;
        case Result::tie: ++ties; break;
    }
    streak = result == Result::win ? streak + 1 : 0;
    best_streak = std::max(best_streak, streak);
}

Game::Game(std::unique_ptr<Rules> rules, std::unique_ptr<Opponent> opponent,
           std::optional<int> first_to)
    : rules_(std::move(rules)),
      opponent_(std::move(opponent)),
      opponents_choice_(ask_opponent()),
      first_to_(first_to) {}

std::optional<Round> Game::play(const Choice& user_choice) {
    const Choices& options = rules_->options(Side::you);
    const bool is_legal = std::ranges::find(options, user_choice) != options.end();
    if (winner() || !is_legal) return {};

    const Round round{.you = user_choice,
                      .finch = opponents_choice_,
                      .result = rules_->judge(user_choice, opponents_choice_)};
    score_.add(round.result);
    rules_->discard_played(round);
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
