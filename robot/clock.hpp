// Types for time, and the clocks that tell it. Code that waits is given a Clock, so a test or a
// script can pass a VirtualClock and skip the waiting.
#pragma once

#include <algorithm>
#include <chrono>
#include <ctime>
#include <optional>
#include <thread>

namespace arcade {

using namespace std::chrono_literals;

/// A moment on a clock that never goes backward. It is for measuring intervals, and is not a date.
using Time = std::chrono::steady_clock::time_point;
/// The difference between two Time values.
using Duration = Time::duration;
using Milliseconds = std::chrono::milliseconds;

/// The time at which something is next due, or nullopt if it is never due.
using Deadline = std::optional<Time>;

/// Returns the deadline that comes first, or nullopt if every one of them is nullopt.
inline Deadline earliest(std::initializer_list<Deadline> deadlines) {
    Deadline first;
    for (const Deadline& deadline : deadlines) {
        if (deadline && (!first || *deadline < *first)) first = deadline;
    }
    return first;
}

/// An interface for reading the time and for sleeping.
class Clock {
public:
    virtual ~Clock() = default;
    /// Returns the current time, which never goes backward.
    virtual Time now() const = 0;
    /// Returns once now() has reached `time`.
    virtual void sleep_until(Time time) = 0;
    /// Returns the date and time, as seconds since 1970. Unlike now(), this can jump when someone
    /// sets the computer's clock.
    virtual std::time_t calendar_time() const { return std::time(nullptr); }
};

/// The computer's own clock. Sleeping on it blocks the calling thread.
class RealClock : public Clock {
public:
    Time now() const override { return std::chrono::steady_clock::now(); }
    void sleep_until(Time time) override { std::this_thread::sleep_until(time); }
};

/// A simulated clock that starts at zero. Sleeping on it moves its time forward and returns at
/// once, and nothing else moves it. It is not thread-safe.
class VirtualClock : public Clock {
public:
    Time now() const override { return now_; }
    void sleep_until(Time time) override { now_ = std::max(now_, time); }

private:
    /// The simulated time, which only sleep_until() moves forward.
    Time now_;
};

}  // namespace arcade
