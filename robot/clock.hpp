// Time, real or virtual. Whatever waits is handed a clock, so that tests and scripts need not.
#pragma once

#include <algorithm>
#include <chrono>
#include <ctime>
#include <optional>
#include <thread>

namespace arcade {

using namespace std::chrono_literals;

using Time = std::chrono::steady_clock::time_point;
using Duration = Time::duration;
using Milliseconds = std::chrono::milliseconds;

/// When something is next due. Nothing means never.
using Deadline = std::optional<Time>;

inline Deadline earliest(std::initializer_list<Deadline> deadlines) {
    Deadline first;
    for (const Deadline& deadline : deadlines) {
        if (deadline && (!first || *deadline < *first)) first = deadline;
    }
    return first;
}

class Clock {
public:
    virtual ~Clock() = default;
    virtual Time now() const = 0;
    virtual void sleep_until(Time time) = 0;
    /// Returns the date and time, as seconds since 1970. Unlike now(), this can jump when someone
    /// sets the computer's clock.
    virtual std::time_t calendar_time() const { return std::time(nullptr); }
};

class RealClock : public Clock {
public:
    Time now() const override { return std::chrono::steady_clock::now(); }
    void sleep_until(Time time) override { std::this_thread::sleep_until(time); }
};

/// Starts at zero, and moves only when it is slept on. For one thread.
class VirtualClock : public Clock {
public:
    Time now() const override { return now_; }
    void sleep_until(Time time) override { now_ = std::max(now_, time); }

private:
    Time now_;
};

}  // namespace arcade
