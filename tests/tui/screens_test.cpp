#include <cstdlib>

#include "tests/support/catch.hpp"
#include "tests/tui/arcade.hpp"
#include "tests/tui/scenes.hpp"

namespace arcade::test {

// To see a change, and keep it:  REWRITE_PICTURES=1 ./run test -R picture && git diff tests/data
TEST_CASE("each screen matches its picture") {
    for (const Scene& scene : scenes()) {
        Arcade arcade(scene.arguments);
        arcade.press(scene.keys);
        const std::string file = TEST_DATA "/screens/" + scene.name + ".txt";
        if (std::getenv("REWRITE_PICTURES") != nullptr) arcade.home().write(file, arcade.screen());
        INFO(file);
        CHECK('\n' + arcade.screen() == '\n' + arcade.home().read(file));
    }
}

TEST_CASE("a click does what it is on") {
    Arcade arcade("duel --rules cards");
    arcade.click("► 1");
    arcade.press("wait");
    CHECK_THAT(arcade.screen(), has("1-4 play"));
    arcade.click("m menu");
    arcade.click("Fighters");
    arcade.click(" − ");
    CHECK_THAT(arcade.screen(), has("1 point left"));
}

}  // namespace arcade::test
