// A simulated class plays games, copies folders, clones computers, renames players and changes its
// clocks. The test tracks what was really played, and checks that the report agrees.
#include <fmt/format.h>

#include "tests/support/catch.hpp"
#include "tests/tui/arcade.hpp"
#include "tui/games/puzzle/puzzle_in_play.hpp"
#include "tui/stats/report.hpp"

namespace arcade::test {
namespace {

struct Play {
    std::string label;
    std::string outcome;
    bool is_shared = false;  ///< True once the computer has been cloned with this game on it.
    auto operator<=>(const Play&) const = default;
};

/// The games that one player really played on one computer, in order.
struct ExpectedGames {
    std::vector<Play> plays;
    /// True if a rename merged two players. The unreliable clocks then decide the games' order.
    bool is_merged = false;
};
/// The players on one computer, by name. The unnamed player's name is empty.
using Machine = std::map<std::string, ExpectedGames>;

/// A clock that someone sets to a different time whenever the program looks at it.
class WanderingClock : public VirtualClock {
public:
    explicit WanderingClock(Random& random) : random_(&random) {}
    std::time_t calendar_time() const override {
        return 1'800'000'000 + random_->between(-99'999, 99'999);
    }

private:
    Random* random_;
};

class School {
public:
    explicit School(int seed) : random_(seed) {}

    /// Takes one random action on a random computer: a backup, a clone, a rename or a game.
    void step() {
        const int machine = random_.below(static_cast<int>(machines_.size()));
        const std::string name = random_.pick(std::array{"", "Sam", "Zo\u00eb", "7E1"});
        switch (random_.below(12)) {
            case 0: return back_up(machine);
            case 1: return clone(machine);
            case 2:
                return rename(machine, name, random_.pick(std::array{"Sam", "Zo\u00eb", "Kit"}));
            default: return play(machine, name);
        }
    }

    /// Builds the teacher's report from every folder, and checks it against what was played.
    void check_report() {
        Roster roster{scorings_, [] {}};
        roster.add_from_folders({home_.path()}, Namesakes::keep_apart);
        CHECK(roster.problems.empty());
        const Report report(roster, {});
        std::map<const Pupil*, std::vector<AttemptRow>> rows;
        for (const AttemptRow& row : report.rows()) rows[row.pupil].push_back(row);

        std::size_t pupils = 0;
        for (std::size_t machine = 0; machine < machines_.size(); ++machine) {
            for (const auto& [name, expected] : machines_[machine]) {
                ++pupils;
                CAPTURE(machine, name);
                const std::string reported_name =
                    name.empty() ? "pc" + std::to_string(machine) : name;
                const auto pupil_rows = std::ranges::find_if(rows, [&](const auto& row) {
                    return row.first->folder == data_folder(machine) &&
                           (row.first->name == reported_name ||
                            row.first->name.starts_with(reported_name + " ("));
                });
                REQUIRE(pupil_rows != rows.end());
                check_rows(report, pupil_rows->second, expected);
            }
        }
        CHECK(report.pupils().size() == pupils);
        copies_found +=
            static_cast<int>(std::ranges::count_if(roster.remarks, [](const std::string& remark) {
                return remark.ends_with("counts once.");
            }));
    }

    int copies_found = 0;

private:
    static void check_rows(const Report& report, const std::vector<AttemptRow>& rows,
                           ExpectedGames expected) {
        std::vector<Play> reported;
        std::map<std::string, int> tries;
        for (const auto& [pupil, attempt, is_shared] : rows) {
            reported.push_back({report.label_of(*attempt),
                                attempt->current_result().outcome.value_or("left"), is_shared});
            if (!is_shared) CHECK(attempt->try_number == ++tries[reported.back().label]);
        }
        // Shared games and a pupil's own are merged by the unreliable clock, so part them again.
        std::ranges::stable_partition(reported, &Play::is_shared);
        if (expected.is_merged) {
            std::ranges::sort(reported);
            std::ranges::sort(expected.plays);
        }
        CHECK(reported == expected.plays);
    }

    Path machine_folder(std::size_t machine) const {
        return home_.path() / ("pc" + std::to_string(machine));
    }
    Path data_folder(std::size_t machine) const { return machine_folder(machine) / "finch-arcade"; }

    void play(int machine, const std::string& name) {
        setenv("XDG_DATA_HOME", machine_folder(machine).c_str(), 1);
        Session session({.player = name}, scorings_, FinchMode::off, clock_, no_log_);
        // The game is unaided, so opening an unfinished board does not restart that attempt.
        const int level = random_.between(8, 10);
        puzzle::PuzzleInPlay game(session, {.unaided = puzzle::UnaidedRule::always},
                                  puzzle::level_board(level));
        const puzzle::Position& position = game.game().position();
        const int picks = random_.below(4) == 0 ? 2 : position.moves_left() + 1;
        for (int pick = 0; pick < picks; ++pick)
            game.handle(puzzle::Pick{random_.pick(position.choices())});
        machines_[machine][name].plays.push_back(
            {fmt::format("Level {}", level),
             position.finished() ? puzzle::name(position.outcome()) : "left"});
    }

    /// Copies a computer's folder. About half of the copies get Windows line endings.
    void back_up(int machine) {
        if (machines_[machine].empty()) return;
        const std::string copy = fmt::format("pc{}-copy{}", machine, ++copies_made_);
        std::filesystem::copy(machine_folder(machine), home_.path() / copy,
                              std::filesystem::copy_options::recursive);
        if (random_.below(2) == 0)
            home_.run("find " + copy + R"( -name '*.jsonl' -exec sed -i 's/$/\r/' {} +)");
    }

    /// Clones a computer, and has every player play on both. First deletes the computer's backups,
    /// which would look the same as the image that it was cloned from.
    void clone(int machine) {
        if (machines_[machine].empty() || machines_.size() == 5) return;
        home_.run(fmt::format("rm -rf pc{}-copy*", machine));
        std::filesystem::copy(machine_folder(machine), machine_folder(machines_.size()),
                              std::filesystem::copy_options::recursive);
        for (auto& [name, expected] : machines_[machine]) {
            for (Play& played : expected.plays) played.is_shared = true;
        }
        const Machine image = machines_[machine];
        machines_.push_back(image);
        for (const auto& [name, expected] : image) {
            play(machine, name);
            play(static_cast<int>(machines_.size()) - 1, name);
        }
    }

    void rename(int machine, const std::string& name, const std::string& new_name) {
        Machine& players = machines_[machine];
        if (!players.contains(name) || name == new_name) return;
        setenv("XDG_DATA_HOME", machine_folder(machine).c_str(), 1);
        std::vector<std::string> problems;
        rename_player(find_player(name, problems), new_name);
        ExpectedGames& merged = players[new_name];
        merged.is_merged = !merged.plays.empty() || players[name].is_merged;
        merged.plays.insert(merged.plays.end(), players[name].plays.begin(),
                            players[name].plays.end());
        players.erase(name);
    }

    Random random_;
    Sandbox home_;
    WanderingClock clock_{random_};
    RobotLog no_log_{""};
    std::vector<ScoringRules> scorings_ = scorings(list_games());
    std::vector<Machine> machines_{2};
    int copies_made_ = 0;
};

}  // namespace

TEST_CASE("whatever a class copies, clones or renames, the report is what was really played",
          "[slow]") {
    int copies_found = 0;
    for (int seed = 0; seed < 20; ++seed) {
        CAPTURE(seed);
        School school(seed);
        for (int term = 0; term < 3; ++term) {
            for (int step = 0; step < 15; ++step) school.step();
            school.check_report();
        }
        copies_found += school.copies_found;
    }
    CHECK(copies_found > 20);
}

}  // namespace arcade::test
