// A made-up class plays a contest and a homework level, and makes the mistakes that real pupils
// make. The expected marks come from what each pupil did, and every output must agree with them.
#include "logic/base/random.hpp"
#include "tests/end_to_end/pipes/marking.hpp"

namespace arcade::test {
namespace {

/// One thing that a pupil may do, as shell commands, and the mark that it deserves.
struct Behaviour {
    std::string script;
    std::string mark;  ///< As the text table shows it. A dash means no attempt.
};

const std::string play_contest = "finch-arcade puzzle --history week1.puzzle";
const std::string play_homework = "finch-arcade puzzle --history --level 1";

const std::vector<Behaviour> contest_behaviours{
    {"echo a1 b1 a1 | " + play_contest, "0"},
    {"echo b1 a1 b1 | " + play_contest, "1"},
    {"echo a1 b1 a1 | " + play_contest + " --no-unaided", "0 (aided)"},
    {"echo a1 b1 a1 | XDG_CONFIG_HOME=$PWD/own-config " + play_contest, "0"},
    {"echo a1 b1 | " + play_contest, "left"},
    {"echo a1 b1 | " + play_contest + "; echo b1 a1 b1 | " + play_contest, "1 (try 2)"},
    {"echo b1 a1 b1 | " + play_contest + "; echo a1 b1 a1 | " + play_contest, "1"},
    {"true", "-"}};

const std::vector<Behaviour> homework_behaviours{
    {"echo b2 a2 | " + play_homework, "3"},
    {"echo b2 b1 | " + play_homework, "1"},
    {"echo b2 b1 | " + play_homework + "; echo b2 a2 | " + play_homework, "3"},
    {"echo b2 a2 | " + play_homework + "; echo b2 b1 | " + play_homework, "3"},
    {"printf 'hint\\nb2 a2\\n' | " + play_homework, "2"}};

/// What can happen to a pupil's folder.
enum class Mishap { none, cloned_machine, backup, both_copies_used, conflict_copy, cut_short };
constexpr std::array all_mishaps{Mishap::none,          Mishap::cloned_machine,
                                 Mishap::backup,        Mishap::both_copies_used,
                                 Mishap::conflict_copy, Mishap::cut_short};

/// A JSON object with each pupil's marks for the contest, the level and the total: "0 (aided)|3|3".
using Marks = Json;

/// Has one pupil play and suffer a mishap, and adds the marks that they deserve to `expected`.
void play_as_pupil(const Sandbox& home, const std::string& name, const Behaviour& in_contest,
                   const Behaviour& in_homework, Mishap mishap, Marks& expected) {
    const std::string folder = "class/" + name;
    const std::string history = folder + "/finch-arcade/history.jsonl";
    const std::string any_game = "echo r | finch-arcade duel --history";
    const auto run = [&](const std::string& script) {
        home.run("export " + on_machine(folder) + "; " + script);
    };
    const auto in_contest_or_shared = in_contest.mark == "-" ? "shared" : in_contest.mark;

    if (mishap == Mishap::cloned_machine) run("cp -r image " + folder);
    run(in_homework.script);
    if (mishap == Mishap::conflict_copy)
        run("mv " + history + ' ' + folder + "/finch-arcade/history.sync-conflict-1.jsonl");
    run(in_contest.script + "; " + any_game);
    expected[name] = (mishap == Mishap::cloned_machine ? in_contest_or_shared : in_contest.mark) +
                     '|' + in_homework.mark + '|' + in_homework.mark;

    if (mishap == Mishap::cut_short) run("truncate -s -20 " + history);
    if (mishap == Mishap::backup || mishap == Mishap::both_copies_used)
        run("cp -r " + folder + ' ' + folder + "-copy");
    if (mishap == Mishap::both_copies_used) {
        run(any_game + "; export " + on_machine(folder + "-copy") + "; " + any_game);
        expected[name] = std::string(in_contest.mark == "-" ? "-" : "shared") + "|shared|shared";
        expected[name + "-copy"] = expected[name];
    }
}

/// Runs a Python program that prints each pupil's marks as a JSON object, and returns them. The
/// program may call cell(), which writes a mark as the text table does.
Marks read_marks(const Sandbox& home, const std::string& program) {
    const std::string prologue = R"py(import csv, json, re, openpyxl
def cell(score, note):
    if score is None:
        return note or "-"
    return f"{score} ({note})" if note else str(score)
marks = {}
)py";
    const std::string epilogue =
        "print(json.dumps({name: '|'.join(row) for name, row in marks.items()}))";
    home.write("read.py", prologue + program + epilogue);
    const Finished read = home.run("/usr/bin/python3 read.py");
    INFO(read.err);
    return Json::parse(read.out);
}

const std::string from_table = R"(
table = open("table.txt").read().split("\nPlayer")[1].split("\n\n")[0]
for line in table.splitlines()[1:]:
    name, *cells = re.split("  +", line)
    marks[name] = cells
)";

const std::string from_json = R"(
for event in map(json.loads, open("events.json")):
    found = {mark["label"].split(" (")[0]: cell(mark["score"], mark["note"]) for mark in event["marks"]}
    marks[event["name"]] = [found.get(label, "-") for label in ("Week 1", "Level 1", "Total stars")]
)";

const std::string from_workbook = R"(
for name, folder, *row in openpyxl.load_workbook("marks.xlsx")["Marks"].iter_rows(min_row=3, values_only=True):
    marks[name] = [cell(score, note) for score, note in zip(row[::2], row[1::2])]
)";

/// The CSV has attempts and no marks, so this works them out as a teacher's script would.
const std::string from_csv = R"(
rows = list(csv.DictReader(open("attempts.csv", encoding="utf-8-sig")))
def mark(name, label, mark_own_attempts):
    attempts = [row for row in rows if row["player"] == name and row["label"].startswith(label)]
    own = [row for row in attempts if row["shared"] == "no"]
    return mark_own_attempts(own) if own else "shared" if attempts else "-"
def first_finish(own):
    row = next((row for row in own if row["outcome"] != "left"), own[-1])
    notes = ["left"] * (row["outcome"] == "left") + ["try " + row["try"]] * (row["try"] != "1")
    return cell(row["score"] or None, ", ".join(notes + ["aided"] * (row["unaided"] == "no")))
def best_stars(own):
    return str(max(1 if row["outcome"] == "under" else 2 if row["helped"] == "yes" else 3 for row in own))
for name in {row["player"] for row in rows}:
    stars = mark(name, "Level 1", best_stars)
    marks[name] = [mark(name, "Week 1", first_finish), stars, stars]
)";

}  // namespace

TEST_CASE("the table, CSV, JSON and workbook all give each pupil the marks that they earned",
          "[pipes][slow]") {
    const int seed = GENERATE(1, 2);
    CAPTURE(seed);
    Random random(seed);
    const Sandbox home;
    home.write("week1.puzzle", "title: Week 1\nunaided: yes\ntarget: 8\nmoves: 2\n1 2\n");
    home.write("own-config/finch-arcade/config.toml",
               "[puzzle]\nsize = 5x5\nmoves = 4\nseed = 9\nunaided = false\n");
    // The teacher tries the contest on the machine that others are then cloned from.
    home.run("mkdir class; echo a1 b1 a1 | " + on_machine("image") + play_contest);

    // The first pupil plays unaided and has no mishap, so the column can have the note "aided".
    Marks expected;
    for (std::size_t pupil = 0; pupil < 3 * all_mishaps.size(); ++pupil) {
        play_as_pupil(home, "pupil" + std::to_string(pupil),
                      pupil == 0 ? contest_behaviours.front() : random.pick(contest_behaviours),
                      random.pick(homework_behaviours), all_mishaps.at(pupil % all_mishaps.size()),
                      expected);
    }

    const std::string stats = "finch-arcade stats --players --from class --since 2020-01-01 ";
    const Finished reported = home.run(stats + "--xlsx marks.xlsx >table.txt");
    home.run(stats + "--json | grep '\"player\"' >events.json; " + stats + "--csv >attempts.csv");
    CHECK(reported.status == 0);
    CHECK(read_marks(home, from_table) == expected);
    CHECK(read_marks(home, from_json) == expected);
    CHECK(read_marks(home, from_workbook) == expected);
    CHECK(read_marks(home, from_csv) == expected);
    CHECK_THAT(reported.err, has("These folders share") && has("class/pupil3-copy/") &&
                                 has("pupil5: 1 line") &&
                                 has("class/pupil2-copy/finch-arcade is a copy"));
}

}  // namespace arcade::test
