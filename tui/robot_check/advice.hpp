// What to tell someone whose robot cannot be used. It reads files, so it is for the main thread.
#pragma once

#include "robot/problem.hpp"
#include "tui/storage/files.hpp"

namespace arcade {

/// The cause, and on the lines after it the cure. The name is a Finch 2.0's, and empty for USB.
std::string advice(robot::Problem problem, const std::string& finch_name = {});

/// Stands in for the name, when any robot in range would do.
constexpr const char* any_finch_2 = "A Finch 2.0";

/// The same for a Finch 2.0. `has_adapter` is the kernel's word, for when BlueZ cannot be asked.
std::string bluetooth_advice(robot::Problem problem, const std::string& finch_name,
                             bool has_adapter);

/// Tells a person at a terminal why nothing happens for a few seconds. Nothing, for USB.
void announce_search(const std::string& finch_name);

/// How far the user is from being in the plugdev group. Joining takes effect at the next login.
enum class Plugdev { no_such_group, not_joined, joined_since_login, member };

/// The next step towards opening the robot. If that is a command, it is the whole of the last line,
/// where ./run looks for it.
std::string permission_cure(bool has_rule, Plugdev plugdev, const std::string& user);

/// Whether the 70-finch.rules that udev reads, on the system at `root`, has each line of ours.
bool has_udev_rule(const Path& root);

}  // namespace arcade
