// How a config file is found and read.
#include "tests/end_to_end/common.hpp"

namespace arcade::test {

TEST_CASE("a name in the config may have spaces, with or without quotes", "[pipes]") {
    const Sandbox home;
    home.write("config", GENERATE("player = Mary Ann", "player = 'Mary Ann'"));
    CHECK_THAT(home.run("finch-arcade stats --config config").out, has("Player  Mary Ann\n"));
}

TEST_CASE("the system-wide config applies unless the user's config overrides it", "[pipes]") {
    const Sandbox home;
    home.write("room/finch-arcade/config.toml",
               "json = true\n[puzzle]\nsize = 2x2\nmoves = 3\nunaided = true");
    home.write("far/finch-arcade/config.toml", "[puzzle]\nsize = 3x3\ntarget = 7");
    home.write(".config/finch-arcade/config.toml", "[puzzle]\nmoves = 4");
    const std::string out =
        home.run("XDG_CONFIG_DIRS+=:$PWD/far finch-arcade puzzle", "a1\nb1\nhint\nundo\nrestart\n")
            .out;
    const Json board = events(out).at(0);
    CHECK(Json{board["grid"].size(), board["moves_left"], board["target"]} == Json{2, 4, 7});
    CHECK(events(out, "error").size() == 3);
}

TEST_CASE("a config of format 1 is read in full", "[pipes]") {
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

TEST_CASE("unsupported syntax in a config is named in the error", "[pipes]") {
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

TEST_CASE("a name in a config is read as it was meant", "[pipes]") {
    const auto [typed, name] =
        GENERATE(table<std::string, std::string>({{"Robin ; front row", "Robin"},
                                                  {"Robin; Sky's partner", "Robin"},
                                                  {"“Robin”", "Robin"},
                                                  {"„Robin“ # x", "Robin"},
                                                  {"‘O’Neill’", "O’Neill"},
                                                  {"O’Neill", "O’Neill"},
                                                  {"\"A ; B\"", "A ; B"},
                                                  {"“A ; B” ; “C”", "A ; B"}}));
    const Sandbox home;
    home.write("config", "player = " + typed + '\n');
    home.run("finch-arcade duel --config config --history", "r\n");
    CHECK(last_event(home.run("finch-arcade stats --players --json").out, "player")["name"] ==
          name);
}

TEST_CASE("a section with a huge name is refused before any key under it is read", "[pipes]") {
    const Sandbox home;
    std::string config = '[' + std::string(32'000, 'x') + "]\n";
    while (config.size() < 64'000) config += "a\n";
    home.write("config", config);
    const Finished refused = home.run("finch-arcade duel --config config");
    CHECK(refused.status == 2);
    CHECK_THAT(refused.err, has("a name this long"));
}

TEST_CASE("a config is read in any encoding that a board file can have", "[pipes]") {
    const std::string encoding = GENERATE("UTF-8", "UTF-16", "UTF-16BE", "WINDOWS-1252");
    const Sandbox home;
    home.write("typed", "quiet\u00a0= true\r\nplayer =\u00a0Zoë\u00a0\r\n");
    home.run("iconv -f UTF-8 -t " + encoding + " typed >config");
    CHECK_THAT(home.run("finch-arcade stats --config config").out, has("Player  Zoë\n"));
}

TEST_CASE("a config that is not text is refused as such", "[pipes]") {
    const Sandbox home;
    home.write("config", std::string("PK\3\4 a word processor's file") + '\0');
    const Finished refused = home.run("finch-arcade stats --config config");
    CHECK(refused.status == 2);
    CHECK_THAT(refused.err, has("config: this is binary data"));
}

}  // namespace arcade::test
