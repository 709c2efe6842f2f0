#include "robot/finch2/protocol.hpp"

#include <cctype>
#include <cmath>
#include <numbers>

namespace arcade::robot::finch2 {
namespace {

constexpr std::string_view finch_prefix = "FN";
constexpr std::string_view microbit_prefix = "MB";
constexpr std::size_t name_length = 7;

/// The first byte of each command, which says what the command does.
namespace opcode {
constexpr int start_reports = 0x62;
constexpr int lights_and_buzzer = 0xd0;
constexpr int wheels_or_display = 0xd2;
constexpr int ask_version = 0xd4;
constexpr int stop_all = 0xdf;
}  // namespace opcode

// The second byte of a wheels_or_display command, which says what follows.
constexpr int picture_follows = 0x20;
constexpr int wheels_follow = 0x40;

// The second byte of a start_reports command, which chooses the layout of the reports.
constexpr int v1_layout = 0x67;
constexpr int v2_layout = 0x70;

/// The position of each field in a sensor report.
namespace report_offset {
constexpr int distance_high = 0;  ///< Only a V1 micro:bit uses a second byte for the distance.
constexpr int distance_low = 1;
constexpr int left_light = 2;
constexpr int right_light = 3;
constexpr int moving_flag = 4;
constexpr int battery = 6;  ///< A V2 micro:bit also puts the temperature in this byte.
constexpr int left_encoder = 7;
constexpr int right_encoder = 10;
constexpr int acceleration = 13;
}  // namespace report_offset

constexpr std::size_t sensor_report_size = 20;

/// The angle of one tick, the unit in which the robot counts a wheel's travel. 4.335 ticks turn the
/// robot by one degree. No document says how fast the wheels go, so we assume that at full speed
/// they cover one tick each millisecond.
constexpr Angle tick_angle = Angle::turned(full_speed, 1ms);
constexpr int ticks_per_half_circle = 780;
/// The number of bytes that a count of ticks takes in a command.
constexpr int tick_count_size = 3;

/// Converts the size of one of our speeds (up to 255) to the robot's scale (3 to 36), rounding to
/// the nearest step.
int to_motor_speed(int speed) {
    constexpr int min_motor_speed = 3;
    constexpr int max_motor_speed = 36;
    const int rounded = (std::abs(speed) * max_motor_speed + full_speed / 2) / full_speed;
    return std::clamp(rounded, min_motor_speed, max_motor_speed);
}

/// Returns a wheel's count of ticks, which is stored in three bytes of two's complement.
int decode_encoder(std::span<const std::uint8_t> bytes) {
    return static_cast<std::int8_t>(bytes[0]) * 0x10000 + (bytes[1] << 8 | bytes[2]);
}

/// Returns the accelerometer's reading along the axes that the original Finch uses. The bytes use
/// the axes of the micro:bit, which leans by 40 degrees in the robot's tail.
Acceleration decode_tilt(std::span<const std::uint8_t> bytes) {
    constexpr double units_per_g = 64;
    const double x = static_cast<std::int8_t>(bytes[0]) / units_per_g;
    const double y = static_cast<std::int8_t>(bytes[1]) / units_per_g;
    const double z = static_cast<std::int8_t>(bytes[2]) / units_per_g;
    const double lean = 40 * std::numbers::pi / 180;
    const double beak_up = y * std::cos(lean) - z * std::sin(lean);
    const double upside_down = y * std::sin(lean) + z * std::cos(lean);
    // Subtracting from 0 avoids a negative zero, which would be printed as "-0.00".
    return {.x = 0 - beak_up, .y = 0 - x, .z = 0 - upside_down};
}

/// Fills in the distance and the battery's state from a report in the V1 layout.
void decode_v1_fields(std::span<const std::uint8_t> report, Readings& readings) {
    constexpr double cm_per_unit = 0.0919;
    const int distance =
        report[report_offset::distance_high] << 8 | report[report_offset::distance_low];
    readings.distance_cm = std::lround(distance * cm_per_unit);

    constexpr int battery_bias = 320;
    constexpr double volts_per_unit = 0.00937;
    constexpr int flat_below = 40;  // The V2 firmware reports a flat battery below this reading.
    const int battery = report[report_offset::battery];
    readings.battery_volts = (battery + battery_bias) * volts_per_unit;
    readings.is_battery_flat = battery < flat_below;
}

/// Fills in the distance, the battery's state and the temperature from a report in the V2 layout.
void decode_v2_fields(std::span<const std::uint8_t> report, Readings& readings) {
    readings.distance_cm = report[report_offset::distance_low];

    // The low two bits hold the battery's charge, and the other six hold the temperature.
    const int battery_and_temperature = report[report_offset::battery];
    readings.battery_level = battery_and_temperature & 0b11;
    readings.is_battery_flat = readings.battery_level == 0;
    readings.celsius = battery_and_temperature >> 2;
}

Odometer decode_odometer(std::span<const std::uint8_t> report) {
    constexpr int moving_bit = 0x80;
    const int left_ticks = decode_encoder(report.subspan(report_offset::left_encoder));
    const int right_ticks = decode_encoder(report.subspan(report_offset::right_encoder));
    // The wheels go opposite ways in a turn, so half the difference is their average travel.
    return {.heading = tick_angle * (left_ticks - right_ticks) / 2,
            .is_turning = (report[report_offset::moving_flag] & moving_bit) != 0};
}

}  // namespace

std::optional<std::string> finch_name(std::string_view text) {
    std::string name;
    for (const unsigned char letter : text) name += static_cast<char>(std::toupper(letter));
    if (name.size() != name_length || !name.starts_with(finch_prefix)) return {};
    const bool ends_in_hex_digits =
        name.find_first_not_of("0123456789ABCDEF", finch_prefix.size()) == std::string::npos;
    if (!ends_in_hex_digits) return {};
    return name;
}

std::optional<std::string> finch_name_for_microbit(std::string_view text) {
    if (!text.starts_with(microbit_prefix)) return {};
    const std::string digits(text.substr(microbit_prefix.size()));
    return finch_name(std::string(finch_prefix) + digits);
}

void EncodedCommand::append(std::initializer_list<int> bytes) {
    for (const int byte : bytes) {
        packet_.data.at(packet_.size) = static_cast<std::uint8_t>(byte);
        ++packet_.size;
    }
}

void EncodedCommand::append_big_endian(int number, int byte_count) {
    for (int byte = byte_count - 1; byte >= 0; --byte) append({number >> (8 * byte)});
}

EncodedCommand EncodedCommand::lights(Colour colour, Buzz tone) {
    constexpr int light_count = 5;  // The beak, and four lights in the tail.
    EncodedCommand command{opcode::lights_and_buzzer};
    for (int light = 0; light < light_count; ++light)
        command.append({colour.red, colour.green, colour.blue});

    constexpr int field_size = 2;
    const int period_us = tone.hz == 0 ? 0 : 1'000'000 / tone.hz;
    const int length_ms = tone.hz == 0 ? 0 : std::max(tone.duration, shortest_tone).count();
    command.append_big_endian(period_us, field_size);
    command.append_big_endian(length_ms, field_size);
    return command;
}

EncodedCommand EncodedCommand::display(Icon icon) {
    // Each LED has one bit, starting from bit 0 at the top left.
    int picture = 0;
    for (std::size_t led = 0; led < icon.dots.size(); ++led) {
        if (icon.dots[led] == '#') picture |= 1 << led;
    }
    constexpr int picture_size = 4;
    EncodedCommand command{opcode::wheels_or_display, picture_follows};
    command.append_big_endian(picture, picture_size);
    return command;
}

EncodedCommand EncodedCommand::turn(int speed, Duration length) {
    if (speed == 0) return stop_wheels();
    const Angle angle = Angle::turned(std::abs(speed), length);
    const long long nearest_ticks = (angle + tick_angle / 2) / tick_angle;
    // The count must be at least 1, because 0 would tell the wheels to run until further notice.
    const int ticks = std::clamp<long long>(nearest_ticks, 1, ticks_per_half_circle);

    constexpr int forward_bit = 0x80;
    const int backward = to_motor_speed(speed);
    const int forward = forward_bit | backward;
    const int left_wheel = speed > 0 ? forward : backward;
    const int right_wheel = speed > 0 ? backward : forward;

    EncodedCommand command{opcode::wheels_or_display, wheels_follow};
    for (const int speed_byte : {left_wheel, right_wheel}) {
        command.append({speed_byte});
        command.append_big_endian(ticks, tick_count_size);
    }
    return command;
}

EncodedCommand EncodedCommand::stop_wheels() {
    // The speed byte and the three bytes of ticks are zero for both wheels.
    return {opcode::wheels_or_display, wheels_follow, 0, 0, 0, 0, 0, 0, 0, 0};
}

EncodedCommand EncodedCommand::stop_all() {
    return {opcode::stop_all};
}

EncodedCommand EncodedCommand::ask_version() {
    return {opcode::ask_version};
}

EncodedCommand EncodedCommand::start_reports(Microbit microbit) {
    return {opcode::start_reports, microbit == Microbit::v2 ? v2_layout : v1_layout};
}

std::optional<Microbit> decode_version(const Packet& packet) {
    // The reply holds three version numbers. A V2 micro:bit adds a marker after them.
    constexpr std::size_t marker_offset = 3;
    constexpr int v2_marker = 0x22;
    if (packet.size < marker_offset || packet.size == sensor_report_size) return {};
    const bool has_marker = packet.size > marker_offset && packet.data[marker_offset] == v2_marker;
    return has_marker ? Microbit::v2 : Microbit::v1;
}

std::optional<SensorReport> decode_report(const Packet& packet, Microbit microbit) {
    if (packet.size != sensor_report_size) return {};
    const auto report = packet.bytes();
    Readings readings{.light = {.left = report[report_offset::left_light],
                                .right = report[report_offset::right_light]},
                      .tilt = decode_tilt(report.subspan(report_offset::acceleration))};
    if (microbit == Microbit::v2) {
        decode_v2_fields(report, readings);
    } else {
        decode_v1_fields(report, readings);
    }
    return SensorReport{.readings = readings, .odometer = decode_odometer(report)};
}

}  // namespace arcade::robot::finch2
