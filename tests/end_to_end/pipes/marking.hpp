// What the tests of a class's results share.
#pragma once

#include <regex>

#include "tests/end_to_end/common.hpp"

namespace arcade::test {

inline const std::string play_puzzle = "finch-arcade puzzle --history" + corner_case;
inline const std::string exact_line = "b1 b2 d2 c2 c1\n";

/// What goes before a command, for it to keep its games under this folder.
inline std::string on_machine(const std::string& folder) {
    return "XDG_DATA_HOME=$PWD/" + folder + ' ';
}

/// The rows, with each time checked and taken out, and without the last two columns.
inline std::string csv(const Sandbox& home, const std::string& flags) {
    const std::string out = home.run("finch-arcade stats --csv " + flags).out;
    const std::string heading =
        "\uFEFFplayer,time,game,label,try,outcome,score,helped,folder,taken_back\r\n";
    REQUIRE(out.starts_with(heading));
    const std::string rows = std::regex_replace(
        out.substr(heading.size()), std::regex(R"(,\d{4}-\d\d-\d\d \d\d:\d\d:\d\d,)"), ",");
    return std::regex_replace(rows, std::regex("(,yes|,no),.*,\\d+\r\n"), "$1\n");
}

}  // namespace arcade::test
