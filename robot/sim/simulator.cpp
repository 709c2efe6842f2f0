#include "robot/sim/simulator.hpp"

#include <utility>

namespace arcade::robot {
namespace {

class SimulatedTransport : public Transport {
public:
    explicit SimulatedTransport(Simulator& finch) : finch_(finch) {}

    void send(const Report& report) override { finch_.send(report); }
    std::optional<Report> receive(Duration timeout) override { return finch_.receive(timeout); }

private:
    Simulator& finch_;
};

class SimulatedDevice : public Device {
public:
    explicit SimulatedDevice(Simulator& finch) : finch_(finch) {}

    std::string place() const override { return Simulator::place; }
    std::unique_ptr<Driver> open(Clock& clock, Listener listener) override {
        if (finch_.script.refusal) throw RobotError(*finch_.script.refusal);
        return std::make_unique<OriginalDriver>(finch_.transport(), clock, std::move(listener));
    }

private:
    Simulator& finch_;
};

}  // namespace

Devices Simulator::finches() {
    if (script.unplugged) {
        device_.reset();
        return {};
    }
    if (!device_) device_ = std::make_shared<SimulatedDevice>(*this);
    return {device_};
}

void Simulator::undergo(Mishap mishap) {
    switch (mishap) {
        case Mishap::tilt: script.acceleration = {153, 0, 21, 0}; break;  // On its left wing.
        case Mishap::level: script.acceleration = Script{}.acceleration; break;
        case Mishap::unplug:
            script.unplugged = true;
            script.hung = false;  // It has lost its power, and will start afresh.
            break;
        case Mishap::plug: script.unplugged = false; break;
        case Mishap::hang: script.hung = true; break;
        case Mishap::recover: script.hung = false; break;
    }
}

std::unique_ptr<Transport> Simulator::transport() {
    return std::make_unique<SimulatedTransport>(*this);
}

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
