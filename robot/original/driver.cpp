#include "robot/original/driver.hpp"

#include "robot/problem.hpp"

namespace arcade::robot {
namespace {

constexpr Duration reply_limit = 250ms;
constexpr Duration parking_limit = 60ms;
/// About what a command takes. A robot that does not echo gets at least this long for each.
constexpr Duration command_time = 8ms;

}  // namespace

OriginalDriver::OriginalDriver(std::unique_ptr<Transport> transport, Clock& clock,
                               Listener listener)
    : Driver(clock, std::move(listener)), transport_(std::move(transport)) {}

void OriginalDriver::greet() {
    // A reply left by an earlier program may have the same tag as our first command, or take the
    // place of its answer. So the first reply is thrown away, and the sensor is read again.
    send(Sensor::temperature);
    await_reply(reply_limit);
    read(Sensor::temperature);
    // No document promises that the other commands echo their tag, so find out.
    send(Stop{});
    echoes_ = await_reply(std::min(2 * reply_time_ + parking_limit, reply_limit)).has_value();
}

void OriginalDriver::turn(int speed, Duration /*length*/) {
    if (speed == pose().turn) return;
    // A robot that has hung keeps its old speed, so this order must be known to have arrived.
    if (tell(Wheels{speed, -speed}, reply_limit)) {
        wheels_echo_ = true;
    } else if (wheels_echo_) {
        throw RobotError(Problem::not_answering);
    } else {
        ping();
    }
}

Readings OriginalDriver::read_sensors() {
    return {.celsius = celsius(read(Sensor::temperature)),
            .light = robot::light(read(Sensor::light)),
            .obstacles = obstacles(read(Sensor::obstacles)),
            .tilt = acceleration(read(Sensor::acceleration))};
}

void OriginalDriver::tell(const Command& command) {
    tell(command, reply_limit);
}

Report OriginalDriver::read(Sensor sensor) {
    const Time asked = clock_.now();
    send(sensor);
    const auto reply = await_reply(reply_limit);
    if (!reply) throw RobotError(Problem::not_answering);
    reply_time_ = clock_.now() - asked;
    return *reply;
}

void OriginalDriver::park() noexcept {
    for (const Command& command : std::array<Command, 3>{Stop{}, Buzz{}, Idle{}}) {
        try {
            tell(command, parking_limit);
        } catch (...) {
            continue;  // Whatever went wrong, the next command may still get through.
        }
    }
}

bool OriginalDriver::tell(const Command& command, Duration timeout) {
    send(command);
    if (echoes_) return await_reply(timeout).has_value();
    clock_.sleep_until(clock_.now() + std::clamp(reply_time_, command_time, timeout));
    return false;
}

void OriginalDriver::send(const Command& command) {
    const Report report = encode(command, ++tag_);
    transport_->send(report);
    note_sent(command, Packet::of(report));
}

std::optional<Report> OriginalDriver::await_reply(Duration timeout) {
    const Time limit = clock_.now() + timeout;
    for (Time now = clock_.now(); now < limit; now = clock_.now()) {
        const auto reply = transport_->receive(limit - now);
        if (!reply) continue;
        note_received(Packet::of(*reply));
        if ((*reply)[tag_byte] == tag_) return reply;
    }
    return {};
}

}  // namespace arcade::robot
