// Tests each part of one robot: sensors, beak, buzzer and wheels.
#pragma once

#include "tui/headless/console.hpp"

namespace arcade {

/// Throws RobotError if the robot cannot be opened, stops answering, or reports a broken part.
class Checkup {
public:
    /// Give a simulated robot a virtual clock, so that its check takes no time.
    /// `silent` leaves out the readings and the steps.
    Checkup(headless::Console& console, robot::Device& device, Clock& clock, bool silent);
    Checkup(const Checkup&) = delete;
    Checkup& operator=(const Checkup&) = delete;
    ~Checkup();

    struct Result {
        std::string summary;  ///< "replies in 4 ms, 22.1 C; buzzer skipped, for --quiet"
        std::vector<std::string> skipped;  ///< Any of "buzzer" and "wheels".
        std::string expected;              ///< What the owner should have seen and heard.
    };
    Result run();

private:
    std::string read_sensors();
    void perform(const char* part, const char* message, robot::Act act, robot::Icon icon = {});
    void play_to_the_end();
    void tell(const std::string& text, const headless::Json& event);

    headless::Console& console_;
    Session& session_;
    Clock& clock_;
    const bool silent_;
    const Time began_ = clock_.now();
    std::unique_ptr<robot::Driver> driver_;
    robot::RoutinePlayer player_;
    bool was_suspended_ = false;
};

}  // namespace arcade
