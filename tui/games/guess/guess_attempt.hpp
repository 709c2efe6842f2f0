// One go at a match, or at one classic game, and the lines of the history that keep it.
#pragma once

#include "logic/guess/game.hpp"
#include "tui/storage/scores.hpp"

namespace arcade::guess {

struct GuessAttempt {
    std::string key;
    int max = 0;
    std::optional<int> games;  ///< In the match. Nothing, under classic rules.
    std::uint64_t seed = 0;
    int first_game = 1;  ///< A seed gives each classic game of a sitting its own secret.
    bool has_fixed_secrets = false;
    int tries = 0;  ///< In the games that are finished.
    bool is_finished = false;

    /// "3 games, 1 to 100, seed 7".
    std::string label() const;
};

/// An attempt has a line when it begins, and one for each game that is `solved`.
Record to_record(const GuessAttempt& attempt, const std::optional<Round>& solved);

class GuessProgress : public Progress {
public:
    void add(const Record& record) override;
    std::vector<Fact> facts(Date /*today*/) const override { return {}; }

    std::optional<Rules> latest_rules() const { return latest_rules_; }

private:
    std::optional<Rules> latest_rules_;
};

Scoring scoring();

}  // namespace arcade::guess
