#include "robot/finch2/scan.hpp"

#include <utility>

#include "robot/problem.hpp"

namespace arcade::robot::finch2 {

void pause(const Wait& wait) {
    const RealClock clock;
    for (const Time end = clock.now() + 100ms; clock.now() < end;) wait({-1, 0, 0}, end);
}

std::vector<Object> Scan::in_range() {
    std::vector<Object> objects = bluez_.objects();
    powered_.clear();
    for (const Object& object : objects) {
        if (object.is_powered) powered_.insert(object.path);
    }
    if (powered_.empty()) {
        const bool has_adapter = std::ranges::any_of(objects, &Object::is_adapter);
        throw RobotError(has_adapter ? Problem::adapter_off : Problem::no_adapter);
    }
    // A robot that is connected to this computer is silent, but it is there.
    std::erase_if(objects, [](const Object& object) {
        return !object.has_service || !(object.signal || object.is_connected);
    });
    return objects;
}

void Scan::listen() {
    for (const std::string& adapter : powered_) {
        try {
            if (!listening_.contains(adapter)) bluez_.start_scan(adapter);
            listening_.insert(adapter);
        } catch (const RobotError& error) {
            // An adapter that refuses may only be busy, and it is asked again next time.
            if (error.problem != Problem::not_answering) throw;
        }
    }
    pause(wait_);
}

void Scan::require_listener() const {
    if (listening_.empty()) throw RobotError(Problem::adapter_stuck);
}

void Scan::stop() {
    for (const std::string& adapter : std::exchange(listening_, {})) bluez_.stop_scan(adapter);
}

}  // namespace arcade::robot::finch2
