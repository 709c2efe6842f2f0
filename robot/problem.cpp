#include "robot/problem.hpp"

#include "udev_rule.hpp"

namespace arcade::robot {

const char* name(Problem problem) {
    switch (problem) {
        case Problem::none_found: return "none_found";
        case Problem::busy: return "busy";
        case Problem::no_permission: return "no_permission";
        case Problem::not_answering: break;
    }
    return "not_answering";
}

const char* in_brief(Problem problem) {
    switch (problem) {
        case Problem::none_found: return "unplugged";
        case Problem::busy: return "held by another program";
        case Problem::no_permission: return "no permission";
        case Problem::not_answering: break;
    }
    return "not answering";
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
