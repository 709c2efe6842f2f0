// Connects the rules of the duel to the robot and to the player's history. Both the full-screen and
// the headless front end play through this class.
#pragma once

#include "tui/games/duel/duel_attempt.hpp"
#include "tui/games/duel/rivals.hpp"
#include "tui/session/session.hpp"

namespace arcade::duel {

/// A duel that is being played. The Finch acts out the opponent's choices, and the score is
/// recorded in the player's history.
class DuelInPlay {
public:
    /// Starts a duel with `settings` and the session's next random seed. If the opponent is one of
    /// the five named computer opponents, the Finch robot plays that opponent's own tune and lights
    /// its beak white.
    DuelInPlay(Session& session, const Settings& settings);
    DuelInPlay(const DuelInPlay&) = delete;
    DuelInPlay& operator=(const DuelInPlay&) = delete;
    /// Records the duel as stopped, if a round has been played and nobody has won. Some duels end
    /// only when the player leaves, so the score must count however they leave.
    ~DuelInPlay();

    /// Plays one round with the player's choice, and returns the result. Returns nullopt if the
    /// choice is not available, or if the duel is over.
    ///
    /// Saves the duel to the player's history after rounds 1 to 20, 40, 60 and so on, and after the
    /// final round. The first call also makes sure that the next duel gets a new random seed.
    std::optional<Round> play(const Choice& choice);
    /// Makes the Finch robot perform a routine that signals match point, if one more round could
    /// end the duel. Otherwise does nothing.
    void announce_match_point();

    /// Returns the state of the duel, including its rules, its score and any winner.
    const Game& game() const { return game_; }
    /// Returns the rule set, the opponent and the length that were chosen for this duel.
    const Settings& settings() const { return settings_; }
    /// Returns the random seed from which the opponent's choices and any cards are drawn.
    std::uint64_t seed() const { return seed_; }

    /// Returns the opponent's name for a heading: a rival's name such as "Pip", or "Finch" for the
    /// ordinary opponent.
    std::string opponent_name() const {
        return settings_.rival_number ? rival(*settings_.rival_number).name : "Finch";
    }
    /// Returns the opponent's name for use in a sentence: a rival's name such as "Pip", or "the
    /// Finch" for the ordinary opponent.
    std::string opponent_in_sentence() const {
        return settings_.rival_number ? opponent_name() : "the Finch";
    }
    /// Returns true if the player may see the Finch's cards. That is so only in a duel of cards
    /// against one of the five named rivals.
    bool shows_opponents_hand() const {
        return settings_.rival_number && game_.rules().deals_hands();
    }
    /// Returns the Finch's boast about the latest round, such as "I knew you'd pick scissors." The
    /// Finch boasts only after winning by a confident prediction, and at most once in four rounds.
    /// At other times the string is empty.
    const std::string& boast() const { return boast_; }
    /// Returns the text to show after a duel against a named rival. If the player won, it reveals
    /// how the rival chose its moves. If they lost, it gives only a clue. Returns an empty string
    /// if there is no rival, or if nobody has won yet.
    std::string rival_explanation() const;

private:
    /// Writes the current score and winner to the player's history.
    void record_attempt();

    /// The current run of the program, which supplies the robot, the seeds and the history.
    Session& session_;
    /// The rule set, the opponent and the length that were chosen for this duel.
    Settings settings_;
    /// The random seed from which the opponent's choices and any cards are drawn.
    std::uint64_t seed_;
    /// The pattern that a named rival's choices follow. It is nullopt if the opponent plays at
    /// random or learns.
    std::optional<Pattern> rival_pattern_;
    /// The state of the duel: its rules, its opponent and its score.
    Game game_;
    /// The Finch's remark about having predicted the last round. It is usually empty.
    std::string boast_;
    /// The number of the earliest round in which the Finch may next boast that it predicted the
    /// player's choice. This keeps boasts at least four rounds apart.
    long long next_boast_round_ = 0;
    /// This duel's entry in the player's history.
    DuelAttempt attempt_;
};

}  // namespace arcade::duel
