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
            react(session_.finch(), tried->answer);
        } else if (const auto* solved = std::get_if<Solved>(&event)) {
            Record record{.game = "guess",
                          .kind = "1 to " + std::to_string(game_.settings().max),
                          .counts = {{"tries", solved->round.tries()}}};
            if (game_.settings().secrets.empty()) record.score = solved->round.tries();
            record.notes["average_off"] = words::average_off(solved->round);
            session_.record(record);
        }
    }
    return events;
}

}  // namespace arcade::guess
