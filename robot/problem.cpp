#include "robot/problem.hpp"

namespace arcade::robot {
namespace {

/// The two ways in which a problem is written.
struct ProblemWords {
    const char* name;               ///< The name in JSON output.
    const char* short_description;  ///< The description on a status line.
};

ProblemWords words_for(Problem problem) {
    switch (problem) {
        case Problem::none_found: return {"none_found", "unplugged"};
        case Problem::busy: return {"busy", "held by another program"};
        case Problem::no_permission: return {"no_permission", "no permission"};
        case Problem::not_answering: return {"not_answering", "not answering"};
        case Problem::out_of_range: return {"out_of_range", "off or out of range"};
        case Problem::microbit_alone: return {"microbit_alone", "off, or its micro:bit is loose"};
        case Problem::wheels_stuck: return {"wheels_stuck", "wheels do not turn"};
        case Problem::battery_flat: return {"battery_flat", "battery flat"};
        case Problem::adapter_stuck: return {"adapter_stuck", "Bluetooth is stuck"};
        case Problem::adapter_off: return {"adapter_off", "Bluetooth is off"};
        case Problem::no_adapter: return {"no_adapter", "no Bluetooth adapter"};
        case Problem::no_daemon: return {"no_daemon", "no Bluetooth service"};
        case Problem::not_built: break;
    }
    return {"not_built", "built without Bluetooth"};
}

}  // namespace

const char* name(Problem problem) {
    return words_for(problem).name;
}

const char* short_description(Problem problem) {
    return words_for(problem).short_description;
}

}  // namespace arcade::robot
