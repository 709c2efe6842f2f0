// Tests that a teacher's games before a contest never affect a pupil's mark.
#include "tests/end_to_end/common.hpp"

namespace arcade::test {
namespace {

const std::string contest = " finch-arcade puzzle --size 3x3 --moves 3 --seed 1 --history";

}  // namespace

TEST_CASE("a game on the image that machines were cloned from counts for no pupil", "[pipes]") {
    const Sandbox home;
    home.run("XDG_DATA_HOME=$PWD/class/pc1" + contest, "a1 b1 b2 b1\n");
    home.run("cp -r class/pc1 class/pc2; cp -r class/pc1 class/pc3");
    home.run("XDG_DATA_HOME=$PWD/class/pc1" + contest, "a1 a2 a3 a1\n");
    home.run("XDG_DATA_HOME=$PWD/class/pc2" + contest, "a1 a2 a3 a1\n");
    const std::string marks =
        home.run("finch-arcade stats --players --from class | head -11 | tr -s ' '").out;
    CHECK_THAT(marks, has("pc1 11\n") && has("pc2 11\n") && !has("pc3 0"));
}

TEST_CASE("a hint that the teacher took is no help to a pupil who starts the board", "[pipes]") {
    const Sandbox home;
    home.run("XDG_DATA_HOME=$PWD/teacher" + contest, "hint\na1 b1\nrestart\nsave set.puzzle\n");
    const Finished pupil =
        home.run("finch-arcade puzzle set.puzzle --history --json", "a1 b1 b2 b1\n");
    CHECK(events(pupil.out, "result").at(0)["helped"] == false);
}

}  // namespace arcade::test
