#include "tui/robot_check/advice.hpp"

#include <algorithm>
#include <fstream>
#include <set>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <grp.h>
#include <pwd.h>
#include <unistd.h>

#include "logic/base/unicode.hpp"
#include "udev_rule.hpp"

namespace arcade {
namespace {

/// Returns the user's login name, or their numeric id if the account has no name.
std::string user_name() {
    const passwd* account = getpwuid(getuid());
    return account != nullptr ? account->pw_name : std::to_string(getuid());
}

/// Returns true if this process belongs to the group. A process has the groups that its user had at
/// login, so it lacks any that the user has joined since.
bool process_has_group(gid_t group) {
    // With a size of 0, getgroups() only counts the groups. It returns -1 on failure.
    const int capacity = std::max(getgroups(0, nullptr), 0);
    std::vector<gid_t> groups(capacity);
    const int count = getgroups(capacity, groups.data());
    groups.resize(std::max(count, 0));
    return getegid() == group || std::ranges::count(groups, group) > 0;
}

PlugdevStatus plugdev_status(const std::string& user) {
    const group* plugdev = getgrnam("plugdev");
    if (plugdev == nullptr) return PlugdevStatus::no_such_group;
    if (process_has_group(plugdev->gr_gid)) return PlugdevStatus::member;
    for (char* const* name = plugdev->gr_mem; *name != nullptr; ++name) {
        if (*name == user) return PlugdevStatus::joined_since_login;
    }
    return PlugdevStatus::not_joined;
}

/// Returns true if the kernel lists a Bluetooth adapter.
bool kernel_has_bluetooth_adapter() {
    std::error_code error;
    return !std::filesystem::is_empty("/sys/class/bluetooth", error) && !error;
}

/// Returns the line which says that a Bluetooth search did not find the named Finch 2.0.
std::string describe_finch_not_found(const std::string& finch_name) {
    if (finch_name == any_finch_2) return "No Finch 2.0 was found in Bluetooth range.\n";
    return finch_name + " was not found. finch-arcade robot find lists those in range.\n";
}

}  // namespace

std::string advice(robot::Problem problem, const std::string& finch_name) {
    if (!finch_name.empty())
        return bluetooth_advice(problem, finch_name, kernel_has_bluetooth_adapter());
    switch (problem) {
        case robot::Problem::none_found:
            return "No Finch was found, or it has been unplugged.\n"
                   "Plug one in, or try another cable or port. A Finch 2.0 (the one that holds a\n"
                   "micro:bit) plays by Bluetooth, not USB: run finch-arcade robot find.";
        case robot::Problem::busy:
            return "The Finch is held by another program.\n"
                   "Close that program, which may be another finch-arcade, or replug the Finch.";
        case robot::Problem::no_permission: {
            const std::string user = user_name();
            const UdevRule rule = has_udev_rule("/") ? UdevRule::installed : UdevRule::missing;
            return "There is a Finch, but no permission to open it.\n" +
                   permission_fix(rule, plugdev_status(user), user);
        }
        default:
            return "The Finch is not answering.\n"
                   "Unplug it and plug it in again, straight into the computer rather than a hub.";
    }
}

std::string bluetooth_advice(robot::Problem problem, const std::string& finch_name,
                             bool has_adapter) {
    std::string no_adapter =
        "This computer has no Bluetooth adapter.\n"
        "Plug in a USB one, for Bluetooth 4.0 or later.";
    switch (problem) {
        case robot::Problem::none_found:
        case robot::Problem::out_of_range:
            return describe_finch_not_found(finch_name) +
                   "Switch it on, and bring it near. Its display should spell out three initials,\n"
                   "a # and its name, such as FN1A2B3. "
                   "If it does not, another computer or a tablet\n"
                   "has the robot, or its micro:bit lacks BirdBrain's Bluetooth firmware.";
        case robot::Problem::microbit_alone:
            return "The micro:bit of " + finch_name +
                   " is on, but has not found its Finch.\n"
                   "Switch the Finch on, and push the micro:bit all the way into its tail.";
        case robot::Problem::wheels_stuck:
            return "The wheels of " + finch_name +
                   " did not turn as they were told.\n"
                   "Look for anything caught in them, charge it, and check it again. "
                   "If they still\ndo not turn, a motor is faulty.";
        case robot::Problem::battery_flat:
            return "The battery of " + finch_name +
                   " is flat.\n"
                   "Charge it through the socket on the robot itself, and check it again.";
        case robot::Problem::adapter_stuck:
            return "This computer's Bluetooth adapter is stuck, and cannot search for robots.\n"
                   "Switch Bluetooth off and on again in the settings, or run:\n\n"
                   "bluetoothctl power off && bluetoothctl power on";
        case robot::Problem::busy:
            return finch_name +
                   " is held by another program on this computer.\n"
                   "Close that program, which may be another finch-arcade, or another user's.";
        case robot::Problem::not_answering:
            return finch_name +
                   " is not answering.\n"
                   "Switch it off and on again, and bring it near.";
        case robot::Problem::no_permission:
            return "You have no permission to use Bluetooth.\n"
                   "Run this command, then log out and in again:\n\n"
                   "sudo usermod -aG bluetooth '" +
                   printable(user_name()) + '\'';
        case robot::Problem::adapter_off:
            return "Bluetooth is switched off, or blocked.\n"
                   "Turn off flight mode, and turn Bluetooth on in the settings, or run:\n\n"
                   "sudo rfkill unblock bluetooth && sleep 2 && bluetoothctl power on";
        case robot::Problem::no_adapter: return no_adapter;
        case robot::Problem::no_daemon:
            // The service does not start without an adapter, so that may be the real cause.
            return fmt::format(
                "{}The Bluetooth service is not running, or does not answer.\n"
                "Install the package bluez if it is missing, and run:\n\n"
                "sudo systemctl restart bluetooth",
                has_adapter ? "" : no_adapter + '\n');
        case robot::Problem::not_built: break;
    }
    return "This finch-arcade was built without Bluetooth, which a Finch 2.0 needs.\n"
           "Install the package libsystemd-dev, delete the build folder, and build it again.";
}

void announce_search(const std::string& finch_name) {
    if (!finch_name.empty() && isatty(STDERR_FILENO) != 0)
        write_all(STDERR_FILENO, "Looking for " + finch_name + "...\n");
}

std::string permission_fix(UdevRule rule, PlugdevStatus plugdev, const std::string& user) {
    const std::string apply_rule =
        "sudo udevadm control --reload && sudo udevadm trigger --subsystem-match=usb --settle";
    const std::string install_rule =
        fmt::format(R"(printf '%s\n' '{}' | sudo tee /etc/udev/rules.d/70-finch.rules && {})",
                    fmt::join(udev_rule_lines, "' '"), apply_rule);
    if (rule == UdevRule::missing) return "This command installs the udev rule:\n\n" + install_rule;

    const std::string why_join =
        "The udev rule is installed, but a remote login also needs the plugdev group.\n"
        "Run this command, then log out and in again:\n\n";
    const std::string join_group = "sudo usermod -aG plugdev '" + printable(user) + "' && ";
    switch (plugdev) {
        case PlugdevStatus::no_such_group:
            // udev notices a new group only when the rule's file changes, so write it again.
            return why_join + "sudo groupadd --system plugdev && " + join_group + install_rule;
        case PlugdevStatus::not_joined: return why_join + join_group + apply_rule;
        case PlugdevStatus::joined_since_login:
            return "You have joined the plugdev group since this login. Log out and in again.";
        case PlugdevStatus::member: break;
    }
    return "The udev rule is installed, but not in effect. This command applies it:\n\n" +
           apply_rule;
}

bool has_udev_rule(const Path& root) {
    // udev searches these folders in order, and reads only the first file of this name.
    for (const char* prefix : {"etc", "run", "usr/local/lib", "usr/lib", "lib"}) {
        std::ifstream file(root / prefix / "udev/rules.d/70-finch.rules");
        if (!file) continue;
        std::set<std::string> lines;
        for (std::string line; std::getline(file, line);) lines.insert(line);
        return std::ranges::all_of(udev_rule_lines,
                                   [&](const char* line) { return lines.contains(line); });
    }
    return false;
}

}  // namespace arcade
