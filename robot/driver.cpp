#include "robot/driver.hpp"

#include "logic/base/match.hpp"

namespace arcade::robot {

Packet Packet::of(std::span<const std::uint8_t> bytes) {
    Packet packet;
    packet.size = std::min(bytes.size(), max_size);
    std::copy_n(bytes.begin(), packet.size, packet.data.begin());
    return packet;
}

void Driver::record_sent(const std::optional<Command>& command, const Packet& packet) {
    if (command) update_pose(*command);
    if (listener_)
        listener_(
            {.when = clock_.now(), .packet = packet, .is_to_robot = true, .command = command});
}

void Driver::record_received(const Packet& packet) const {
    if (listener_) listener_({.when = clock_.now(), .packet = packet, .is_to_robot = false});
}

void Driver::update_pose(const Command& command) {
    const bool was_turning = pose_.turn_speed != 0;
    match(
        command, [&](Beak beak) { pose_.beak = beak.colour; },
        [&](Wheels wheels) { pose_.turn_speed = wheels.left; },
        [&](Buzz buzz) {
            pose_.last_note_hz = buzz.hz;
            pose_.last_note_ends_at = clock_.now() + buzz.duration;
        },
        [&](Stop) {
            pose_.beak = colours::off;
            pose_.turn_speed = 0;
            stopped_at_ = clock_.now();
        },
        [&](Idle) { pose_.turn_speed = 0; }, [](Sensor) {});
    if (was_turning && pose_.turn_speed == 0) turn_ended_at_ = clock_.now();
}

}  // namespace arcade::robot
