#include "robot/finch2/protocol.hpp"

#include <cctype>
#include <cmath>
#include <numbers>

namespace arcade::robot::finch2 {
namespace {

// A wheel's travel is counted in ticks, and 4.335 of them turn the robot by a degree. No document
// says how fast the wheels go, so we take a swing at full speed
// (255) to cover one each millisecond.
constexpr Duration tick = 255 * 1ms;
constexpr int half_circle = 780;

/// Three bytes of two's complement.
int encoder(std::span<const std::uint8_t> bytes) {
    return static_cast<std::int8_t>(bytes[0]) * 0x10000 + (bytes[1] << 8 | bytes[2]);
}

/// From the micro:bit's axes, which lean 40 degrees, to those that the original Finch uses.
Acceleration tilt(std::span<const std::uint8_t> bytes) {
    const auto axis = [&](int at) { return static_cast<std::int8_t>(bytes[at]) / 64.0; };
    const double lean = 40 * std::numbers::pi / 180;
    const double beak_up = axis(1) * std::cos(lean) - axis(2) * std::sin(lean);
    const double upside_down = axis(1) * std::sin(lean) + axis(2) * std::cos(lean);
    return {0 - beak_up, 0 - axis(0), 0 - upside_down};  // A plain minus would print "-0.00".
}

}  // namespace

std::optional<std::string> finch_name(std::string_view text) {
    std::string name;
    for (const unsigned char letter : text) name += static_cast<char>(std::toupper(letter));
    const bool is_name = name.size() == 7 && name.starts_with("FN") &&
                         name.find_first_not_of("0123456789ABCDEF", 2) == std::string::npos;
    if (!is_name) return {};
    return name;
}

std::optional<std::string> missing_finch_name(std::string_view text) {
    if (!text.starts_with("MB")) return {};
    return finch_name("FN" + std::string(text.substr(2)));
}

/// Keeps the low byte of each.
void Order::add(std::initializer_list<int> bytes) {
    for (const int byte : bytes) packet_.data.at(packet_.size++) = static_cast<std::uint8_t>(byte);
}

Order Order::lights(Colour colour, Buzz tone) {
    constexpr int beak_and_tail = 5;
    Order order{0xd0};
    for (int light = 0; light < beak_and_tail; ++light)
        order.add({colour.red, colour.green, colour.blue});
    const int period_us = tone.hz == 0 ? 0 : 1'000'000 / tone.hz;
    const int ms = tone.hz == 0 ? 0 : std::max(tone.duration, shortest_tone).count();
    order.add({period_us >> 8, period_us, ms >> 8, ms});
    return order;
}

Order Order::display(Icon icon) {
    int bits = 0;
    for (std::size_t at = 0; at < icon.dots.size(); ++at) {
        if (icon.dots[at] == '#') bits |= 1 << at;
    }
    return {0xd2, 0x20, bits >> 24, bits >> 16, bits >> 8, bits};
}

Order Order::turn(int speed, Duration length) {
    if (speed == 0) return stop_wheels();
    // A count of 0 would mean "until told otherwise".
    const int ticks =
        std::clamp<Duration::rep>((std::abs(speed) * length + tick / 2) / tick, 1, half_circle);
    const int pace = std::clamp((std::abs(speed) * 36 + 127) / 255, 3, 36);
    constexpr int forward = 0x80;
    Order order{0xd2, 0x40};
    order.add({speed > 0 ? forward | pace : pace, 0, ticks >> 8, ticks});
    order.add({speed > 0 ? pace : forward | pace, 0, ticks >> 8, ticks});
    return order;
}

Order Order::stop_wheels() {
    return {0xd2, 0x40, 0, 0, 0, 0, 0, 0, 0, 0};
}

Order Order::stop_all() {
    return {0xdf};
}

Order Order::ask_version() {
    return {0xd4};
}

Order Order::start_reports(Microbit microbit) {
    return {0x62, microbit == Microbit::v2 ? 0x70 : 0x67};
}

std::optional<Microbit> read_version(const Packet& packet) {
    if (packet.size < 3 || packet.size == packet.data.size()) return {};
    return packet.size > 3 && packet.data[3] == 0x22 ? Microbit::v2 : Microbit::v1;
}

std::optional<SensorReport> read_report(const Packet& packet, Microbit microbit) {
    if (packet.size != packet.data.size()) return {};
    const auto bytes = packet.bytes();
    Readings readings{.light = {bytes[2], bytes[3]}, .tilt = tilt(bytes.subspan(13))};
    if (microbit == Microbit::v2) {
        readings.distance_cm = bytes[1];
        readings.battery_level = bytes[6] & 3;
        readings.is_battery_flat = readings.battery_level == 0;
        readings.celsius = bytes[6] >> 2;
    } else {
        readings.distance_cm = std::lround((bytes[0] << 8 | bytes[1]) * 0.0919);
        readings.battery_volts = (bytes[6] + 320) * 0.00937;
        readings.is_battery_flat = bytes[6] < 40;  // Where the newer firmware's level 0 begins.
    }
    const int left_less_right = encoder(bytes.subspan(7)) - encoder(bytes.subspan(10));
    return SensorReport{readings, {left_less_right * tick / 2, (bytes[4] & 0x80) != 0}};
}

}  // namespace arcade::robot::finch2
