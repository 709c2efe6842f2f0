#include "robot/sim/simulator.hpp"

#include <utility>

namespace arcade::robot {
namespace {

// The simulated robot's replies to sensor reads, in the original Finch's protocol.
constexpr Report room_temperature_reply{120};  // About 22 degrees Celsius.
constexpr Report room_light_reply{120, 118};
constexpr Report no_obstacles_reply{0, 0};
constexpr Report upright_reply{153, 0, 0, 21};       // About 1 g along z.
constexpr Report on_left_wing_reply{153, 0, 21, 0};  // About 1 g along y.

class SimulatedTransport : public Transport {
public:
    explicit SimulatedTransport(Simulator& simulator) : simulator_(simulator) {}

    void send(const Report& report) override { simulator_.send(report); }
    std::optional<Report> receive(Duration timeout) override { return simulator_.receive(timeout); }
    Duration settling_time() const override { return simulator_.settling_time(); }

private:
    Simulator& simulator_;
};

class SimulatedDevice : public Device {
public:
    explicit SimulatedDevice(Simulator& simulator) : simulator_(simulator) {}

    std::string label() const override { return Simulator::device_label; }
    std::unique_ptr<Driver> open(Clock& clock, Listener listener) override {
        return std::make_unique<OriginalDriver>(simulator_.open_transport(), clock,
                                                std::move(listener));
    }

private:
    Simulator& simulator_;
};

}  // namespace

Devices Simulator::finches() {
    if (faults_.is_unplugged) {
        device_.reset();
        return {};
    }
    if (!device_) device_ = std::make_shared<SimulatedDevice>(*this);
    return {device_};
}

void Simulator::apply(SimulatorEvent event) {
    switch (event) {
        case SimulatorEvent::tilt: faults_.is_tilted = true; break;
        case SimulatorEvent::set_upright: faults_.is_tilted = false; break;
        case SimulatorEvent::unplug:
            faults_.is_unplugged = true;
            faults_.is_hung = false;  // The robot has lost its power, so it will restart.
            break;
        case SimulatorEvent::plug: faults_.is_unplugged = false; break;
        case SimulatorEvent::hang: faults_.is_hung = true; break;
        case SimulatorEvent::recover: faults_.is_hung = false; break;
    }
}

std::unique_ptr<Transport> Simulator::open_transport() {
    return std::make_unique<SimulatedTransport>(*this);
}

void Simulator::send(const Report& report) {
    if (faults_.is_unplugged) throw RobotError(Problem::none_found);
    const auto command = decode(report);
    if (faults_.is_hung || !command) return;

    const auto* sensor = std::get_if<Sensor>(&*command);
    Report reply = sensor ? sensor_reply(*sensor) : Report{};
    reply[tag_byte] = report[tag_byte];
    unread_reply_ = reply;
}

std::optional<Report> Simulator::receive(Duration timeout) {
    if (faults_.is_unplugged) throw RobotError(Problem::none_found);
    if (!unread_reply_) clock_.sleep_until(clock_.now() + timeout);
    return std::exchange(unread_reply_, {});
}

Report Simulator::sensor_reply(Sensor sensor) const {
    switch (sensor) {
        case Sensor::temperature: return room_temperature_reply;
        case Sensor::light: return room_light_reply;
        case Sensor::obstacles: return no_obstacles_reply;
        case Sensor::acceleration: break;
    }
    return faults_.is_tilted ? on_left_wing_reply : upright_reply;
}

}  // namespace arcade::robot
