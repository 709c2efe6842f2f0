// The original Finch's USB protocol: how commands become bytes, and how to read the replies.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "robot/commands.hpp"
#include "robot/readings.hpp"

namespace arcade::robot {

/// The USB vendor ID of the original Finch's makers.
constexpr std::uint16_t vendor_id = 0x2354;
/// The USB product ID of the original Finch.
constexpr std::uint16_t product_id = 0x1111;

/// The 8 bytes of one command or reply, which USB calls a HID report. No report ID comes first.
using Report = std::array<std::uint8_t, 8>;

/// A number that the computer puts in each command, and the robot copies into its reply. It shows
/// which command a reply belongs to.
using Tag = std::uint8_t;
/// The index, in both a command and a reply, of the tag: the byte that matches one to the other.
constexpr std::size_t tag_byte = 7;

/// Returns the bytes that send `command` to the robot. They include `tag`, a number that the robot
/// copies into its reply.
Report encode(const Command& command, Tag tag);
/// Returns the command that `report` encodes, or nullopt if its first byte is not a known command.
std::optional<Command> decode(const Report& report);

/// Returns the temperature in degrees Celsius, from the reply to Sensor::temperature.
double decode_celsius(const Report& reply);
/// Returns the brightness on each side, from 0 (dark) to 255, from the reply to Sensor::light.
LeftRight<int> decode_light(const Report& reply);
/// Returns true for each side that has something close in front, from the reply to
/// Sensor::obstacles.
LeftRight<bool> decode_obstacles(const Report& reply);
/// Returns the accelerometer's reading, from the reply to Sensor::acceleration. Each axis is in
/// units of g (the Earth's gravity), from -1.5 to just under 1.5.
Acceleration decode_acceleration(const Report& reply);

}  // namespace arcade::robot
