// Tests the helpers that the other tests rely on.
#include "tests/end_to_end/common.hpp"

namespace arcade::test {

TEST_CASE("a wait on a terminal gives up once its program has exited") {
    const Sandbox home;
    const Tmux terminal(home, "false");
    int checks = 0;
    CHECK_FALSE(eventually([&] { return ++checks > 1000; }));  // A full wait has over 2,000 checks.
    CHECK_THAT(terminal.screen(), has("status=1"));
}

TEST_CASE("scripts run at about noon, so that the date cannot change during a test") {
    CHECK_THAT(Sandbox().run("date +%H").out, has("12") || has("13"));
}

TEST_CASE("a pipe that a script has filled takes nothing more") {
    const Finished write = Sandbox().run("mkfifo pipe; exec 3<>pipe; " + fill_pipe_3 +
                                         "dd if=/dev/zero of=pipe oflag=nonblock bs=1 count=1");
    CHECK_THAT(write.err, has("Resource temporarily unavailable"));
}

}  // namespace arcade::test
