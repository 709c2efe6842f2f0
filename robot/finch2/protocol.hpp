// The Finch 2.0's name, its commands and its reports, and their bytes on the air.
#pragma once

#include <string>
#include <string_view>

#include "robot/driver.hpp"

namespace arcade::robot::finch2 {

// The robot's GATT service, what we write to, and what it notifies us from.
constexpr const char* service_uuid = "6e400001-b5a3-f393-e0a9-e50e24dcca9e";
constexpr const char* orders_uuid = "6e400002-b5a3-f393-e0a9-e50e24dcca9e";
constexpr const char* reports_uuid = "6e400003-b5a3-f393-e0a9-e50e24dcca9e";

/// "FN1A2B3" for that in any letter case. Nothing, unless it is FN and five hex digits.
std::optional<std::string> finch_name(std::string_view text);
/// "FN1A2B3" for "MB1A2B3", as a micro:bit calls itself until it finds its Finch.
std::optional<std::string> missing_finch_name(std::string_view text);

/// The generation of the micro:bit in the robot's tail. Their reports differ.
enum class Microbit { v1, v2 };

/// The firmware ignores a shorter tone.
constexpr Milliseconds shortest_tone = 11ms;

/// One command. The functions here are the only way to make one, and none of them can start a wheel
/// without also telling it where to stop. That matters, as the robot has no watchdog, and BlueZ
/// keeps the link up if we are killed.
class Order {
public:
    /// The beak and the tail. A tone of 0 Hz leaves the buzzer as it is.
    static Order lights(Colour colour, Buzz tone = {});
    static Order display(Icon icon);
    /// A counted turn on the spot, of half a circle at most. The robot ends it by itself.
    static Order turn(int speed, Duration length);
    static Order stop_wheels();
    /// Wheels, lights, display and buzzer.
    static Order stop_all();
    static Order ask_version();
    /// Send it once for each connection: a second one doubles the reports.
    static Order start_reports(Microbit microbit);

    const Packet& packet() const { return packet_; }

private:
    Order(std::initializer_list<int> bytes) { add(bytes); }
    void add(std::initializer_list<int> bytes);

    Packet packet_;
};

/// Nothing, if the packet is not the answer to ask_version().
std::optional<Microbit> read_version(const Packet& packet);

struct SensorReport {
    Readings readings;
    Odometer odometer;
};
/// Nothing, if the packet is not a report.
std::optional<SensorReport> read_report(const Packet& packet, Microbit microbit);

}  // namespace arcade::robot::finch2
