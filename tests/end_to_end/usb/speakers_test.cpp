// Tests the speakers together with a real robot. These tests need a build with sound.
#include "tests/end_to_end/usb/virtual_finch.hpp"

namespace arcade::test {

TEST_CASE("switching the speakers on does not undo --quiet for a robot that joins", "[usb]") {
    const VirtualFinch finch;
    finch.home.write("alsa.conf", "pcm.default { type null }");
    const Tmux terminal(finch.home, VirtualFinch::with("--unplugged", "duel --quiet"));
    terminal.see("simulated");
    terminal.press("b");
    terminal.see("sound on");
    finch.simulate("plug");
    CHECK_THAT(terminal.see("Finch on USB"), has("buzzer off"));
}

}  // namespace arcade::test
