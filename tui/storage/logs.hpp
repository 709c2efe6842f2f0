// The program's two logs. The diagnostic log, written with spdlog, says what the program did. The
// robot log, which --robot-log asks for, lists the commands that were sent to the robot.
#pragma once

#include "robot/driver.hpp"
#include "robot/file_descriptor.hpp"
#include "tui/storage/files.hpp"
#include "tui/storage/output.hpp"

namespace arcade {

/// Starts the program's diagnostic log, finch-arcade.log. Messages less important than `level`,
/// such as "info", are left out. If `level` is "off", no file is opened.
///
/// Returns nullopt on success. If the file cannot be opened, returns the reason, and later log
/// messages are discarded.
std::optional<std::string> start_log(const std::string& level);

/// Adds a message to the diagnostic log, at the level "info".
void log_info(const std::string& message);

/// The file that --robot-log names. It has one line of JSON for each command sent to the robot,
/// except requests to read a sensor.
class RobotLog {
public:
    /// Opens the log, or logs nothing if the path is empty. Overwrites an earlier robot log, but
    /// throws FileError if the file holds anything else or cannot be opened. Opening a named pipe
    /// waits for its reader, so call this before signals are blocked.
    explicit RobotLog(const Path& path);

    /// Logs one message to or from the robot. `when` is the time since the run began.
    ///
    /// If the robot log is open, a command is queued for it as a line of JSON. Sensor reads and the
    /// robot's replies are left out. At the log level "trace", the bytes of every message also go
    /// to the diagnostic log.
    void write(Duration when, const robot::Traffic& traffic);
    /// Returns the queue of lines that are still to be written. The event loop writes them out.
    Output& output() { return output_; }
    /// Closes the file. Throws FileError on failure.
    void close();

private:
    /// The path of the log file, or empty if no robot log was asked for.
    Path path_;
    /// The log file. It is not open if no robot log was asked for, or after close().
    FileDescriptor file_;
    Output output_;  ///< The lines that are waiting to be written to file_.
};

}  // namespace arcade
