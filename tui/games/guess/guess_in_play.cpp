#include "tui/games/guess/guess_in_play.hpp"

namespace arcade::guess {
namespace {

/// Makes the Finch perform the routine for the answer to a guess.
void react(robot::Finch& finch, Answer answer) {
    switch (answer) {
        case Answer::higher: return finch.perform(robot::GameEvent::higher, colours::amber);
        case Answer::lower: return finch.perform(robot::GameEvent::lower, colours::blue);
        case Answer::correct: return finch.perform(robot::GameEvent::cheers, colours::green);
    }
}

}  // namespace

Events GuessInPlay::answer(int number) {
    Events events = game_.answer(number);
    for (const Event& event : events) {
        if (const auto* tried = std::get_if<Tried>(&event)) {
            session_.seeds("guess").mark_played(seed_);
            if (!attempt_) begin_attempt(tried->game_number);
            react(session_.finch(), tried->answer);
        } else if (const auto* solved = std::get_if<Solved>(&event)) {
            record_solved_game(solved->played);
        }
    }
    return events;
}

void GuessInPlay::begin_attempt(int game_number) {
    const Settings& settings = game_.settings();
    GuessAttempt::Challenge challenge{
        .max = settings.max, .seed = seed_, .first_game = game_number};
    if (settings.rules == Rules::match) challenge.games = game_.match_length();
    GuessAttempt& attempt = attempt_.emplace(challenge);
    // Whoever fixed the secrets with --secrets may know them.
    attempt.took_help = !settings.secrets.empty();
    session_.record(attempt);
}

void GuessInPlay::record_solved_game(const SingleGame& solved) {
    GuessAttempt& attempt = attempt_.value();
    attempt.solved.push_back({.tries = solved.tries(), .average_off = solved.average_off()});
    const bool is_last_game = std::ssize(attempt.solved) == attempt.games.value_or(1);
    if (is_last_game) {
        attempt.total_tries = 0;
        for (const GuessAttempt::Solved& game : attempt.solved) *attempt.total_tries += game.tries;
    }
    session_.record(attempt);
    if (attempt.total_tries) attempt_.reset();
}

}  // namespace arcade::guess
