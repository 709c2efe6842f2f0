#include "robot/original/driver.hpp"

#include "robot/original/timed_motion.hpp"
#include "robot/problem.hpp"

namespace arcade::robot {
namespace {

/// The longest that the driver waits for a reply.
constexpr Duration reply_timeout = 250ms;
/// The longest that the driver waits for each reply while parking, so that exiting stays quick.
constexpr Duration parking_timeout = 60ms;
/// About how long the robot takes to carry out a command. If it sends no reply, the driver waits at
/// least this long before the next command.
constexpr Duration command_time = 8ms;

}  // namespace

OriginalDriver::OriginalDriver(std::unique_ptr<Transport> transport, Clock& clock,
                               Listener listener)
    : Driver(clock, std::move(listener)), transport_(std::move(transport)) {}

void OriginalDriver::greet() {
    // A reply left by an earlier program may have the same tag as our first command, or take the
    // place of its answer. So the first reply is thrown away, and the sensor is read again.
    send(Sensor::temperature);
    await_reply(reply_timeout);
    read(Sensor::temperature);
    // No document promises that the robot replies to other commands, so find out whether it does.
    send(Stop{});
    const Duration timeout = std::min(2 * reply_time_ + parking_timeout, reply_timeout);
    replies_to_all_commands_ = await_reply(timeout).has_value();
}

void OriginalDriver::turn(int speed, Duration /*length*/) {
    if (speed == pose().turn_speed) return;
    // A robot that has hung keeps its old speed, so we need to know that this command arrived.
    const bool has_replied = send_and_wait(Wheels{.left = speed, .right = -speed}, reply_timeout);
    if (has_replied) {
        has_replied_to_wheels_ = true;
    } else if (has_replied_to_wheels_) {
        throw RobotError(Problem::not_answering);
    } else {
        ping();
    }
}

std::unique_ptr<Motion> OriginalDriver::make_motion() const {
    return make_timed_motion();
}

Posture OriginalDriver::read_posture() {
    const bool is_settling =
        turn_ended_at() && clock_.now() < *turn_ended_at() + transport_->settling_time();
    // The sensor is read even in a turn, because the reply shows that the robot is still there.
    const Acceleration tilt = decode_acceleration(read(Sensor::acceleration));
    if (pose().turn_speed != 0 || is_settling) return Posture::moving;
    return tilt.is_upright() ? Posture::upright : Posture::tilted;
}

Readings OriginalDriver::read_sensors() {
    return {.celsius = decode_celsius(read(Sensor::temperature)),
            .light = decode_light(read(Sensor::light)),
            .obstacles = decode_obstacles(read(Sensor::obstacles)),
            .tilt = decode_acceleration(read(Sensor::acceleration))};
}

void OriginalDriver::execute(const Command& command) {
    send_and_wait(command, reply_timeout);
}

Report OriginalDriver::read(Sensor sensor) {
    const Time asked_at = clock_.now();
    send(sensor);
    const auto reply = await_reply(reply_timeout);
    if (!reply) throw RobotError(Problem::not_answering);
    reply_time_ = clock_.now() - asked_at;
    return *reply;
}

void OriginalDriver::park() noexcept {
    for (const Command& command : std::array<Command, 3>{Stop{}, Buzz{}, Idle{}}) {
        try {
            send_and_wait(command, parking_timeout);
        } catch (...) {
            continue;  // Whatever went wrong, the next command may still get through.
        }
    }
}

bool OriginalDriver::send_and_wait(const Command& command, Duration timeout) {
    send(command);
    if (replies_to_all_commands_) return await_reply(timeout).has_value();
    clock_.sleep_until(clock_.now() + std::clamp(reply_time_, command_time, timeout));
    return false;
}

void OriginalDriver::send(const Command& command) {
    ++last_tag_;
    const Report report = encode(command, last_tag_);
    transport_->send(report);
    record_sent(command, Packet::of(report));
}

std::optional<Report> OriginalDriver::await_reply(Duration timeout) {
    const Time limit = clock_.now() + timeout;
    for (Time now = clock_.now(); now < limit; now = clock_.now()) {
        const auto reply = transport_->receive(limit - now);
        if (!reply) continue;
        record_received(Packet::of(*reply));
        if ((*reply)[tag_byte] == last_tag_) return reply;
    }
    return {};
}

}  // namespace arcade::robot
