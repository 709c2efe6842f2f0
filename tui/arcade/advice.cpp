#include "tui/arcade/advice.hpp"

#include <algorithm>
#include <fstream>
#include <set>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <grp.h>
#include <pwd.h>
#include <unistd.h>

#include "logic/unicode.hpp"
#include "udev_rule.hpp"

namespace arcade {
namespace {

std::string user_name() {
    const passwd* account = getpwuid(getuid());
    return account != nullptr ? account->pw_name : std::to_string(getuid());
}

/// Whether this process has the group, which it got at login.
bool has_group(gid_t group) {
    std::vector<gid_t> groups(std::max(getgroups(0, nullptr), 0));
    groups.resize(std::max(getgroups(static_cast<int>(groups.size()), groups.data()), 0));
    return getegid() == group || std::ranges::count(groups, group) > 0;
}

Plugdev plugdev_status(const std::string& user) {
    const group* plugdev = getgrnam("plugdev");
    if (plugdev == nullptr) return Plugdev::no_such_group;
    if (has_group(plugdev->gr_gid)) return Plugdev::member;
    for (char* const* name = plugdev->gr_mem; *name != nullptr; ++name) {
        if (*name == user) return Plugdev::joined_since_login;
    }
    return Plugdev::not_joined;
}

}  // namespace

std::string advice(robot::Problem problem) {
    switch (problem) {
        case robot::Problem::none_found:
            return "No Finch was found, or it has been unplugged.\n"
                   "Plug one in, or try another cable or port. Only the original Finch works:\n"
                   "a Finch 2.0 (the one that holds a micro:bit) cannot be driven over USB.";
        case robot::Problem::busy:
            return "The Finch is held by another program.\n"
                   "Close that program, which may be another finch-arcade, or replug the Finch.";
        case robot::Problem::no_permission: {
            const std::string user = user_name();
            return "There is a Finch, but no permission to open it.\n" +
                   permission_cure(has_udev_rule("/"), plugdev_status(user), user);
        }
        case robot::Problem::not_answering: break;
    }
    return "The Finch is not answering.\n"
           "Unplug it and plug it in again, straight into the computer rather than a hub.";
}

std::string permission_cure(bool has_rule, Plugdev plugdev, const std::string& user) {
    const std::string apply =
        "sudo udevadm control --reload && sudo udevadm trigger --subsystem-match=usb --settle";
    const std::string install =
        fmt::format(R"(printf '%s\n' '{}' | sudo tee /etc/udev/rules.d/70-finch.rules && {})",
                    fmt::join(udev_rule_lines, "' '"), apply);
    if (!has_rule) return "This command installs the udev rule:\n\n" + install;

    const std::string why_join =
        "The udev rule is installed, but a remote login also needs the plugdev group.\n"
        "Run this command, then log out and in again:\n\n";
    const std::string join = "sudo usermod -aG plugdev '" + printable(user) + "' && ";
    switch (plugdev) {
        case Plugdev::no_such_group:
            // udev looks for the group again only if the rule's file has been written since.
            return why_join + "sudo groupadd --system plugdev && " + join + install;
        case Plugdev::not_joined: return why_join + join + apply;
        case Plugdev::joined_since_login:
            return "You have joined the plugdev group since this login. Log out and in again.";
        case Plugdev::member: break;
    }
    return "The udev rule is installed, but not in effect. This command applies it:\n\n" + apply;
}

bool has_udev_rule(const Path& root) {
    // A file in an earlier folder hides those in the later ones.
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
