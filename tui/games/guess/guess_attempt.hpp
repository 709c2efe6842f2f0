// An attempt at the guessing game, as it is stored in the player's history.
#pragma once

#include "logic/guess/game.hpp"
#include "tui/storage/ledger/scores.hpp"

namespace arcade::guess {

/// One attempt at a whole match, or at a single game under classic rules.
struct GuessAttempt : Attempt {
    /// The result of one game in which the player found the secret number.
    struct Solved {
        /// How many guesses the player made, including the correct one.
        int tries;
        /// The average distance between a guess and the secret. It is nullopt in records from the
        /// first release, which did not store it.
        std::optional<double> average_off;
    };

    /// The name that identifies this game in the history.
    static constexpr std::string_view game_name = "guess";

    /// The values that determine which secret numbers the player has to find.
    struct Challenge {
        /// The highest number that a secret can be.
        int max = 0;
        /// How many games the match has. It is nullopt under classic rules.
        std::optional<int> games;
        /// The seed from which the secrets are drawn. It is nullopt if the record lacks it.
        std::optional<std::uint64_t> seed;
        /// The position of the first secret among all those drawn from the seed, counted from 1.
        int first_game = 1;
    };

    /// Creates an attempt with no games solved. Without a seed, it has no challenge id.
    explicit GuessAttempt(const Challenge& challenge);

    std::unique_ptr<Attempt> clone() const override {
        return std::make_unique<GuessAttempt>(*this);
    }
    /// Returns "guess", the name that identifies this game in the history.
    std::string_view game() const override { return game_name; }
    /// Returns the outcome "finished" and the total tries, or an empty Standing if unfinished.
    Standing standing() const override;
    /// Returns the total number of tries, such as "17 tries".
    std::string result_in_words() const override;
    /// Returns a description of the challenge, such as "3 games, 1 to 100, seed 7".
    std::string label() const override;
    /// Adds the challenge and the solved games to a record of the history.
    void write(nlohmann::ordered_json& record) const override;
    /// Returns an id for each secret number in the attempt. A seed and a range give the same
    /// secrets under both sets of rules, so a match and a classic game can reveal the same one.
    std::vector<std::string> revealed_ids() const override;

    /// The highest number that a secret can be.
    int max = 0;
    /// How many games the match has. It is nullopt under classic rules.
    std::optional<int> games;
    /// The seed from which the secrets are drawn. It is nullopt in records from release 1.0.
    std::optional<std::uint64_t> seed;
    /// The position of this attempt's first secret among all those drawn from the seed, counted
    /// from 1. Under classic rules, each "play again" is a new attempt at the next secret.
    int first_game = 1;
    /// The games that the player has solved so far, in order.
    std::vector<Solved> solved;
    /// The total number of tries in all the games. It is nullopt until the attempt is finished.
    std::optional<int> total;
};

/// Returns the rules of the player's latest attempt. Returns nullopt if there is no attempt, or if
/// it was recorded by release 1.0, whose records have no seed.
std::optional<Rules> rules_last_played(const Ledger& ledger);

/// Returns the rules for reading guessing games from a history and adding up their scores.
Scoring scoring();

}  // namespace arcade::guess
