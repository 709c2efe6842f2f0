#include "logic/guess/game.hpp"

#include <algorithm>

#include "logic/text.hpp"
#include "logic/unicode.hpp"

namespace arcade::guess {

std::optional<std::string> check_secrets(const std::vector<int>& secrets, int max) {
    for (const int secret : secrets) {
        if (!Range{1, max}.contains(secret)) {
            return "the secret " + std::to_string(secret) + " is outside the range 1 to " +
                   std::to_string(max);
        }
    }
    return {};
}

Game::Game(Settings settings, Random random) : settings_(std::move(settings)), random_(random) {}

Events Game::start() {
    if (settings_.rules == Rules::classic) return {next_round()};
    return {};
}

Events Game::answer(std::string_view text) {
    switch (question_) {
        case Question::games: return choose_length(parse_int(text));
        case Question::range: return choose_range(parse_int(text));
        case Question::guess: return try_number(text);
        case Question::again: return play_again(text);
        case Question::none: break;
    }
    return {Refused{"The games are over."}};
}

Events Game::choose_length(std::optional<int> games) {
    if (std::ranges::count(match_lengths, games.value_or(0)) == 0) {
        return {Refused{"I'm sorry.  We must play between 3 and 5 games."}};
    }
    length_ = *games;
    question_ = Question::range;
    return {};
}

Events Game::choose_range(std::optional<int> max) {
    if (std::ranges::count(match_ranges, max.value_or(0)) == 0) {
        return {Refused{"Acceptable answers are 50, 100, 200 or 500."}};
    }
    if (const auto reason = check_secrets(settings_.secrets, *max)) return {SecretOutside{*reason}};
    settings_.max = *max;
    return {next_round()};
}

Events Game::try_number(std::string_view text) {
    const auto guess = parse_int(text);
    if (!guess || !whole_range().contains(*guess)) {
        return {Refused{quote(text) + " is not a whole number from 1 to " +
                        std::to_string(settings_.max) + "."}};
    }
    const Answer answer = answer_to(*guess, round_.secret);
    Events events{Tried{round_.number, *guess, answer, !possible_.contains(*guess)}};
    round_.guesses.push_back(*guess);
    possible_ = possible_.after(*guess, answer);
    if (answer != Answer::correct) return events;

    finished_.push_back(round_);
    events.emplace_back(Solved{round_});
    if (settings_.rules == Rules::classic) {
        question_ = Question::again;
    } else if (round_.number < length_) {
        events.emplace_back(next_round());
    } else {
        question_ = Question::none;
    }
    return events;
}

Events Game::play_again(std::string_view text) {
    const std::string word = lower(trim(text));
    if (word.starts_with('y')) return {next_round()};
    if (!word.starts_with('n')) return {Refused{"Please answer yes or no."}};
    question_ = Question::none;
    return {};
}

Started Game::next_round() {
    const std::size_t played = finished_.size();
    const bool fixed = played < settings_.secrets.size();
    round_ = {.number = static_cast<int>(played) + 1,
              .secret = fixed ? settings_.secrets[played] : random_.between(1, settings_.max)};
    possible_ = whole_range();
    question_ = Question::guess;
    return {round_.number};
}

}  // namespace arcade::guess
