#include "tui/games/guess/guess_attempt.hpp"

#include <charconv>
#include <cmath>

#include <fmt/format.h>

#include "logic/text.hpp"
#include "tui/games/guess/words.hpp"

namespace arcade::guess {
namespace {

Attempt attempt_in(const Record& record) {
    Attempt attempt{.label = record.note("label"), .took_help = record.note("helped") == "yes"};
    if (const auto total = parse_int(record.note("total"))) attempt.score = *total;
    if (record.attempt.empty()) {
        // Before version 1.1 each game stood alone, and one with fixed secrets had no score.
        attempt = {
            .label = record.kind, .score = record.count("tries"), .took_help = !record.score};
    }
    attempt.long_label = attempt.label;
    if (attempt.score) {
        attempt.outcome = "finished";
        attempt.result = counted(*attempt.score, "try", "tries");
    }
    return attempt;
}

std::optional<double> average_off_in(const Record& record) {
    const std::string text = record.note("average_off");
    double number = -1;
    std::from_chars(text.data(), text.data() + text.size(), number);
    if (number >= 0 && std::isfinite(number)) return number;
    return {};
}

}  // namespace

std::string GuessAttempt::label() const {
    if (games) return fmt::format("{} games, 1 to {}, seed {}", *games, max, seed);
    return fmt::format("Game {}, 1 to {}, seed {}", first_game, max, seed);
}

Record to_record(const GuessAttempt& attempt, const std::optional<Round>& solved) {
    const std::string label = attempt.label();
    Record record{.game = "guess",
                  .kind = "1 to " + std::to_string(attempt.max),
                  .id = id_for(label),
                  .notes = {{"label", label}},
                  .adds_to_totals = solved.has_value(),
                  .attempt = attempt.key};
    if (attempt.games) record.notes["games"] = std::to_string(*attempt.games);
    if (attempt.has_fixed_secrets) record.notes["helped"] = "yes";
    if (attempt.is_finished) record.notes["total"] = std::to_string(attempt.tries);
    if (!solved) return record;
    record.counts["tries"] = solved->tries();
    record.notes["average_off"] = words::average_off(*solved);
    if (!attempt.has_fixed_secrets) record.score = solved->tries();
    return record;
}

void GuessProgress::add(const Record& record) {
    if (!record.attempt.empty())
        latest_rules_ = record.note("games").empty() ? Rules::classic : Rules::match;
}

Scoring scoring() {
    return {.game = "guess",
            .title = "Guess",
            .noun = "game",
            .counts = {{"tries", "try"}},
            .best = "fewest tries",
            .average = {{"average_off", "off by", average_off_in}},
            .attempt_in = attempt_in,
            .is_compared = true,
            .make_progress = [] { return std::make_shared<GuessProgress>(); }};
}

}  // namespace arcade::guess
