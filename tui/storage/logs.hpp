// The two logs: spdlog's, of what the program did, and --robot-log, of what the robot was told.
#pragma once

#include "robot/driver.hpp"
#include "robot/file_descriptor.hpp"
#include "tui/storage/files.hpp"
#include "tui/storage/output.hpp"

namespace arcade {

/// Points spdlog at a rotating file, or at nothing if there can be none: never at the screen.
/// Returns why not, in that case.
std::optional<std::string> start_log(const std::string& level);

void log_info(const std::string& message);

class RobotLog {
public:
    /// An empty path logs nothing. It replaces an earlier log, but no other file. Opening a named
    /// pipe waits for its reader, so do this before signals are blocked. Throws FileError.
    explicit RobotLog(const Path& path);

    /// Commands go to this log. At the level `trace`, every report goes to the other one too.
    void write(Duration when, const robot::Traffic& traffic);
    /// The event loop writes it out.
    Output& output() { return output_; }
    /// Throws FileError.
    void close();

private:
    Path path_;
    FileDescriptor file_;
    Output output_;
};

}  // namespace arcade
