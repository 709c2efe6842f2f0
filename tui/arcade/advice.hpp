// What to tell someone whose robot cannot be used. It reads files, so it is for the main thread.
#pragma once

#include "robot/problem.hpp"
#include "tui/storage/files.hpp"

namespace arcade {

/// The cause, and on the lines after it the cure.
std::string advice(robot::Problem problem);

/// How far the user is from being in the plugdev group. Joining takes effect at the next login.
enum class Plugdev { no_such_group, not_joined, joined_since_login, member };

/// The next step towards opening the robot. If that is a command, it is the whole of the last line,
/// where ./run looks for it.
std::string permission_cure(bool has_rule, Plugdev plugdev, const std::string& user);

/// Whether the 70-finch.rules that udev reads, on the system at `root`, has each line of ours.
bool has_udev_rule(const Path& root);

}  // namespace arcade
