#include "robot/driver.hpp"

#include "logic/base/match.hpp"

namespace arcade::robot {

Packet Packet::of(std::span<const std::uint8_t> bytes) {
    Packet packet;
    packet.size = std::min(bytes.size(), packet.data.size());
    std::copy_n(bytes.begin(), packet.size, packet.data.begin());
    return packet;
}

void Driver::note_sent(const std::optional<Command>& command, const Packet& packet) {
    if (command) {
        match(
            *command, [&](Beak beak) { pose_.beak = beak.colour; },
            [&](Wheels wheels) { pose_.turn = wheels.left; },
            [&](Buzz buzz) {
                pose_.hz = buzz.hz;
                pose_.silent_at = clock_.now() + buzz.duration;
            },
            [&](Stop) {
                pose_ = {.hz = pose_.hz, .silent_at = pose_.silent_at};
                stopped_at_ = clock_.now();
            },
            [&](Idle) { pose_.turn = 0; }, [](Sensor) {});
    }
    if (listener_) listener_({clock_.now(), packet, true, command});
}

void Driver::note_received(const Packet& packet) const {
    if (listener_) listener_({clock_.now(), packet, false});
}

}  // namespace arcade::robot
