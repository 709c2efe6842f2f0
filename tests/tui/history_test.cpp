// Tests how the records in history files are combined into attempts.
#include "tui/storage/ledger/history.hpp"

#include <fcntl.h>
#include <sys/file.h>

#include "robot/file_descriptor.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/sandbox.hpp"
#include "tui/arcade/games.hpp"

namespace arcade {
namespace {

using Bests = std::vector<std::pair<std::string, long long>>;
using Totals = std::vector<long long>;

const std::vector<ScoringRules>& all_scorings() {
    static const std::vector<ScoringRules> all = scorings(list_games());
    return all;
}

History history_in(const std::vector<Path>& files) {
    History history(files, all_scorings());
    history.catch_up();
    return history;
}

/// Returns one history record for a puzzle attempt. `more` is extra JSON fields, each starting with
/// a comma.
std::string puzzle_record(const std::string& key, int revision, int time,
                          const std::string& more = {}) {
    return R"({"v":3,"game":"puzzle","board":"1","rows":2,"columns":2,"moves":1,"attempt":")" +
           key + R"(","revision":)" + std::to_string(revision) + R"(,"time":)" +
           std::to_string(time) + more + "}\n";
}

const std::string exact = R"(,"outcome":"exact","short_by":0)";
const std::string under = R"(,"outcome":"under","short_by":2)";

/// Reads history files with these contents, and returns each attempt's try number and outcome, such
/// as "1 exact, 2 left".
std::string summary_of(const std::vector<std::string>& files) {
    const test::Sandbox home;
    std::vector<Path> paths;
    for (const std::string& lines : files) {
        paths.push_back(home.path() / std::to_string(paths.size()));
        home.write(paths.back(), lines);
    }
    const History history = history_in(paths);
    std::string summary;
    for (const auto& attempt : history.ledger().attempts()) {
        summary += (summary.empty() ? "" : ", ") + std::to_string(attempt->try_number) + ' ' +
                   attempt->current_result().outcome.value_or("left") +
                   (attempt->took_help ? " helped" : "");
    }
    return summary;
}

}  // namespace

TEST_CASE("a history with records of format 1 is read in full") {
    const History history = history_in({TEST_DATA "/formats/history-1.jsonl"});
    CHECK(history.unreadable_record_count() == 0);
    const auto scores = [&](int game) {
        return GameScores(all_scorings()[game], history.ledger(), {});
    };
    CHECK(scores(0).totals == Totals{13});
    CHECK(scores(0).bests() == Bests{{"1 to 100", 5}});
    CHECK(scores(1).totals == Totals{8, 4, 2});
    CHECK(scores(1).bests() == Bests{{"rps, learning", 5}});
    CHECK(scores(2).totals == Totals{1, 1, 0});
    CHECK(scores(2).bests() == Bests{{"6x6, 9 moves", 3}});
}

TEST_CASE("a data folder of format 4, with records of format 3, is read in full") {
    const test::Sandbox home;
    home.run("cp -r $DATA/formats/data-folder-4 finch-arcade");
    const std::string arcade = "TZ=UTC XDG_DATA_HOME=$PWD finch-arcade ";
    CHECK(home.run(arcade + "stats --players --csv | sed \"s,$PWD,,\"").out ==
          home.read(TEST_DATA "/formats/data-folder-4.csv"));
    // Its save of board format 2 goes on as the attempt that it was, from the teacher's moves.
    CHECK_THAT(
        home.run(arcade + "puzzle --history --json --player Robin finch-arcade/saves/*", "c2\n")
            .out,
        has(R"("helped":false,"try":1,"taken_back":1)"));
}

TEST_CASE("an ending overrides an unfinished state, and otherwise the higher revision wins") {
    const std::string begun = puzzle_record("a", 1, 100);
    const std::string hinted = puzzle_record("a", 9, 200, R"(,"took_help":true)");
    CHECK(summary_of({hinted + begun}) == "1 left helped");
    CHECK(summary_of({puzzle_record("a", 2, 50, exact) + hinted}) == "1 exact");
    CHECK(summary_of({begun + puzzle_record("a", 2, 50, exact), begun}) == "1 exact");
}

TEST_CASE("two different endings are two attempts, and a record that is read twice is one") {
    const std::string both = puzzle_record("a", 2, 100, under) + puzzle_record("a", 2, 100, exact);
    CHECK(summary_of({both}) == "1 under, 2 exact");
    CHECK(summary_of({both + both, both}) == "1 under, 2 exact");
}

TEST_CASE("records keep their order within a file, and times only order different files") {
    const std::string set_back =
        puzzle_record("a", 1, 300, under) + puzzle_record("b", 1, 100, exact);
    CHECK(summary_of({set_back}) == "1 under, 2 exact");
    CHECK(summary_of({set_back, puzzle_record("c", 1, 200)}) == "1 left, 2 under, 3 exact");
}

TEST_CASE("identical old records in one file are two games, and a copy of the file adds none") {
    const std::string line =
        R"({"v":1,"time":5,"game":"duel","kind":"rps","wins":1,"player":"Sam"})";
    const std::string copied =
        R"({"game": "duel", "kind": "rps", "player": "Samuel", "time": 5, "v": 1, "wins": 1})";
    CHECK(summary_of({line + '\n' + line, copied + "\r\n" + copied + "\r\n"}) ==
          "1 finished, 1 finished");
}

TEST_CASE("a truncated last record does not damage other records, wherever it is cut") {
    const test::Sandbox home;
    const std::string line = puzzle_record("torn", 1, 100);
    for (std::size_t kept = 1; kept + 1 < line.size(); ++kept) {
        home.write("history", puzzle_record("a", 1, 100) + line.substr(0, kept));
        append_records(home.path() / "history", puzzle_record("b", 1, 100));
        const History history = history_in({home.path() / "history"});
        REQUIRE(history.ledger().attempts().size() == 2);
        REQUIRE(history.unreadable_record_count() == 1);
    }
}

TEST_CASE("a history is read once, then only what is new, and afresh once it is cleared") {
    const test::Sandbox home;
    const Path path = home.path() / "history";
    History history({path}, all_scorings());
    for (int written = 1; written <= 3; ++written) {
        append_records(path, puzzle_record(std::to_string(written), 1, 100));
        history.catch_up();
        CHECK(history.record_count() == written);
    }
    clear_history(path);
    for (int written = 1; written <= 9; ++written)
        append_records(path, puzzle_record("new", written, 100));
    history.catch_up();
    CHECK(history.ledger().attempts().size() == 1);
}

TEST_CASE("a writer waits for another that has the history locked") {
    /// A clock that acts as a second writer. When the code under test sleeps, it writes and
    /// unlocks.
    struct OtherWriter : VirtualClock {
        explicit OtherWriter(const Path& path) : file(open_or_create(path, O_RDWR)) {}
        void sleep_until(Time time) override {
            write_all(file.get(), "theirs\n");
            flock(file.get(), LOCK_UN);
            VirtualClock::sleep_until(time);
        }
        FileDescriptor file;
    };
    const test::Sandbox home;
    OtherWriter other(home.path() / "history");
    REQUIRE(flock(other.file.get(), LOCK_SH) == 0);  // Only an exclusive lock waits for this one.
    append_records(home.path() / "history", "ours\n", other);
    CHECK(home.read("history") == "theirs\nours\n");
}

TEST_CASE("a history that something else has locked is still written to") {
    const test::Sandbox home;
    const FileDescriptor holder(open_or_create(home.path() / "history", O_RDWR));
    REQUIRE(flock(holder.get(), LOCK_EX) == 0);
    append_records(home.path() / "history", "ours\n");
    CHECK(home.read("history") == "ours\n");
}

}  // namespace arcade
