#include "logic/guess/game.hpp"

#include <algorithm>

namespace arcade::guess {

std::optional<SecretOutside> check_secrets(const std::vector<int>& secrets, int max) {
    for (const int secret : secrets) {
        if (!Range{1, max}.contains(secret)) return SecretOutside{secret, max};
    }
    return {};
}

Game::Game(Settings settings, Random random) : settings_(std::move(settings)), random_(random) {}

Events Game::start() {
    if (settings_.rules == Rules::classic) return {next_round()};
    return settings_.games ? choose_length(*settings_.games) : Events{};
}

Events Game::answer(int number) {
    switch (question_) {
        case Question::games: return choose_length(number);
        case Question::range: return choose_range(number);
        case Question::guess: return try_number(number);
        case Question::again:
        case Question::none: break;
    }
    return {Refused{}};
}

Events Game::choose_length(int games) {
    if (std::ranges::count(match_lengths, games) == 0) return {Refused{}};
    length_ = games;
    question_ = Question::range;
    return settings_.range ? choose_range(*settings_.range) : Events{};
}

Events Game::choose_range(int max) {
    if (std::ranges::count(match_ranges, max) == 0) return {Refused{}};
    if (const auto outside = check_secrets(settings_.secrets, max)) return {*outside};
    settings_.max = max;
    return {next_round()};
}

Events Game::try_number(int guess) {
    if (!whole_range().contains(guess)) return {Refused{}};
    const Answer answer = answer_to(guess, round_.secret);
    const Tried tried{round_.number, guess, answer, possible_};
    Events events{tried};
    round_.guesses.push_back(guess);
    possible_ = tried.left();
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

Events Game::play_again(bool yes) {
    if (question_ != Question::again) return {Refused{}};
    if (yes) return {next_round()};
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
