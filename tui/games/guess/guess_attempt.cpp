#include "tui/games/guess/guess_attempt.hpp"

#include <fmt/format.h>

#include "logic/base/text.hpp"
#include "tui/storage/ledger/fields.hpp"

namespace arcade::guess {
namespace {

std::string range_of(const GuessAttempt& attempt) {
    return "1 to " + std::to_string(attempt.max);
}

/// Scripts have seen ids that are made of these very words, so they must never change.
std::string describe(const GuessAttempt& attempt, int game, std::optional<int> games) {
    return fmt::format("{}, {}, seed {}",
                       games ? fmt::format("{} games", *games) : fmt::format("Game {}", game),
                       range_of(attempt), attempt.seed.value());
}

std::unique_ptr<Attempt> read_attempt(const nlohmann::json& line) {
    auto attempt = std::make_unique<GuessAttempt>(
        GuessAttempt::Challenge{.max = number_field(line, "max").value(),
                                .games = number_field(line, "games", 1, match_lengths.back()),
                                .seed = field<std::uint64_t>(line, "seed"),
                                .first_game = number_field(line, "first_game", 1).value_or(1)});
    for (const nlohmann::json& game : line.at("solved"))
        attempt->solved.push_back(
            {number_field(game, "tries").value(), field<double>(game, "average_off")});
    attempt->total = number_field(line, "total");
    return attempt;
}

void add_up(const Ledger& ledger, const Period& period, GameScores& scores) {
    for (const GuessAttempt* attempt : ledger.all<GuessAttempt>()) {
        if (!period.covers(*attempt)) continue;
        for (const auto& [tries, average_off] : attempt->solved) {
            scores.count(range_of(*attempt), {tries},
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
    if (seed) challenge_id = id_for(describe(*this, first_game, games));
}

Standing GuessAttempt::standing() const {
    return total ? Standing{"finished", *total} : Standing{};
}

std::string GuessAttempt::result_in_words() const {
    return counted(total.value_or(0), "try", "tries");
}

std::string GuessAttempt::label() const {
    return seed ? describe(*this, first_game, games) : range_of(*this);
}

void GuessAttempt::write(nlohmann::ordered_json& line) const {
    line["max"] = max;
    set_field(line, "seed", seed);
    line[games ? "games" : "first_game"] = games.value_or(first_game);
    auto& list = line["solved"] = nlohmann::ordered_json::array();
    for (const Solved& one : solved) {
        list.push_back({{"tries", one.tries}});
        set_field(list.back(), "average_off", one.average_off);
    }
    set_field(line, "total", total);
}

std::vector<std::string> GuessAttempt::revealed_ids() const {
    std::vector<std::string> secrets;
    for (int later = 0; seed && later < games.value_or(1); ++later)
        secrets.push_back("secret " + id_for(describe(*this, first_game + later, {})));
    return secrets;
}

std::optional<Rules> rules_last_played(const Ledger& ledger) {
    const auto attempts = ledger.all<GuessAttempt>();
    if (attempts.empty() || !attempts.back()->seed) return {};
    return attempts.back()->games ? Rules::match : Rules::classic;
}

Scoring scoring() {
    return {.game = std::string(GuessAttempt::game_name),
            .title = "Guess",
            .noun = "game",
            .counts = {{"tries", "try"}},
            .average = {{"average_off", "off by"}},
            .best = "fewest tries",
            .score = "tries",
            .read = read_attempt,
            .add_up = add_up};
}

}  // namespace arcade::guess
