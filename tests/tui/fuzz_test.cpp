#include "tests/fuzz/targets.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/sandbox.hpp"

namespace arcade::fuzz {

TEST_CASE("the inputs kept from fuzzing still pass every check") {
    namespace files = std::filesystem;
    const test::Sandbox scratch;
    const files::path before = files::current_path();
    files::current_path(scratch.path());
    for (const auto& [name, target] : {std::pair{"board_file", &board_file},
                                       {"config", &config},
                                       {"history", &history},
                                       {"headless", &headless},
                                       {"robot_replies", &robot_replies}}) {
        for (const auto& input :
             files::directory_iterator(files::path(TEST_DATA) / "fuzz" / name)) {
            INFO(input.path());
            CHECK_NOTHROW(target(scratch.read(input.path())));
        }
    }
    files::current_path(before);
}

}  // namespace arcade::fuzz
