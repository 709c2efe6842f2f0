#include "tui/games/guess/guess_in_play.hpp"

#include "tui/games/guess/words.hpp"

namespace arcade::guess {
namespace {

void react(robot::Finch& finch, Answer answer) {
    switch (answer) {
        case Answer::higher: return finch.perform(robot::Act::higher, colours::amber);
        case Answer::lower: return finch.perform(robot::Act::lower, colours::blue);
        case Answer::correct: return finch.perform(robot::Act::cheers, colours::green);
    }
}

}  // namespace

Events GuessInPlay::answer(int number) {
    Events events = game_.answer(number);
    for (const Event& event : events) {
        if (const auto* tried = std::get_if<Tried>(&event)) {
            session_.use_seed("guess", seed_);
            if (!attempt_) begin_attempt(tried->game);
            react(session_.finch(), tried->answer);
        } else if (const auto* solved = std::get_if<Solved>(&event)) {
            record(solved->round);
        }
    }
    return events;
}

void GuessInPlay::begin_attempt(int game) {
    const Settings& settings = game_.settings();
    attempt_ = {.key = new_attempt_key(),
                .max = settings.max,
                .seed = seed_,
                .first_game = game,
                .has_fixed_secrets = !settings.secrets.empty()};
    if (settings.rules == Rules::match) attempt_->games = game_.length();
    session_.record(to_record(*attempt_, {}));
}

void GuessInPlay::record(const Round& solved) {
    attempt_->tries += solved.tries();
    attempt_->is_finished = !attempt_->games || solved.number == attempt_->games;
    session_.record(to_record(*attempt_, solved));
    if (attempt_->is_finished) attempt_.reset();
}

}  // namespace arcade::guess
