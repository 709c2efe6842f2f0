// Why a robot cannot be used.
#pragma once

#include <stdexcept>

namespace arcade::robot {

/// In order of importance: if several robots fail, the problem latest in this list is reported.
enum class Problem { none_found, busy, no_permission, not_answering };

/// For scripts: "no_permission".
const char* name(Problem problem);
/// For a status line: "no permission".
const char* in_brief(Problem problem);

struct RobotError : std::runtime_error {
    explicit RobotError(Problem why) : std::runtime_error(in_brief(why)), problem(why) {}
    Problem problem;
};

}  // namespace arcade::robot
