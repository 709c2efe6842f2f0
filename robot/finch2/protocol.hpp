// The Finch 2.0's Bluetooth protocol: the names that robots advertise, the bytes of each command,
// and how to read the sensor reports that a robot sends about 30 times a second.
#pragma once

#include <string>
#include <string_view>

#include "robot/driver.hpp"

namespace arcade::robot::finch2 {

/// The ID of the Bluetooth (GATT) service that every Finch 2.0 offers.
constexpr const char* service_uuid = "6e400001-b5a3-f393-e0a9-e50e24dcca9e";
/// The ID of the Bluetooth characteristic (a data channel) to which the program writes commands.
constexpr const char* commands_uuid = "6e400002-b5a3-f393-e0a9-e50e24dcca9e";
/// The ID of the Bluetooth characteristic (a data channel) on which the robot sends its reports.
constexpr const char* reports_uuid = "6e400003-b5a3-f393-e0a9-e50e24dcca9e";

/// Returns `text` in upper case if it is the name of a Finch 2.0, and nullopt otherwise. A name is
/// FN and five hex digits, such as "FN1A2B3", in any letter case.
std::optional<std::string> finch_name(std::string_view text);
/// Converts the Bluetooth name of a micro:bit (the computer inside a Finch 2.0), such as "MB1A2B3",
/// to that of its Finch, "FN1A2B3". Returns nullopt for any other text. A micro:bit uses the MB
/// name until it detects its Finch.
std::optional<std::string> finch_name_for_microbit(std::string_view text);

/// The version of the micro:bit, the small computer in the robot's tail. The two versions lay out
/// their sensor reports differently.
enum class Microbit { v1, v2 };

/// The length of the shortest note that the robot plays. Its firmware ignores a shorter one.
constexpr Milliseconds shortest_tone = 11ms;

/// The bytes of one command to a Finch 2.0. Only the static functions can make a command.
///
/// Every command that starts a wheel also says how far the wheel may turn. This stops the robot
/// even if the program is killed. Without that limit the wheels could run on, because Linux's
/// Bluetooth service (BlueZ) keeps the connection open.
class EncodedCommand {
public:
    /// Returns a command that lights the beak and the tail in `colour`, and plays `tone`. A tone of
    /// 0 Hz leaves the buzzer as it is.
    static EncodedCommand lights(Colour colour, Buzz tone = {});
    /// Returns a command that shows `icon` on the 5x5 display.
    static EncodedCommand display(Icon icon);
    /// Returns a command that rotates the robot on the spot for about `length`. The robot then
    /// stops by itself. `speed` runs from -255 (fastest anticlockwise) to 255 (fastest clockwise),
    /// and 0 stops the wheels. One command rotates the robot by at most half a circle.
    static EncodedCommand turn(int speed, Duration length);
    /// Returns a command that stops both wheels.
    static EncodedCommand stop_wheels();
    /// Returns a command that turns off the wheels, the lights, the display and the buzzer.
    static EncodedCommand stop_all();
    /// Returns a command that asks for the robot's version. decode_version() reads the reply.
    static EncodedCommand ask_version();
    /// Returns a command that starts the stream of sensor reports, in the layout for `microbit`.
    /// Send it only once for each connection, because a second one doubles the reports.
    static EncodedCommand start_reports(Microbit microbit);

    /// Returns the bytes to send to the robot.
    const Packet& packet() const { return packet_; }

private:
    /// Makes a command whose first bytes are `bytes`, keeping only the low byte of each value.
    /// append() can add more bytes afterwards.
    EncodedCommand(std::initializer_list<int> bytes) { append(bytes); }
    /// Appends the low byte of each value to the command.
    void append(std::initializer_list<int> bytes);
    /// Appends the lowest `byte_count` bytes of `number` to the command, highest byte first.
    void append_big_endian(int number, int byte_count);

    Packet packet_;  ///< The bytes to send to the robot.
};

/// Returns the micro:bit's version from the robot's reply to ask_version(). Returns nullopt if
/// `packet` is not such a reply.
std::optional<Microbit> decode_version(const Packet& packet);

/// The contents of one of the reports that the robot sends about 30 times a second.
struct SensorReport {
    Readings readings;  ///< The readings of the light, distance, tilt and other sensors.
    Odometer odometer;  ///< How far the robot has turned, and whether it is still turning.
};

/// Returns the sensor readings in `packet`, using the layout for `microbit`. Returns nullopt if the
/// packet is not a sensor report.
std::optional<SensorReport> decode_report(const Packet& packet, Microbit microbit);

}  // namespace arcade::robot::finch2
