// Helpers for every end-to-end test. No test can reach a real robot. A game either uses --finch sim
// (the default in a pipe), or runs under virtual-finch, which hides the real USB bus. The sandbox
// hides the system's D-Bus, which also hides Bluetooth.
#pragma once

#include <csignal>

#include <nlohmann/json.hpp>
#include <unistd.h>

#include "tests/support/catch.hpp"
#include "tests/support/tmux.hpp"

namespace arcade::test {

using Json = nlohmann::json;

/// The path of a small sample board, with a space on each side for joining into a command line.
inline const std::string corner_case = " $DATA/boards/corner-case.puzzle ";
/// The folder where the program stores its data, relative to the sandbox's home folder.
inline const std::string data_folder = ".local/share/finch-arcade/";

/// Runs a command that must obey file permissions, and returns its output and exit status. If the
/// tests run as root, the command first drops root's right to ignore permissions.
inline Finished run_as_user(const Sandbox& home, const std::string& command) {
    return home.run(
        (geteuid() == 0 ? "setpriv --bounding-set=-dac_override,-dac_read_search " : "") + command);
}

}  // namespace arcade::test
