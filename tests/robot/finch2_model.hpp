// A Finch 2.0 at the far end of a slow link, on a virtual clock. It follows the makers'
// firmware, and fails the test if it is sent anything unsafe or unknown.
#pragma once

#include <cmath>
#include <deque>
#include <utility>

#include "robot/finch2/driver.hpp"
#include "robot/link/link.hpp"
#include "tests/support/catch.hpp"

namespace arcade::robot {

using Bytes = std::vector<std::uint8_t>;

struct Finch2Model {
    struct Tone {
        Time when;
        int hz;
        Milliseconds length;
    };

    /// Lives through each millisecond up to this one.
    void run_until(Time end) {
        while (now + 1ms <= end) {
            now += 1ms;
            const double step = std::min(ticks_left, std::abs(speed) * pace / 1000);
            ticks_left -= step;
            ticks += speed > 0 ? step : -step;
            uncounted += step;
            if (step > 0) last_moved = now;
            if (is_reporting && now.time_since_epoch() % 35ms == 0s) notify(report());
            if (now.time_since_epoch() % burst_interval == 0s) exchange();
        }
    }

    void notify(const Bytes& packet) { to_host.emplace_back(now + report_delay, packet); }

    void exchange() {
        for (; !to_host.empty() && to_host.front().first <= now; to_host.pop_front()) {
            if (is_in_range) arrived.push_back(to_host.front().second);
        }
        for (const Bytes& order : std::exchange(to_robot, {})) {
            if (is_in_range && !is_hung) obey(order);
        }
    }

    void obey(const Bytes& order) {
        if (order == Bytes{0xd4}) {
            if (--versions_to_lose < 0) notify(is_v1 ? Bytes{2, 1, 0x2c} : Bytes{2, 2, 0x2c, 0x22});
        } else if (order == Bytes{0x62, static_cast<std::uint8_t>(is_v1 ? 0x67 : 0x70)}) {
            REQUIRE_FALSE(std::exchange(is_reporting, true));
        } else if (order == Bytes{0xdf}) {
            stop();
        } else if (order.size() == 20 && order[0] == 0xd0) {
            beak = {order[1], order[2], order[3]};
            const int period = order[16] << 8 | order[17];
            const Milliseconds length(order[18] << 8 | order[19]);
            if (period != 0 && length > 10ms) tones.push_back({now, 1'000'000 / period, length});
        } else if (order.size() == 6 && order[0] == 0xd2 && order[1] == 0x20) {
            display = order[2] << 24 | order[3] << 16 | order[4] << 8 | order[5];
        } else {
            drive(order);
        }
    }

    void drive(const Bytes& order) {
        REQUIRE((order.size() == 10 && order[0] == 0xd2 && order[1] == 0x40));
        const auto speed_at = [&](int at) {
            return order[at] > 127 ? order[at] - 128 : -order[at];
        };
        const auto count_at = [&](int at) {
            return order[at] << 16 | order[at + 1] << 8 | order[at + 2];
        };
        speed = speed_at(2);
        ticks_left = count_at(3);
        REQUIRE((speed_at(6) == -speed && count_at(7) == count_at(3)));
        REQUIRE((speed == 0) == (ticks_left == 0));
        if (speed != 0) ++moves;
    }

    void stop() {
        ticks_left = 0;
        beak = {};
        display = 0;
    }

    /// The motor board counts travel with no sign. Each report gives all the travel since the last
    /// one the sign of the latest wheel order, and drops it if that was an order to stop.
    Bytes report() {
        const double travel = std::exchange(uncounted, 0);
        if (speed != 0) counted += speed > 0 ? travel : -travel;
        Bytes bytes(20);
        bytes[4] = ticks_left > 0 ? 0x80 : 0;
        for (const auto& [at, count] : {std::pair{7, std::lround(counted) - 100},
                                        std::pair{10, 5000 - std::lround(counted)}}) {
            for (const int byte : {0, 1, 2}) bytes[at + byte] = count >> (16 - 8 * byte);
        }
        // Level is -1 g along the body's z, which the leaning micro:bit shares between y and z.
        const auto tilt = is_level ? std::array{0, -41, -49} : std::array{64, 0, 0};
        std::ranges::copy(tilt, bytes.begin() + 13);
        return bytes;
    }

    double degrees() const { return ticks / 4.335; }

    // What a test may change.
    Duration burst_interval = 50ms;
    Duration report_delay{};
    int versions_to_lose = 0;
    double pace = 40;  ///< Ticks a second for each unit of speed, which no document gives.
    bool is_v1 = false;
    bool is_level = true;
    bool is_in_range = true;
    bool is_hung = false;

    Time now;
    std::vector<Time> sent_at;
    std::vector<Bytes> to_robot;
    std::deque<std::pair<Time, Bytes>> to_host;  ///< Each with the time from which it can arrive.
    std::deque<Bytes> arrived;
    int connections = 0;
    bool is_connected = false;
    bool is_reporting = false;

    Colour beak;
    int display = 0;
    std::vector<Tone> tones;
    int moves = 0;
    Time last_moved;
    int speed = 0;
    double ticks_left = 0;
    double ticks = 0;    ///< How far it has really turned.
    double counted = 0;  ///< How far its reports say.
    double uncounted = 0;
};

class ModelChannel : public finch2::Channel {
public:
    ModelChannel(Finch2Model& robot, Clock& clock) : robot_(robot), clock_(clock) {
        ++robot_.connections;
        robot_.is_connected = true;
    }
    /// It leaves the robot as it is, so that a test sees whether the driver stopped it.
    ~ModelChannel() override {
        robot_.is_connected = robot_.is_reporting = false;
        robot_.arrived.clear();
        robot_.to_host.clear();
    }

    void send(const finch2::Order& order) override {
        robot_.run_until(clock_.now());
        const auto bytes = order.packet().bytes();
        robot_.to_robot.emplace_back(bytes.begin(), bytes.end());
        robot_.sent_at.push_back(clock_.now());
    }

    std::optional<Packet> receive(Duration timeout) override {
        const Time limit = clock_.now() + timeout;
        for (robot_.run_until(clock_.now()); robot_.arrived.empty();
             robot_.run_until(clock_.now())) {
            if (clock_.now() >= limit) return {};
            clock_.sleep_until(std::min(limit, clock_.now() + 1ms));
        }
        const Packet packet = Packet::of(robot_.arrived.front());
        robot_.arrived.pop_front();
        return packet;
    }

private:
    Finch2Model& robot_;
    Clock& clock_;
};

struct ModelDevice : Device {
    std::string place() const override { return "FN1A2B3"; }
    std::unique_ptr<Driver> open(Clock& clock, Listener listener) override {
        if (!robot.is_in_range) throw RobotError(Problem::out_of_range);
        REQUIRE_FALSE(robot.is_connected);
        return std::make_unique<finch2::Finch2Driver>(std::make_unique<ModelChannel>(robot, clock),
                                                      clock, std::move(listener));
    }

    Finch2Model robot;
};

}  // namespace arcade::robot
