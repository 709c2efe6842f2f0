#include "tui/session/guess_table.hpp"

#include "robot/reactions.hpp"

namespace arcade {

guess::Events GuessTable::answer(std::string_view text) {
    guess::Events events = game_.answer(text);
    for (const guess::Event& event : events) {
        if (const auto* tried = std::get_if<guess::Tried>(&event)) {
            react(session_.finch(), tried->answer);
        } else if (const auto* solved = std::get_if<guess::Solved>(&event)) {
            Record record{.game = "guess",
                          .kind = "1 to " + std::to_string(game_.settings().max),
                          .counts = {{"tries", solved->round.tries()}}};
            if (game_.settings().secrets.empty()) record.score = solved->round.tries();
            session_.record(record);
        }
    }
    return events;
}

}  // namespace arcade
