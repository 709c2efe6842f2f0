// Tests each part of one robot for `finch-arcade robot check`: sensors, beak, buzzer and wheels.
#pragma once

#include "tui/headless/console.hpp"

namespace arcade {

/// Runs the hardware test of one robot. The constructor opens the robot, and run() tests it.
class Checkup {
public:
    /// Says how much a checkup prints while it runs.
    enum class Verbosity {
        silent,   ///< The checkup prints nothing.
        detailed  ///< The checkup prints the sensor readings, and announces each test.
    };

    /// Connects to the robot `device`, ready for run() to test it. Throws RobotError if the robot
    /// cannot be opened or does not answer. `verbosity` says whether to print progress on
    /// `console`. `clock` times the tests; a virtual clock makes them instant for a simulated
    /// robot.
    ///
    /// Also replaces the Ctrl-Z hook of the console's event loop, so that Ctrl-Z stops the robot.
    Checkup(headless::Console& console, robot::Device& device, Clock& clock, Verbosity verbosity);
    Checkup(const Checkup&) = delete;
    Checkup& operator=(const Checkup&) = delete;
    /// Removes the checkup's hooks from the event loop, and closes the robot.
    ~Checkup();

    /// The report on a robot that passed its checkup.
    struct Result {
        /// The main readings and any skipped tests, on one line. For example:
        /// "replies in 4 ms, 22.1 C; buzzer skipped, for --quiet".
        std::string summary;
        /// The names of the parts that were not tested, which may be "buzzer" and "wheels".
        std::vector<std::string> skipped;
        /// A message that lists what the user should have seen and heard. The program cannot sense
        /// the lights or the sound, so the user has to confirm them.
        std::string checklist;
    };

    /// Reads the sensors, tests the beak, the buzzer and the wheels, and returns the report.
    /// Reports its progress as it goes. The buzzer test is skipped with --quiet. The wheel test is
    /// skipped with --still, or if the robot is tilted. Throws RobotError if the robot stops
    /// answering, its battery is flat, or its wheels are stuck.
    Result run();

private:
    /// Reads and reports every sensor, and returns a one-line summary of the readings. Throws
    /// RobotError if the robot does not answer, or if its battery is flat.
    std::string check_sensors();

    /// Tests one part of the robot, such as its beak. Prints "Testing the <part>: <message>.",
    /// makes the robot act out `game_event`, and waits for it to finish. A Finch 2.0 also displays
    /// `icon`. If Ctrl-Z interrupts the test, the robot repeats it when the program resumes. Throws
    /// RobotError if the robot stops answering.
    void test_part(const char* part, const char* message, robot::GameEvent game_event,
                   robot::Icon icon = {});

    /// Waits until the robot has finished its current sequence of lights, notes and movements.
    /// Sends each remaining command to the robot when it is due. Operating system signals, such as
    /// Ctrl-C, are still handled during the wait.
    void finish_routine();
    /// Measures whether the robot is upright after its wheels test, and updates
    /// `routine_player_.is_upright()`. Waits up to half a second for the robot to stop moving. If
    /// the robot is still moving then, the earlier answer is kept.
    ///
    /// A tilted robot is not an error. Throws RobotError if the connection is lost.
    void check_upright_at_rest();

    /// Prints `text` at once, or `event` under --json. Prints nothing if the checkup is silent.
    void report_progress(const std::string& text, const headless::Json& event);

    /// The console on which readings and progress are printed.
    headless::Console& console_;
    /// The program's session, which supplies the options, the robot log and the speakers.
    Session& session_;
    /// The clock that times the robot's routines. It may be virtual, for a simulated robot.
    Clock& clock_;
    /// Says whether to print the sensor readings and announce each test.
    const Verbosity verbosity_;
    /// When the checkup started. Times in the robot log are measured from this.
    const Time start_time_ = clock_.now();
    /// The open connection to the robot that is being tested.
    std::unique_ptr<robot::Driver> driver_;
    /// Plays each test's lights, notes or moves, by sending timed commands to the robot.
    robot::RoutinePlayer routine_player_;
    /// True if Ctrl-Z has interrupted the current test, which must therefore start again.
    bool was_suspended_ = false;
};

}  // namespace arcade
