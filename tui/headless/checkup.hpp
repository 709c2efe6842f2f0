// Puts one robot through its paces: sensors, beak, buzzer and wheels.
#pragma once

#include "tui/headless/console.hpp"

namespace arcade::headless {

/// Throws RobotError if the robot cannot be opened, or stops answering.
class Checkup {
public:
    /// `virtual_clock` is that of a simulated device, and null for a real one.
    Checkup(Console& console, robot::Device& device, VirtualClock* virtual_clock);
    Checkup(const Checkup&) = delete;
    Checkup& operator=(const Checkup&) = delete;
    ~Checkup() { session_.hooks = {}; }

    /// Returns "replies in 4 ms, 22.1 C", and what could not be tried.
    std::string run();

private:
    std::string read_sensors();
    void perform(const char* part, const char* message, robot::Act act);
    void tell(const std::string& text, const Json& event);

    Console& console_;
    Session& session_;
    const bool real_;
    RealClock real_clock_;
    Clock& clock_;
    const Time began_ = clock_.now();
    robot::Driver driver_;
    robot::ShowPlayer player_;
};

}  // namespace arcade::headless
