#include "robot/finch2/scan.hpp"

#include <utility>

#include "robot/problem.hpp"

namespace arcade::robot::finch2 {

void pause_between_polls(const Wait& wait) {
    const RealClock clock;
    constexpr pollfd no_file{.fd = -1};
    const Time end = clock.now() + 100ms;
    while (clock.now() < end) wait(no_file, end);
}

std::vector<BluezObject> Scan::in_range() {
    std::vector<BluezObject> objects = bluez_.objects();
    powered_adapters_.clear();
    for (const BluezObject& object : objects) {
        if (object.is_powered) powered_adapters_.insert(object.path);
    }
    if (powered_adapters_.empty()) {
        const bool has_adapter = std::ranges::any_of(objects, &BluezObject::is_adapter);
        throw RobotError(has_adapter ? Problem::adapter_off : Problem::no_adapter);
    }
    // A robot that is connected to this computer stops advertising, so it has no signal strength.
    std::erase_if(objects, [](const BluezObject& object) {
        const bool is_in_range = object.signal_strength || object.is_connected;
        return !object.has_finch_service || !is_in_range;
    });
    return objects;
}

void Scan::listen() {
    for (const std::string& adapter : powered_adapters_) {
        try {
            if (!scanning_adapters_.contains(adapter)) bluez_.start_scan(adapter);
            scanning_adapters_.insert(adapter);
        } catch (const RobotError& error) {
            // An adapter that refuses may only be busy, and it is asked again next time.
            if (error.problem != Problem::not_answering) throw;
        }
    }
    pause_between_polls(wait_);
}

void Scan::require_scanning_adapter() const {
    if (scanning_adapters_.empty()) throw RobotError(Problem::adapter_stuck);
}

void Scan::stop() {
    const std::set<std::string> adapters = std::exchange(scanning_adapters_, {});
    for (const std::string& adapter : adapters) bluez_.stop_scan(adapter);
}

}  // namespace arcade::robot::finch2
