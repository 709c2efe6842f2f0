// Test doubles for the original Finch: a simulated robot that can misbehave and records what it is
// told, and a rig that connects a driver to it on a virtual clock.
#pragma once

#include <utility>
#include <vector>

#include "robot/original/driver.hpp"
#include "robot/sim/simulator.hpp"

namespace arcade::robot {

/// A simulated Finch that reports each command it obeys, and can have the quirks of real hardware.
class MockFinch : public Simulator {
public:
    /// The ways in which a real robot may differ from the simulated one. By default there are none.
    struct Quirks {
        /// How long the robot takes to reply to a command.
        Duration latency{};
        /// True if the robot replies to sensor reads, but not to other commands.
        bool replies_only_to_sensors = false;
        /// True if turning throws the accelerometer sideways, until 100 ms after the wheels stop.
        bool reads_as_tilted_in_turns = false;
        /// The problem that makes opening the robot fail, or nullopt if it can be opened.
        std::optional<Problem> open_error;
        /// A reply left over from an earlier program. It is received once, before the true reply.
        std::optional<Report> stale_reply;
    };

    /// Makes a robot that calls `on_obeyed` with each command that it obeys.
    MockFinch(Clock& clock, std::function<void(const Command&)> on_obeyed)
        : Simulator(clock), on_obeyed_(std::move(on_obeyed)) {}

    /// Returns whether the robot is tilted, hung or unplugged, for the test to change at any time.
    Faults& faults() { return faults_; }

    /// Returns a connection to the robot, or throws RobotError if `quirks.open_error` is set.
    std::unique_ptr<Transport> open_transport() override {
        if (quirks.open_error) throw RobotError(*quirks.open_error);
        return Simulator::open_transport();
    }

    /// Returns the time that a real robot is given to come to rest, if this one needs any.
    Duration settling_time() const override {
        return quirks.reads_as_tilted_in_turns ? 150ms : 0ms;
    }

    /// Gives the robot a command, and reports it to the test if the robot obeys it.
    void send(const Report& report) override {
        const auto command = decode(report);
        if (command && !faults_.is_unplugged && !faults_.is_hung) {
            on_obeyed_(*command);
            if (quirks.replies_only_to_sensors && !std::holds_alternative<Sensor>(*command)) return;
            reply_ready_at_ = clock_.now() + quirks.latency;
        }
        if (const Wheels* wheels = command ? std::get_if<Wheels>(&*command) : nullptr) {
            if (wheels->left != 0)
                thrown_until_ = Time::max();
            else
                thrown_until_ = std::min(thrown_until_, clock_.now() + 100ms);
        }
        const bool is_really_tilted = faults_.is_tilted;
        if (quirks.reads_as_tilted_in_turns && clock_.now() < thrown_until_)
            faults_.is_tilted = true;
        Simulator::send(report);
        faults_.is_tilted = is_really_tilted;
    }

    /// Returns the stale reply if there is one, or else the true reply once the latency has passed.
    /// Returns nullopt if no reply is ready within `timeout`.
    std::optional<Report> receive(Duration timeout) override {
        if (faults_.is_unplugged) return Simulator::receive(timeout);  // This throws.
        if (quirks.stale_reply) return std::exchange(quirks.stale_reply, {});
        const Time limit = clock_.now() + timeout;
        clock_.sleep_until(std::min(reply_ready_at_, limit));
        if (reply_ready_at_ > limit) return {};
        return Simulator::receive(limit - clock_.now());
    }

    Quirks quirks;  ///< How the robot misbehaves. A test may change this at any time.

private:
    std::function<void(const Command&)> on_obeyed_;  ///< Called with each command that is obeyed.
    Time thrown_until_;    ///< The time at which the accelerometer settles after a turn.
    Time reply_ready_at_;  ///< The time from which the latest reply can be received.
};

/// A driver that is connected to a MockFinch on a virtual clock, with a log of the commands obeyed.
struct Rig {
    /// A command that the robot obeyed, and when it did so.
    template <typename Kind>
    struct Obeyed {
        Time when;
        Kind command;
    };

    /// Returns every command of type `Kind` that the robot obeyed, oldest first.
    template <typename Kind>
    std::vector<Obeyed<Kind>> all() const {
        std::vector<Obeyed<Kind>> found;
        for (const auto& [when, command] : obeyed) {
            if (const auto* wanted = std::get_if<Kind>(&command)) found.push_back({when, *wanted});
        }
        return found;
    }

    /// Returns the last `count` commands that the robot obeyed, oldest first.
    std::vector<Command> last(int count) const {
        std::vector<Command> commands;
        for (auto entry = obeyed.end() - count; entry != obeyed.end(); ++entry)
            commands.push_back(entry->command);
        return commands;
    }

    VirtualClock clock;
    /// Every command that the robot has obeyed, oldest first.
    std::vector<Obeyed<Command>> obeyed;
    /// The robot that the driver controls.
    MockFinch robot{clock, [this](const Command& command) {
                        obeyed.push_back({clock.now(), command});
                    }};
    /// The driver under test. Resetting the pointer parks the robot.
    std::unique_ptr<OriginalDriver> driver =
        std::make_unique<OriginalDriver>(robot.open_transport(), clock);
};

}  // namespace arcade::robot
