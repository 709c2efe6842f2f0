#include "robot/problem.hpp"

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

}  // namespace arcade::robot
