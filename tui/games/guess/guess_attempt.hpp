// One go at a match, or at one classic game, as the history keeps it.
#pragma once

#include "logic/guess/game.hpp"
#include "tui/storage/ledger/scores.hpp"

namespace arcade::guess {

struct GuessAttempt : Attempt {
    struct Solved {
        int tries;
        std::optional<double> average_off;  ///< The first release did not keep it.
    };

    static constexpr std::string_view game_name = "guess";
    /// Which secrets the attempt is at.
    struct Challenge {
        int max = 0;                        ///< The highest number that a secret can be.
        std::optional<int> games;           ///< How many games the match has. Empty if classic.
        std::optional<std::uint64_t> seed;  ///< Empty if the record does not have it.
        int first_game = 1;  ///< Which of the seed's secrets comes first, counted from 1.
    };

    explicit GuessAttempt(const Challenge& challenge);

    std::unique_ptr<Attempt> clone() const override {
        return std::make_unique<GuessAttempt>(*this);
    }
    std::string_view game() const override { return game_name; }
    Standing standing() const override;
    std::string result_in_words() const override;
    /// "3 games, 1 to 100, seed 7".
    std::string label() const override;
    void write(nlohmann::ordered_json& line) const override;
    /// One seed and range give the same run of secrets under either rules.
    std::vector<std::string> revealed_ids() const override;

    int max = 0;
    std::optional<int> games;           ///< In the match. Nothing, under classic rules.
    std::optional<std::uint64_t> seed;  ///< Release 1.0 did not keep it.
    int first_game = 1;                 ///< Each classic game of a sitting has its own secret.
    std::vector<Solved> solved;
    std::optional<int> total;  ///< Of the tries, once it is finished.
};

std::optional<Rules> rules_last_played(const Ledger& ledger);

Scoring scoring();

}  // namespace arcade::guess
