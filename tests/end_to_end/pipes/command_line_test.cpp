#include "logic/base/text.hpp"
#include "tests/end_to_end/common.hpp"

namespace arcade::test {

TEST_CASE("wrong usage exits 2 and names the cause", "[pipes]") {
    const Sandbox home;
    const std::vector<std::pair<std::string, std::string>> mistakes{
        {"", "name a game"},
        {"chess", "chess"},
        {"guess --rules classic --secrets 101", "--secrets"},
        {"guess --secrets 82 <<<$'3\\n50'", "1 to 50"},
        {"guess --max 20", "classic"},
        {"duel --level 2 --opponent learning", "--level"},
        {"duel --opponent pip", "to play Pip, use --level 1"},
        {"duel --opponent Tock", "--level 2"},
        {"duel --first-to 0", "1 to 999"},
        {"duel --seed -1", "--seed"},
        {"duel --finch parrot", "auto, usb, sim or off"},
        {"puzzle --size 1x1", "two cells"},
        {"puzzle --size 27x2", "26"},
        {"puzzle --level 31", "1 to 30"},
        {"puzzle --level 3 --daily", "daily"},
        {"puzzle --daily --size 3x3", "--size"},
        {"puzzle --date 2026-02-30", "a date"},
        {"puzzle --moves 1000", "999"},
        {"puzzle --size 2x2 --target 37", "36"},
        {"puzzle --size 3x4" + corner_case, "--size"},
        {"solve --target 109" + corner_case, "108"},
        {"solve --time nan" + corner_case, "--time"},
        {"duel --finch FN1A2B", "such as FN1A2B3"},
        {"robot", "robot check or robot find"},
        {"robot check --finch FN1A2B3 --watch", "USB only"},
        {"robot check --finch FN1A2B3 --finch usb --watch", "USB only"},
        {"robot check --finch sim --watch", "real robots"},
        {"robot check --finch off", "no robot"},
        {"stats --reset --players", "does not go with --players"},
        {"stats --reset --csv", "goes alone"},
        {"stats --rename Ann --csv", "--rename"},
        {"stats --from .", "add --players"},
        {"stats --by-name", "add --players"},
        {"stats --xlsx marks.xlsx", "add --players"},
        {"stats --csv --json", "one of --csv and --json"}};
    for (const auto& [arguments, cause] : mistakes) {
        INFO(arguments);
        const Finished refused = home.run("finch-arcade " + arguments);
        CHECK(refused.status == 2);
        CHECK_THAT(refused.err, has(cause));
    }
}

TEST_CASE("a file that cannot be read or written exits 1", "[pipes]") {
    const std::string arguments = GENERATE("--config missing", "--robot-log no/folder",
                                           "--robot-log /dev/full", ">/dev/full");
    const Finished failed = Sandbox().run("finch-arcade duel " + arguments, "r\n");
    CHECK(failed.status == 1);
    CHECK_THAT(failed.err, has("cannot"));
}

TEST_CASE("each command's help has examples of its own", "[pipes]") {
    const std::string command =
        GENERATE("guess", "duel", "puzzle", "solve", "print", "stats", "robot check");
    const std::string help =
        Sandbox()
            .run("finch-arcade " + command +
                 " --help | sed '1,/^Examples:/d; /^$/,$d' | grep finch-arcade")
            .out;
    REQUIRE(split(help, "\n").size() >= 2);
    for (const std::string_view line : split(help, "\n"))
        CHECK_THAT(std::string(line), has("finch-arcade " + command));
}

TEST_CASE("a typo in a command or a flag gets a suggestion", "[pipes]") {
    const auto [typed, advice] =
        GENERATE(table<std::string, std::string>({{"puzle", "Did you mean puzzle?"},
                                                  {"Duel", "Did you mean duel?"},
                                                  {"robot chek", "Did you mean check?"},
                                                  {"duel --sede=3", "Did you mean --seed?"},
                                                  {"duel --daily", "not expected here"}}));
    const Finished refused = Sandbox().run("finch-arcade " + typed);
    CHECK(refused.status == 2);
    CHECK_THAT(refused.err, has(advice));
}

}  // namespace arcade::test
