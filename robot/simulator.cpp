#include "robot/simulator.hpp"

#include <utility>

#include "robot/problem.hpp"

namespace arcade::robot {

void Simulator::send(const Report& report) {
    if (script.unplugged) throw RobotError(Problem::none_found);
    const auto command = decode(report);
    if (script.hung || !command) return;
    if (record) record(*command);

    const auto* sensor = std::get_if<Sensor>(&*command);
    if (!sensor && script.terse) return;
    reply_ = sensor ? sense(*sensor) : Report{};
    (*reply_)[tag_byte] = report[tag_byte];
    ready_ = clock_.now() + script.latency;
}

std::optional<Report> Simulator::receive(Duration timeout) {
    if (script.unplugged) throw RobotError(Problem::none_found);
    if (script.stale) return std::exchange(script.stale, {});
    const Time limit = clock_.now() + timeout;
    const bool in_time = reply_ && ready_ <= limit;
    clock_.sleep_until(in_time ? ready_ : limit);
    return in_time ? std::exchange(reply_, {}) : std::nullopt;
}

Report Simulator::sense(Sensor sensor) const {
    switch (sensor) {
        case Sensor::temperature: return script.temperature;
        case Sensor::light: return script.light;
        case Sensor::obstacles: return script.obstacles;
        case Sensor::acceleration: break;
    }
    return script.acceleration;
}

}  // namespace arcade::robot
