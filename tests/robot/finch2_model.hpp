// A model of a Finch 2.0 and its slow Bluetooth connection, which runs on a virtual clock. It
// follows the makers' firmware, and fails the test if it is sent an unsafe or unknown command.
// It spells out the protocol's numbers itself, so that it does not depend on the code under test.
#pragma once

#include <cmath>
#include <deque>
#include <numbers>
#include <utility>

#include "robot/finch2/driver.hpp"
#include "robot/link/link.hpp"
#include "tests/support/catch.hpp"

namespace arcade::robot {

/// The bytes of one command or report.
using Bytes = std::vector<std::uint8_t>;

/// A simulated Finch 2.0, together with the packets that are travelling to and from it.
struct Finch2Model {
    /// A note that the robot's buzzer played.
    struct Tone {
        Time when;            ///< The time at which the note started.
        int hz;               ///< The pitch of the note.
        Milliseconds length;  ///< How long the note was told to last.
    };

    /// A packet that the robot has sent, and that has not reached the computer yet.
    struct PacketInFlight {
        Time ready_at;  ///< The earliest time at which the packet can arrive.
        Bytes bytes;
    };

    /// How many ticks each wheel travels when the robot turns on the spot by one degree.
    static constexpr double ticks_per_degree = 4.335;
    /// The position of the accelerometer's three bytes in a sensor report.
    static constexpr int acceleration_offset = 13;

    /// Simulates each millisecond up to `end`: turns the wheels, makes reports and moves packets.
    void run_until(Time end) {
        constexpr Duration report_interval = 35ms;
        while (now + 1ms <= end) {
            now += 1ms;
            move_wheels();
            const Duration elapsed = now.time_since_epoch();
            if (is_reporting && elapsed % report_interval == 0s) send_to_host(make_report());
            if (elapsed % burst_interval == 0s) deliver_packets();
        }
    }

    /// Moves the wheels for one millisecond. Once the motors are off, the wheels slow down
    /// steadily.
    void move_wheels() {
        constexpr double seconds = 0.001;
        const double old_velocity = velocity;
        double step = 0;
        if (ticks_left > 0) {
            velocity = speed * tick_rate;
            step = std::min(ticks_left, std::abs(velocity) * seconds);
            ticks_left -= step;
            const double distance = coast_ticks * (is_coast_fixed ? 1 : std::abs(velocity) / 1000);
            braking = distance > 0 ? velocity * velocity / (2 * distance) : HUGE_VAL;
        } else {
            velocity =
                std::copysign(std::max(0.0, std::abs(velocity) - braking * seconds), velocity);
            step = std::abs(velocity) * seconds;
        }
        actual_ticks += std::copysign(step, velocity);
        unreported_ticks += step;
        if (step > 0) last_moved_at = now;
        acceleration = (velocity - old_velocity) / seconds;
    }

    /// Returns the accelerometer's three bytes. It is behind the axle, so turning throws it about.
    std::array<int, 3> read_accelerometer() const {
        constexpr double units_per_g = 64;
        if (!is_upright) return {64, 0, 0};
        constexpr double metres_from_axle = 0.065;
        constexpr double g_per_radian = metres_from_axle / 9.81;
        constexpr double radians_per_tick = std::numbers::pi / 180 / ticks_per_degree;
        const double sideways = acceleration * radians_per_tick * g_per_radian;
        const double forward = std::pow(velocity * radians_per_tick, 2) * g_per_radian;
        const auto to_byte = [](double g) {
            return static_cast<int>(std::clamp(g, -1.9, 1.9) * units_per_g);
        };
        // Upright is -1 g along the body's z, which the leaning micro:bit shares between y and z.
        constexpr double lean = 40 * std::numbers::pi / 180;
        return {to_byte(sideways), to_byte(forward * std::cos(lean) - std::sin(lean)),
                to_byte(-std::cos(lean) - forward * std::sin(lean))};
    }

    /// Starts `packet` on its way from the robot to the computer.
    void send_to_host(const Bytes& packet) {
        to_host.push_back({.ready_at = now + report_delay, .bytes = packet});
    }

    /// Delivers the waiting packets in both directions. They are lost if the robot is out of range.
    void deliver_packets() {
        for (; !to_host.empty() && to_host.front().ready_at <= now; to_host.pop_front()) {
            if (is_in_range) host_inbox.push_back(to_host.front().bytes);
        }
        for (const Bytes& command : std::exchange(to_robot, {})) {
            if (is_in_range && !is_hung) obey(command);
        }
    }

    /// Carries out one command, as the firmware would. Fails the test if the command is unknown.
    void obey(const Bytes& command) {
        const Bytes ask_version{0xd4};
        const Bytes start_reports{0x62, static_cast<std::uint8_t>(is_v1 ? 0x67 : 0x70)};
        const Bytes stop_all{0xdf};
        const bool sets_lights = command.size() == 20 && command[0] == 0xd0;
        const bool sets_display = command.size() == 6 && command[0] == 0xd2 && command[1] == 0x20;

        if (command == ask_version) {
            const Bytes version = is_v1 ? Bytes{2, 1, 0x2c} : Bytes{2, 2, 0x2c, 0x22};
            --version_replies_to_lose;
            if (version_replies_to_lose < 0) send_to_host(version);
        } else if (command == start_reports) {
            REQUIRE_FALSE(is_reporting);
            is_reporting = true;
        } else if (command == stop_all) {
            stop();
        } else if (sets_lights) {
            beak = {.red = command[1], .green = command[2], .blue = command[3]};
            const int period_us = command[16] << 8 | command[17];
            const Milliseconds length(command[18] << 8 | command[19]);
            if (period_us != 0 && length > 10ms)
                tones.push_back({.when = now, .hz = 1'000'000 / period_us, .length = length});
        } else if (sets_display) {
            display = command[2] << 24 | command[3] << 16 | command[4] << 8 | command[5];
        } else {
            obey_wheels(command);
        }
    }

    /// Carries out a wheel command. Fails the test unless it is a stop, or a turn on the spot with
    /// a limited distance.
    void obey_wheels(const Bytes& command) {
        REQUIRE((command.size() == 10 && command[0] == 0xd2 && command[1] == 0x40));
        // Each wheel has a speed byte, whose top bit means forward, and then three bytes of ticks.
        constexpr int left_wheel = 2;
        constexpr int right_wheel = 6;
        const auto speed_of = [&](int wheel) {
            return command[wheel] > 127 ? command[wheel] - 128 : -command[wheel];
        };
        const auto ticks_of = [&](int wheel) {
            return command[wheel + 1] << 16 | command[wheel + 2] << 8 | command[wheel + 3];
        };
        speed = speed_of(left_wheel);
        ticks_left = ticks_of(left_wheel);
        REQUIRE(speed_of(right_wheel) == -speed);
        REQUIRE(ticks_of(right_wheel) == ticks_of(left_wheel));
        REQUIRE((speed == 0) == (ticks_left == 0));
        if (speed != 0) ++turn_count;
    }

    /// Stops the wheels, and turns off the beak and the display.
    void stop() {
        ticks_left = 0;
        beak = {};
        display = 0;
    }

    /// Returns the next sensor report, and counts the travel since the last one.
    ///
    /// The real motor board counts travel without a sign. So each report gives all the new travel
    /// the direction of the latest wheel command, and drops it if that command was a stop.
    Bytes make_report() {
        const double travel = std::exchange(unreported_ticks, 0);
        if (speed != 0) reported_ticks += speed > 0 ? travel : -travel;

        constexpr int moving_flag_offset = 4;
        constexpr int left_encoder_offset = 7;
        constexpr int right_encoder_offset = 10;
        Bytes bytes(20);
        const bool is_still_trying = ticks_left > 0 || (is_right_wheel_dead && speed != 0);
        bytes[moving_flag_offset] = is_still_trying ? 0x80 : 0;
        const auto write_encoder = [&](int offset, long count) {
            for (const int byte : {0, 1, 2}) bytes[offset + byte] = count >> (16 - 8 * byte);
        };
        // The encoders start from arbitrary values, which the driver must allow for.
        write_encoder(left_encoder_offset, std::lround(reported_ticks) - 100);
        write_encoder(right_encoder_offset,
                      5000 - (is_right_wheel_dead ? 0 : std::lround(reported_ticks)));
        std::ranges::copy(read_accelerometer(), bytes.begin() + acceleration_offset);
        return bytes;
    }

    /// Returns how far the robot has really turned from its starting direction, clockwise.
    double degrees() const { return actual_ticks / ticks_per_degree; }

    // The settings that a test may change.

    Duration burst_interval = 50ms;   ///< How often Bluetooth delivers the waiting packets.
    Duration report_delay{};          ///< The extra time that each packet from the robot takes.
    int version_replies_to_lose = 0;  ///< How many requests for the version will get no reply.
    /// How many ticks a wheel travels each second, for each unit of speed. No document gives this.
    double tick_rate = 40;
    /// How far the wheels run on after the motors stop, from 1,000 ticks a second. Nobody knows the
    /// real figure, nor how it depends on the speed.
    double coast_ticks = 20;
    /// True if the wheels run on equally far from any speed. Otherwise it is in proportion.
    bool is_coast_fixed = false;
    bool is_right_wheel_dead = false;  ///< True if the right motor never turns.
    bool is_v1 = false;       ///< True if the robot has a V1 micro:bit, and false for a V2.
    bool is_upright = true;   ///< False if the robot is lying on its side.
    bool is_in_range = true;  ///< False if packets to and from the robot are lost.
    bool is_hung = false;     ///< True if the robot ignores every command.

    // The state of the connection.

    Time now;                            ///< The time up to which the model has been simulated.
    std::vector<Time> sent_at;           ///< The time at which the driver sent each command.
    std::vector<Bytes> to_robot;         ///< The commands that have not reached the robot yet.
    std::deque<PacketInFlight> to_host;  ///< The packets that have not reached the computer yet.
    std::deque<Bytes> host_inbox;        ///< The packets that have arrived and are still unread.
    int connections = 0;                 ///< How many times a driver has connected to the robot.
    bool is_connected = false;           ///< True while a driver is connected.
    bool is_reporting = false;           ///< True while the robot is sending sensor reports.

    // The state of the robot.

    Colour beak;              ///< The colour of the beak.
    int display = 0;          ///< The picture on the display, with one bit for each LED.
    std::vector<Tone> tones;  ///< Every note that the buzzer has played, oldest first.
    int turn_count = 0;       ///< How many turns the robot has been told to make.
    Time last_moved_at;       ///< The last time at which the wheels were moving.
    int speed = 0;            ///< The left wheel's speed in the latest command, from -36 to 36.
    double ticks_left = 0;    ///< How many ticks of travel remain in the current turn.
    double velocity = 0;      ///< How fast the robot is turning clockwise, in ticks a second.
    double acceleration = 0;  ///< How fast `velocity` changed in the last millisecond, per second.
    double braking = 0;  ///< How much speed the wheels lose each second once the motors are off.
    double actual_ticks = 0;      ///< How far the robot has really turned clockwise, in ticks.
    double reported_ticks = 0;    ///< How far its reports say that it has turned, in ticks.
    double unreported_ticks = 0;  ///< How far the wheels have travelled since the last report.
};

/// A connection between a driver and a Finch2Model. It runs the model as the clock moves on.
class ModelChannel : public finch2::Channel {
public:
    /// Connects to `robot`, which must outlive the channel.
    ModelChannel(Finch2Model& robot, Clock& clock) : robot_(robot), clock_(clock) {
        ++robot_.connections;
        robot_.is_connected = true;
    }
    /// Disconnects without stopping the robot, so that a test can see whether the driver did.
    ~ModelChannel() override {
        robot_.is_connected = false;
        robot_.is_reporting = false;
        robot_.host_inbox.clear();
        robot_.to_host.clear();
    }

    /// Queues `command`, which reaches the robot with the next burst of packets.
    void send(const finch2::EncodedCommand& command) override {
        robot_.run_until(clock_.now());
        const auto bytes = command.packet().bytes();
        robot_.to_robot.emplace_back(bytes.begin(), bytes.end());
        robot_.sent_at.push_back(clock_.now());
    }

    /// Runs the model until a packet arrives, and returns it. Returns nullopt after `timeout`.
    std::optional<Packet> receive(Duration timeout) override {
        const Time limit = clock_.now() + timeout;
        robot_.run_until(clock_.now());
        while (robot_.host_inbox.empty()) {
            if (clock_.now() >= limit) return {};
            clock_.sleep_until(std::min(limit, clock_.now() + 1ms));
            robot_.run_until(clock_.now());
        }
        const Packet packet = Packet::of(robot_.host_inbox.front());
        robot_.host_inbox.pop_front();
        return packet;
    }

private:
    Finch2Model& robot_;
    Clock& clock_;
};

/// A Device that connects the real Finch 2.0 driver to a model of the robot.
struct ModelDevice : Device {
    /// Returns the model robot's Bluetooth name.
    std::string label() const override { return "FN1A2B3"; }
    /// Returns a driver that is connected to the model. Throws RobotError if it is out of range.
    std::unique_ptr<Driver> open(Clock& clock, Listener listener) override {
        if (!robot.is_in_range) throw RobotError(Problem::out_of_range);
        REQUIRE_FALSE(robot.is_connected);
        return std::make_unique<finch2::Finch2Driver>(std::make_unique<ModelChannel>(robot, clock),
                                                      clock, std::move(listener));
    }

    Finch2Model robot;  ///< The model of the robot, which a test may inspect and change.
};

}  // namespace arcade::robot
