// Explains to the user why a robot cannot be used, and how to fix that. These functions read system
// files, so call them from the main thread and never from the robot's.
#pragma once

#include "robot/problem.hpp"
#include "tui/storage/files.hpp"

namespace arcade {

/// Returns a message that explains a robot problem. Its first line gives the cause, and the rest
/// gives the fix. `finch_name` is the name of a Finch 2.0 on Bluetooth, or empty for a USB Finch.
std::string advice(robot::Problem problem, const std::string& finch_name = {});

/// The `finch_name` to pass to advice() when a Bluetooth search was not looking for one particular
/// robot. advice() then gives a message such as "No Finch 2.0 was found in Bluetooth range."
constexpr const char* any_finch_2 = "A Finch 2.0";

/// Returns a message that gives the cause of a problem with the named Finch 2.0, and then the fix.
/// `has_adapter` says whether the kernel lists a Bluetooth adapter. It matters only when the
/// Bluetooth service (BlueZ) is not running, as a missing adapter may be the reason.
std::string bluetooth_advice(robot::Problem problem, const std::string& finch_name,
                             bool has_adapter);

/// Prints "Looking for NAME..." on standard error, because a Bluetooth search takes a few seconds.
/// Prints nothing if the name is empty, which means USB, or if standard error is not a terminal.
void announce_search(const std::string& finch_name);

/// Says whether the system has our udev rule, which is the file that lets ordinary users open a
/// Finch on USB.
enum class UdevRule { missing, installed };

/// Says whether the user is in the Unix group "plugdev". Someone who logs in remotely needs that
/// group to open a Finch on USB.
enum class PlugdevStatus {
    no_such_group,       ///< The system has no plugdev group.
    not_joined,          ///< The group exists, but the user is not in it.
    joined_since_login,  ///< The user has joined, but that takes effect only at the next login.
    member               ///< The user is in the group, and this process has its permissions.
};

/// Returns the next step that `user` must take to be allowed to open a USB Finch, given whether the
/// udev rule is installed and whether they are in the plugdev group. Any shell command is the whole
/// last line, because the ./run script looks for it there.
std::string permission_fix(UdevRule rule, PlugdevStatus plugdev, const std::string& user);

/// Returns true if our udev rule is installed: that is, if the copy of 70-finch.rules that udev
/// would read contains every line of the rule. `root` is the root of the file system, normally "/".
bool has_udev_rule(const Path& root);

}  // namespace arcade
