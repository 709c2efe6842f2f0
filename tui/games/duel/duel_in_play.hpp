// A duel with its consequences: the Finch is the opponent, and the score is on record.
#pragma once

#include "tui/games/duel/duel_attempt.hpp"
#include "tui/games/duel/rivals.hpp"
#include "tui/session/session.hpp"

namespace arcade::duel {

class DuelInPlay {
public:
    DuelInPlay(Session& session, const Settings& settings);
    DuelInPlay(const DuelInPlay&) = delete;
    DuelInPlay& operator=(const DuelInPlay&) = delete;
    /// A duel need not have an end of its own, so however it is left, it counts.
    ~DuelInPlay();

    std::optional<Round> play(const Choice& choice);
    /// Has the Finch mark a match point, if this is one.
    void mark_match_point();

    const Game& game() const { return game_; }
    const Settings& settings() const { return settings_; }
    std::uint64_t seed() const { return seed_; }

    /// "Finch", or a rival's name.
    std::string opponent_name() const {
        return settings_.level ? rival(*settings_.level).name : "Finch";
    }
    /// The same in a sentence: "the Finch".
    std::string opponent() const { return settings_.level ? opponent_name() : "the Finch"; }
    /// The ladder's Finch plays cards with its hand open.
    bool shows_its_hand() const { return settings_.level && game_.rules().deals_hands(); }
    /// "I knew you'd pick scissors", if it has that to say of the last round.
    const std::string& boast() const { return boast_; }
    /// After a match on the ladder: the habit for a winner, and a clue for a loser.
    std::string lesson() const;

private:
    void record();

    Session& session_;
    Settings settings_;
    std::uint64_t seed_;
    std::optional<Pattern> habit_;  ///< The habit of a ladder opponent, if it has one.
    Game game_;
    std::string boast_;
    long long quiet_until_round_ = 0;
    DuelAttempt attempt_;
};

}  // namespace arcade::duel
