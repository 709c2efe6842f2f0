// Tests the board files that a teacher hands out: their rules, and the moves that come with them.
#include "logic/base/text.hpp"
#include "tests/end_to_end/pipes/marking.hpp"

namespace arcade::test {
namespace {

const std::string history_file = ".local/share/finch-arcade/history.jsonl";
const std::string play_json = "finch-arcade puzzle --json ";
const std::string half_played = "$DATA/boards/half-played.puzzle ";

/// Returns the last record of the unnamed player's history.
Json last_record(const Sandbox& home) {
    const std::string history = home.read(history_file);
    return Json::parse(split(history, "\n").back());
}

}  // namespace

TEST_CASE("a pupil's config changes neither the board nor the rules of a contest file", "[pipes]") {
    const Sandbox home;
    const std::string dealt =
        home.run(play_json + "--size 3x3 --moves 3 --seed 1 --unaided", "save week1\n").out;
    home.write("config",
               "[puzzle]\nsize = 5x5\nops = plus\nseed = 9\nmoves = 7\nunaided = false\n");
    const std::string out =
        home.run(play_json + "week1 --history --config config", "hint\na1 b1 b2 b1\n").out;
    CHECK(events(out, "board").at(0) == events(dealt, "board").at(0));
    CHECK(events(out, "hint").empty());
    const Json result = events(out, "result").at(0);
    CHECK(result["outcome"] == "exact");
    CHECK(result["try"] == 1);
    CHECK(result["helped"] == false);
    CHECK(last_record(home)["unaided"] == true);
}

TEST_CASE("each board that is opened is unaided or not by its own file", "[pipes]") {
    const Sandbox home;
    home.run(play_json + "--unaided" + corner_case, "save week1\n");
    const auto count_hints = [&](const std::string& flags, const std::string& input) {
        return events(home.run(play_json + flags, input).out, "hint").size();
    };
    CHECK(count_hints("--level 1", "load week1\nhint\n") == 0);
    CHECK(count_hints("week1", "hint\nlevel 1\nhint\n") == 1);
    CHECK(count_hints("week1 --no-unaided", "hint\n") == 1);
}

TEST_CASE("an attempt is unaided only if all its moves were", "[pipes]") {
    const Sandbox home;
    home.run(play_puzzle + "--unaided", "b1 b2\nsave half\n");
    const std::string resume = play_json + "half --history ";
    SECTION("resumed as it was saved") {
        home.run(resume, "d2 c2 c1\n");
        CHECK(last_record(home)["unaided"] == true);
    }
    SECTION("with one aided move in the middle") {
        home.run(resume + "--no-unaided", "d2\nsave half\n");
        home.run(resume + "--unaided", "c2 c1\n");
        CHECK(last_record(home)["unaided"] == false);
    }
    SECTION("begun by a release that did not record it") {
        home.run(R"(sed -i 's/,"unaided":true//' )" + history_file);
        home.run(resume, "d2 c2 c1\n");
        CHECK_FALSE(last_record(home).contains("unaided"));
    }
    CHECK(last_record(home)["outcome"] == "exact");
}

TEST_CASE("an unaided level does not suggest the next one", "[pipes]") {
    const Sandbox home;
    CHECK_THAT(home.run("finch-arcade puzzle --level 1 --unaided", "a1 b1\n").out,
               has("star") && !has("Type next"));
}

TEST_CASE("undo and restart stop at the moves that came with the board", "[pipes]") {
    const Sandbox home;
    const std::string play = play_json + GENERATE("--history ", "--no-history ");
    home.run(play + half_played, "c2\nsave mine\n");
    const bool opens_own_save = GENERATE(false, true);
    const std::string file = opens_own_save ? "mine" : half_played;
    const std::string out = home.run(play + file, "restart\nundo\nc2 c3 a3\nreview\nrestart\n").out;
    CHECK_THAT(out, has("came with the board"));
    CHECK(events(out, "result").at(0)["helped"] == false);
    CHECK(events(out, "board").back()["current"] == "c1");
    CHECK(events(out, "board").back()["moves_left"] == 3);
    const Json review = events(out, "review").at(0);
    CHECK(review["proven"] == true);
    for (const Json& mistake : review["mistakes"]) CHECK(mistake["pick"] >= 2);
}

TEST_CASE("a save from before 2.0 is still its level after the level is played again", "[pipes]") {
    const Sandbox home;
    home.run(
        "mkdir -p .local/share; cp -r $DATA/release/third/data-folder .local/share/finch-arcade");
    const std::string play = play_json + "--history --player Ann ";
    // The first game finishes the old attempt, and the second is a new one.
    home.run(play + "--level 9", "b1 b2 b3 a3\nrestart\nb1 b2 b3 a3\n");
    const std::string out =
        home.run(play + ".local/share/finch-arcade/saves/Nine.puzzle", "a3 b3\n").out;
    CHECK(events(out, "result").at(0).contains("stars"));
}

}  // namespace arcade::test
