#include "tui/games/guess/guess_attempt.hpp"

#include <fmt/format.h>

#include "logic/base/text.hpp"
#include "tui/storage/ledger/fields.hpp"

namespace arcade::guess {
namespace {

/// Returns the range of the secrets, such as "1 to 100".
std::string describe_range(const GuessAttempt& attempt) {
    return "1 to " + std::to_string(attempt.max);
}

/// Describes a match of `games` games or, if that is nullopt, the single game numbered `game`. The
/// attempt must have a seed. Challenge ids are hashes of this text, and scripts have seen them, so
/// it must never change.
std::string describe_challenge(const GuessAttempt& attempt, int game, std::optional<int> games) {
    const std::string which_games =
        games ? fmt::format("{} games", *games) : fmt::format("Game {}", game);
    return fmt::format("{}, {}, seed {}", which_games, describe_range(attempt),
                       attempt.seed.value());
}

/// Reads this game's fields from a record of the history. Throws if the record is damaged.
std::unique_ptr<Attempt> read_attempt(const nlohmann::json& record) {
    auto attempt = std::make_unique<GuessAttempt>(
        GuessAttempt::Challenge{.max = number_field(record, "max").value(),
                                .games = number_field(record, "games", 1, match_lengths.back()),
                                .seed = field<std::uint64_t>(record, "seed"),
                                .first_game = number_field(record, "first_game", 1).value_or(1)});
    for (const nlohmann::json& game : record.at("solved")) {
        attempt->solved.push_back({.tries = number_field(game, "tries").value(),
                                   .average_off = field<double>(game, "average_off")});
    }
    attempt->total_tries = number_field(record, "total");
    return attempt;
}

/// Adds each game that was solved in the period to `scores`.
void add_up(const Ledger& ledger, const Period& period, GameScores& scores) {
    for (const GuessAttempt* attempt : ledger.all<GuessAttempt>()) {
        if (!period.covers(*attempt)) continue;
        for (const auto& [tries, average_off] : attempt->solved) {
            scores.count_game(describe_range(*attempt), {tries},
                              attempt->may_set_best() ? std::optional(tries) : std::nullopt,
                              average_off);
        }
    }
}

}  // namespace

GuessAttempt::GuessAttempt(const Challenge& challenge)
    : max(challenge.max),
      games(challenge.games),
      seed(challenge.seed),
      first_game(challenge.first_game) {
    if (seed) challenge_id = id_for(describe_challenge(*this, first_game, games));
}

AttemptResult GuessAttempt::current_result() const {
    return total_tries ? AttemptResult{.outcome = "finished", .score = *total_tries}
                       : AttemptResult{};
}

std::string GuessAttempt::result_in_words() const {
    return counted(total_tries.value_or(0), "try", "tries");
}

std::string GuessAttempt::label() const {
    return seed ? describe_challenge(*this, first_game, games) : describe_range(*this);
}

void GuessAttempt::write(nlohmann::ordered_json& record) const {
    record["max"] = max;
    set_field(record, "seed", seed);
    record[games ? "games" : "first_game"] = games.value_or(first_game);
    auto& solved_list = record["solved"] = nlohmann::ordered_json::array();
    for (const Solved& solved_game : solved) {
        solved_list.push_back({{"tries", solved_game.tries}});
        set_field(solved_list.back(), "average_off", solved_game.average_off);
    }
    set_field(record, "total", total_tries);
}

std::vector<std::string> GuessAttempt::revealed_ids() const {
    if (!seed) return {};
    std::vector<std::string> secret_ids;
    for (int offset = 0; offset < games.value_or(1); ++offset) {
        const std::string one_game = describe_challenge(*this, first_game + offset, std::nullopt);
        secret_ids.push_back("secret " + id_for(one_game));
    }
    return secret_ids;
}

std::optional<Rules> rules_last_played(const Ledger& ledger) {
    const auto attempts = ledger.all<GuessAttempt>();
    if (attempts.empty() || !attempts.back()->seed) return {};
    return attempts.back()->games ? Rules::match : Rules::classic;
}

ScoringRules scoring() {
    return {.game = std::string(GuessAttempt::game_name),
            .title = "Guess",
            .noun = "game",
            .counts = {{"tries", "try"}},
            .average = {{"average_off", "off by"}},
            .best_description = "fewest tries",
            .score_description = "tries",
            .read = read_attempt,
            .add_up = add_up};
}

}  // namespace arcade::guess
