#include "tui/headless/narration.hpp"

#include <nlohmann/json.hpp>

#include "logic/base/text.hpp"

namespace arcade::headless {
namespace {

using robot::GameEvent;

/// The words that describe one of the robot's acts.
struct EventWords {
    const char* name;    ///< The act's name in JSON events.
    std::string motion;  ///< What the robot does, to follow "It". Empty if the act has no motion.
    std::string tune;    ///< What the robot plays, to follow "plays".
};

EventWords words_for(GameEvent game_event) {
    switch (game_event) {
        case GameEvent::wins: return {"wins", "swings from side to side", "a rising tune"};
        case GameEvent::loses: return {"loses", "turns slowly away and back", "a falling tune"};
        case GameEvent::ties: return {"ties", "gives a little shake", "two equal notes"};
        case GameEvent::wins_again:
            return {"wins_again", "whirls through a victory dance",
                    "a tune that climbs two octaves"};
        case GameEvent::loses_again:
            return {"loses_again", "droops away and slinks back", "a long, sinking tune"};
        case GameEvent::higher: return {"higher", "glances to the right", "two notes going up"};
        case GameEvent::lower: return {"lower", "glances to the left", "two notes going down"};
        case GameEvent::cheers: return {"cheers", "dances on the spot", "a fanfare"};
        case GameEvent::nods: return {"nods", "shrugs", "three doubtful notes"};
        case GameEvent::groans: return {"groans", "turns its back for a moment", "a groan"};
        case GameEvent::finale: return {"finale", "shimmies", "Shave and a Haircut"};
        case GameEvent::countdown:
        case GameEvent::drum_roll: return {"countdown", "", "a countdown"};
        case GameEvent::match_point: return {"match_point", "", "an alarm for match point"};
        case GameEvent::signature: return {"signature", "", "its signature tune"};
        case GameEvent::beak_test:
        case GameEvent::buzzer_test:
        case GameEvent::wheels_test: break;
    }
    return {"test", "turns right and back", "three rising notes"};
}

/// Returns sentences that describe a routine: the beak's colour, and any motion and tune.
std::string describe(const robot::Performance& performance, const std::string& narrated_name) {
    const EventWords words = words_for(performance.game_event);
    std::string beak = capitalised(narrated_name) + "'s beak turns " + name(performance.beak) + '.';
    if (performance.moved && performance.sounded)
        return beak + " It " + words.motion + ", to " + words.tune + '.';
    if (performance.moved) return beak + " It " + words.motion + ", in silence.";
    if (performance.sounded) return beak + " It keeps still, and plays " + words.tune + '.';
    return beak;
}

/// Returns sentences that say whether the robot is ready, or what is wrong with it.
std::string describe(const robot::Status& status, Wording wording) {
    if (!status.problem) {
        if (status.is_upright) return "The Finch is ready.";
        return wording == Wording::released ? "The Finch is not level, so it will keep still."
                                            : "The Finch is tilted, so it will keep still.";
    }
    const bool is_missing = status.problem == robot::Problem::none_found && !status.was_found;
    if (is_missing) return "No Finch is plugged in. The game goes on.";
    const char* verb = "is ";
    if (status.problem == robot::Problem::no_permission) verb = "cannot be opened: ";
    if (status.problem >= robot::Problem::adapter_stuck) verb = "cannot be reached: ";
    return std::string("The Finch ") + verb + short_description(*status.problem) +
           ". The game goes on.";
}

}  // namespace

nlohmann::ordered_json finch_event(const robot::Performance& performance,
                                   robot::RobotKind robot_kind, const std::string& narrated_name) {
    const auto [red, green, blue] = performance.beak;
    return {{"event", "finch"},
            {"act", words_for(performance.game_event).name},
            {"beak", {red, green, blue}},
            {"moves", performance.moved},
            {"sounds", performance.sounded},
            {"text", describe(performance, narrated_name)},
            {"simulated", robot_kind == robot::RobotKind::simulated}};
}

std::string finch_introduction(const robot::Status& status, const std::string& narrated_name) {
    if (status.robot_kind == robot::RobotKind::simulated)
        return capitalised(narrated_name) + " is simulated: no real robot moves.";
    return capitalised(narrated_name) + " is the real robot, " +
           (status.finch_name.empty() ? "on USB" : status.finch_name) + '.';
}

std::string robot_state(const robot::Status& status) {
    if (status.problem) return name(*status.problem);
    return status.is_upright ? "ready" : "not_level";
}

nlohmann::ordered_json robot_event(const robot::Status& status, Wording wording) {
    return {
        {"event", "robot"}, {"state", robot_state(status)}, {"text", describe(status, wording)}};
}

}  // namespace arcade::headless
