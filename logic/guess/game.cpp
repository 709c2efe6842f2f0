#include "logic/guess/game.hpp"

#include <algorithm>

namespace arcade::guess {

std::optional<SecretOutOfRange> find_secret_out_of_range(const std::vector<int>& secrets, int max) {
    const Range range{.low = 1, .high = max};
    for (const int secret : secrets) {
        if (!range.contains(secret)) return SecretOutOfRange{.secret = secret, .max = max};
    }
    return {};
}

Game::Game(Settings settings, Random random) : settings_(std::move(settings)), random_(random) {}

Events Game::start() {
    if (settings_.rules == Rules::classic) return {start_next_game()};
    return settings_.games ? choose_match_length(*settings_.games) : Events{};
}

Events Game::answer(int number) {
    switch (question_) {
        case Question::games: return choose_match_length(number);
        case Question::range: return choose_range(number);
        case Question::guess: return make_guess(number);
        case Question::again:
        case Question::none: break;
    }
    return {Refused{}};
}

Events Game::choose_match_length(int games) {
    if (std::ranges::count(match_lengths, games) == 0) return {Refused{}};
    match_length_ = games;
    question_ = Question::range;
    return settings_.range ? choose_range(*settings_.range) : Events{};
}

Events Game::choose_range(int max) {
    if (std::ranges::count(match_ranges, max) == 0) return {Refused{}};
    if (const auto error = find_secret_out_of_range(settings_.secrets, max)) return {*error};
    settings_.max = max;
    return {start_next_game()};
}

Events Game::make_guess(int guess) {
    if (!whole_range().contains(guess)) return {Refused{}};
    const Answer answer = answer_to(guess, current_game_.secret);
    const Tried tried{.game_number = current_game_.number,
                      .guess = guess,
                      .answer = answer,
                      .possible_before = possible_};
    Events events{tried};
    current_game_.guesses.push_back(guess);
    possible_ = tried.possible_after();
    if (answer != Answer::correct) return events;

    finished_games_.push_back(current_game_);
    events.emplace_back(Solved{current_game_});
    if (settings_.rules == Rules::classic) {
        question_ = Question::again;
    } else if (current_game_.number < match_length_) {
        events.emplace_back(start_next_game());
    } else {
        question_ = Question::none;
    }
    return events;
}

Events Game::play_again(bool wants_another) {
    if (question_ != Question::again) return {Refused{}};
    if (wants_another) return {start_next_game()};
    question_ = Question::none;
    return {};
}

Started Game::start_next_game() {
    const std::size_t games_played = finished_games_.size();
    const bool has_fixed_secret = games_played < settings_.secrets.size();
    const int secret =
        has_fixed_secret ? settings_.secrets[games_played] : random_.between(1, settings_.max);
    current_game_ = {.number = static_cast<int>(games_played) + 1, .secret = secret};
    possible_ = whole_range();
    question_ = Question::guess;
    return {.game_number = current_game_.number};
}

}  // namespace arcade::guess
