// A duel between the user and the Finch. In each round both sides make a choice in secret, then
// the choices are compared and the score is updated. The same code runs every rule set.
#pragma once

#include <algorithm>

#include "logic/duel/opponent.hpp"

namespace arcade::duel {

/// The running totals of a duel, from the user's point of view.
struct Score {
    long long wins = 0;    ///< The number of rounds that the user won.
    long long losses = 0;  ///< The number of rounds that the Finch won.
    long long ties = 0;    ///< The number of rounds that neither side won.
    long long streak = 0;  ///< The user's current run of wins. A loss or a tie resets it to 0.
    /// The most rounds that the user has won in a row in this duel. A tie or a loss ends the run.
    long long best_streak = 0;

    /// Returns how many rounds have been played.
    long long rounds() const { return wins + losses + ties; }

    /// Returns the user's result for the duel as a whole: a win if the user has won more rounds
    /// than the Finch, a loss if fewer, and otherwise a tie.
    Result result() const;

    /// Counts the result of one more round, and updates the streaks.
    void add(Result result);
};

/// The state of one duel: its rule set, its computer opponent and its score. The opponent always
/// chooses before the user does, so it cannot cheat.
class Game {
public:
    /// Starts a duel that ends when one side has won `first_to` rounds. If `first_to` is nullopt,
    /// the duel never ends by itself.
    Game(std::unique_ptr<Rules> rules, std::unique_ptr<Opponent> opponent,
         std::optional<int> first_to = {});

    /// Plays one round with the user's choice, and returns both choices and the result. Returns
    /// nullopt, and changes nothing, if the choice is not legal or the duel already has a winner.
    std::optional<Round> play(const Choice& user_choice);

    /// Returns the rule set, which says what each side may play and which choice wins a round.
    const Rules& rules() const { return *rules_; }
    /// Returns the user's wins, losses, ties and streaks so far.
    const Score& score() const { return score_; }

    /// Returns the clearest habit that the opponent has noticed in the user's play, or nullopt if
    /// it has noticed none.
    std::optional<Habit> habit() const { return opponent_->habit(); }

    /// Returns how well the opponent has predicted the user's choices, or nullopt if this opponent
    /// makes no predictions.
    std::optional<PredictionStats> prediction_stats() const {
        return opponent_->prediction_stats();
    }

    /// Returns the side that has won enough rounds to win the duel, or nullopt if neither has.
    std::optional<Side> winner() const;

    /// Returns true if the side that is ahead needs just one more win to take the duel. With a tied
    /// score, returns true if both sides need just one. Returns false for an endless duel.
    bool is_match_point() const { return first_to_ == std::max(score_.wins, score_.losses) + 1; }

private:
    /// Asks the opponent to choose for the next round, and returns its choice.
    Choice ask_opponent() { return opponent_->choose(rules_->options(Side::finch)); }

    /// The rule set, which says what each side may play and which choice wins a round.
    std::unique_ptr<Rules> rules_;
    /// The computer player, which makes the Finch's choices.
    std::unique_ptr<Opponent> opponent_;
    Choice opponents_choice_;  ///< The choice that the opponent has made for the next round.
    /// The number of rounds that a side must win to win the duel, or nullopt for an endless duel.
    std::optional<int> first_to_;
    /// The user's wins, losses, ties and streaks so far.
    Score score_;
};

}  // namespace arcade::duel
