#include "robot/problem.hpp"

#include <array>

#include "udev_rule.hpp"

namespace arcade::robot {

const char* name(Problem problem) {
    return std::array{"none_found", "busy", "no_permission",
                      "not_answering"}[static_cast<int>(problem)];
}

const char* in_brief(Problem problem) {
    return std::array{"unplugged", "held by another program", "no permission",
                      "not answering"}[static_cast<int>(problem)];
}

std::string advice(Problem problem) {
    switch (problem) {
        case Problem::none_found:
            return "No Finch was found, or it has been unplugged.\n"
                   "Plug one in, or try another cable or port. Only the original Finch works:\n"
                   "a Finch 2.0 (the one that holds a micro:bit) cannot be driven over USB.";
        case Problem::busy:
            return "The Finch is held by another program.\n"
                   "Close that program, which may be another finch-arcade, or replug the Finch.";
        case Problem::no_permission:
            return std::string(
                       "There is a Finch, but no permission to open it.\n"
                       "Paste this command to install the udev rule. On a remote login, you also\n"
                       "have to be in the plugdev group.\n\n"
                       "echo '") +
                   udev_rule +
                   "' | sudo tee /etc/udev/rules.d/70-finch.rules && "
                   "sudo udevadm control --reload && sudo udevadm trigger --subsystem-match=usb";
        case Problem::not_answering: break;
    }
    return "The Finch is not answering.\n"
           "Unplug it and plug it in again, straight into the computer rather than a hub.";
}

}  // namespace arcade::robot
