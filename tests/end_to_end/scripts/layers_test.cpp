// Tests the script that CI uses to keep the layers apart.
#include "tests/end_to_end/common.hpp"

namespace arcade::test {

TEST_CASE("the check of the layers names each include that points the wrong way") {
    const auto [file, header, is_allowed] = GENERATE(table<std::string, std::string, bool>({
        {"robot/a.cpp", "\"logic/a.hpp\"", true},
        {"tui/games/duel/a.cpp", "\"logic/duel/a.hpp\"", true},
        {"logic/a.cpp", "\"robot/a.hpp\"", false},
        {"logic/deep/a.hpp", "\"../../tui/a.hpp\"", false},
        {"logic/a.cpp", "<thread>", false},
        {"robot/a.hpp", "\"tui/a.hpp\"", false},
        {"tui/session/a.cpp", "\"tui/games/duel/a.hpp\"", false},
    }));
    CAPTURE(file, header);
    const Sandbox home;
    home.write(file, "#include " + header + '\n');
    const Finished check =
        home.run("mkdir -p logic robot tui/{cli,headless,session,stats,storage}; check-layers.sh");
    CHECK(check.status == (is_allowed ? 0 : 1));
    CHECK(has(file).match(check.out) == !is_allowed);
}

}  // namespace arcade::test
