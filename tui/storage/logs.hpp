// The two logs: spdlog's, of what the program did, and --robot-log, of what the robot was told.
#pragma once

#include <fstream>

#include "robot/driver.hpp"
#include "tui/storage/files.hpp"

namespace arcade {

/// Points spdlog at a rotating file, or at nothing if there can be none: never at the screen.
/// Returns why not, in that case.
std::optional<std::string> start_log(const std::string& level);

void log_info(const std::string& message);

class RobotLog {
public:
    /// An empty path logs nothing. Throws FileError.
    explicit RobotLog(Path path);

    bool is_open() const { return !path_.empty(); }
    /// Commands go to this log. At the level `trace`, every report goes to the other one too.
    void write(Duration when, const robot::Traffic& traffic);
    /// Throws FileError if anything could not be written.
    void flush();

private:
    Path path_;
    std::ofstream file_;
};

}  // namespace arcade
