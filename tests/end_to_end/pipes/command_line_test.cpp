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
        {"robot check --finch off", "no robot"}};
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

TEST_CASE("a config of format 1 opens whole", "[pipes]") {
    const Sandbox home;
    home.write(".config/finch-arcade/config.toml", home.read(TEST_DATA "/formats/config-1.toml"));
    const std::string guessed = home.run("finch-arcade guess", "21\n8\ny\n13\n").out;
    CHECK(events(guessed, "error").size() == 1);
    CHECK(events(guessed, "game").size() == 2);
    CHECK(events(home.read("robot log.jsonl"), "buzz").size() == 1);

    const Json board = events(home.run("finch-arcade puzzle").out).at(0);
    CHECK(board["grid"].size() == 3);
    CHECK(board["target"] == 50);
    CHECK(board["moves_left"] == 5);
    CHECK(board["operations"] == Json{"+", "+", "+", "+"});
    CHECK(home.run("finch-arcade duel --rules cards").status == 0);
}

TEST_CASE("a typed flag beats a board file, which beats the config", "[pipes]") {
    const Sandbox home;
    home.write(
        "config",
        "\xef\xbb\xbfjson = true\r\nquiet = true\r\n[puzzle]\r\ntarget = 9 # low\r\nmoves = 2\r\n");
    const Json board =
        events(home.run("finch-arcade --config config puzzle --moves 07" + corner_case).out).at(0);
    CHECK(board["target"] == 62);
    CHECK(board["moves_left"] == 7);
    home.run("finch-arcade --config config duel --no-quiet --robot-log log", "r\n");
    CHECK(events(home.read("log"), "buzz").size() > 1);
}

TEST_CASE("a mistake in the config names the file and the key", "[pipes]") {
    using Mistake = std::pair<std::string, std::string>;
    const auto [text, key] =
        GENERATE(Mistake{"qiuet = true", "qiuet"}, Mistake{"quiet = 3", "quiet"},
                 Mistake{"size = \"3x3\"", "size: this key belongs under [puzzle]"},
                 Mistake{"[puzle]\nmoves = 3", "puzle.moves"},
                 Mistake{"[puzzle]\nmoves = 0", "puzzle.moves"},
                 Mistake{"[puzzle]\ntarget = 400", "puzzle.target"});
    const Sandbox home;
    home.write("my.toml", text);
    const Finished refused = home.run("finch-arcade duel --config my.toml");
    CHECK(refused.status == 2);
    CHECK_THAT(refused.err, has("my.toml: " + key));
}

TEST_CASE("a # in quotes is part of a config's value", "[pipes]") {
    const Sandbox home;
    home.write("config", "robot-log = \"run#1.jsonl\"  # a comment\n");
    CHECK(home.run("finch-arcade duel --config config; ls").out.ends_with("config\nrun#1.jsonl\n"));
    home.write("config", "robot-log = it's.jsonl # a comment\n");
    CHECK_THAT(home.run("finch-arcade duel --config config; ls").out, has("it's.jsonl\n"));
}

TEST_CASE("a form that a config cannot have is refused by name", "[pipes]") {
    using Form = std::pair<std::string, std::string>;
    std::string deep = "[a";
    for (int depth = 0; depth < 4000; ++depth) deep += ".a";
    const Sandbox home;
    for (const auto& [text, cause] :
         {Form{"[guess]\nsecrets = [8,\nmax = 20", "the ] is missing"},
          Form{R"(robot-log = "a\tb")", "an escape"}, Form{"puzzle = {moves = 3}", "inline table"},
          Form{R"(robot-log = """a""")", "triple quotes"},
          Form{R"(robot-log = "run#1)", "closing quote"},
          Form{deep + "]\nquiet = true", "nested"}}) {
        home.write("config", text);
        const Finished refused = home.run("finch-arcade duel --config config");
        CHECK(refused.status == 2);
        CHECK_THAT(refused.err, has(cause));
    }
}

TEST_CASE("stats shows the history, and clears it only after a yes", "[pipes]") {
    const Sandbox home;
    home.write(data_folder + "history.jsonl", home.read(TEST_DATA "/formats/history-1.jsonl"));
    home.run("finch-arcade stats --reset; finch-arcade stats --reset <<<no");
    CHECK_THAT(home.run("finch-arcade stats").out, has("2 duels: 8 wins, 4 losses, 2 ties"));
    CHECK(events(home.run("finch-arcade stats --json").out).at(0) ==
          Json::parse(
              R"({"event":"stats","game":"guess","played":3,"tries":13,"bests":{"1 to 100":5}})"));
    home.run("finch-arcade stats --reset", "yes\n");
    CHECK(events(home.run("finch-arcade stats --json").out).at(0)["played"] == 0);
}

TEST_CASE("installing honours DESTDIR, and the man page has every flag", "[pipes]") {
    const Sandbox home;
    REQUIRE(home.run("DESTDIR=$PWD '" CMAKE "' --install '" BINARY_DIR "' --prefix /opt").status ==
            0);
    CHECK_THAT(home.run("opt/bin/finch-arcade --version").out, has("finch-arcade 1."));
    // Newer udev drops a line that names a missing group.
    CHECK_THAT(home.run("grep ^SUBSYSTEM opt/lib/udev/rules.d/70-finch.rules | grep -v GROUP").out,
               has(R"(TAG+="uaccess")"));
    const Finished flags = home.run(R"(
        page=$(zcat opt/share/man/man6/finch-arcade.6.gz | tr -d '\\')
        for command in '' guess duel puzzle solve print stats 'robot check' 'robot find'; do
            for flag in $(finch-arcade $command --help | grep -Eo -- '--[a-z-]+'); do
                [[ $page == *"$flag"* ]] && echo "$flag" || echo "$flag" >&2
            done
        done)");
    CHECK_THAT(flags.out, has("--watch"));
    CHECK(flags.err.empty());
}

TEST_CASE("bash completes commands, flags and their choices", "[pipes]") {
    const auto complete = [](const std::string& words) {
        return Sandbox()
            .run("source $SOURCE/packaging/completion.bash; COMP_WORDS=(finch-arcade " + words +
                 "); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _finch_arcade finch-arcade; echo "
                 "${COMPREPLY[*]}")
            .out;
    };
    CHECK(complete("s") == "solve stats\n");
    CHECK(complete("--quiet robot ''") == "check find\n");
    CHECK(complete("--finch ''") == "auto usb sim off\n");
    CHECK(complete("duel --rules ''") == "rps fighters cards\n");
    CHECK(complete("puzzle --diff") == "--difficulty\n");
}

}  // namespace arcade::test
