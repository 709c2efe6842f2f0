#include <set>

#include "logic/base/text.hpp"
#include "tests/end_to_end/pipes/marking.hpp"

namespace arcade::test {
namespace {

const std::string users_config = ".config/finch-arcade/config.toml";

/// A flag, with a command and input whose result the flag changes.
struct Trial {
    std::string flag;
    std::string value;  ///< Empty for a switch.
    std::string command;
    std::string input;
    bool needs_terminal = false;
};

const std::vector<Trial>& trials() {
    static const std::vector<Trial> all{
        {"finch", "off", "duel --seed 7 --narrate", "r\n"},
        {"json", "", "duel --seed 7"},
        {"seed", "8", "duel --rules cards"},
        {"robot-log", "my log", "duel --seed 7", "r\n"},
        {"quiet", "", "duel --seed 7 --robot-log log", "r\n"},
        {"still", "", "duel --seed 7 --robot-log log", "r\n"},
        {"sound", "", "duel --seed 7", "r\n"},
        {"player", "Lee, Ann", "stats"},
        {"narrate", "", "guess --rules classic --seed 7", "1\n"},
        {"log-level", "off", "duel --seed 7"},
        {.flag = "headless", .needs_terminal = true},
        {.flag = "no-history", .needs_terminal = true},
        {.flag = "ascii", .needs_terminal = true},
        {.flag = "no-mouse", .needs_terminal = true},
        {"rules", "classic", "guess --seed 7"},
        {"games", "4", "guess --seed 7"},
        {"range", "50", "guess --seed 7 --games 3"},
        {"max", "20", "guess --seed 7 --rules classic"},
        {"secrets", "8,13", "guess --seed 7 --rules classic", "8\n"},
        {"rules", "cards", "duel --seed 7"},
        {"opponent", "learning", "duel --seed 7", "r\nr\nr\nr\nr\nr\n"},
        {"first-to", "4", "duel --seed 7"},
        {"level", "2", "duel --seed 7"},
        {"difficulty", "hard", "puzzle --seed 7 --size 3x3"},
        {"moves", "2", "puzzle --seed 7 --size 3x3"},
        {"target", "9", "puzzle --seed 7 --size 3x3"},
        {"size", "2x3", "puzzle --seed 7 --moves 2"},
        {"ops", "plus", "puzzle --seed 7 --size 3x3"},
        {"level", "3", "puzzle --seed 7"},
        {"daily", "", "puzzle --seed 7"},
        {"date", "2026-12-25", "puzzle --seed 7"},
        {"unaided", "", "puzzle --level 1", "hint\n"},
        {"time", "0", "solve big"},
        {"review", "", "solve" + corner_case},
        {"count", "2", "print --level 1"},
        {"answers", "", "print --level 1"},
        {"players", "", "stats"},
        {"csv", "", "stats"},
        {"since", "2026-12-25", "stats --players"},
        {"from", "nowhere", "stats --players"}};
    return all;
}

/// Plays one round of a duel in a terminal. Returns text that describes the terminal's modes,
/// whether Unicode was drawn, and which files were written.
std::string play_in_terminal(const Sandbox& home, const std::string& flag) {
    const Tmux tmux(home, "finch-arcade duel --finch sim --seed 7 " + flag);
    const bool has_lines = tmux.see("scissors").find("›") != std::string::npos;
    const std::string modes = tmux.tmux("display -p '#{alternate_on} #{mouse_any_flag}'");
    tmux.press("r Enter");
    tmux.see("a tie");
    tmux.press("C-c");
    tmux.see("You had");
    return modes + (has_lines ? "lines" : "no lines") + home.run("ls -R .local/share").out;
}

/// Runs a trial with this flag and config file. Returns everything that it printed and wrote.
std::string observe(const Trial& trial, const std::string& flag, const std::string& config) {
    const Sandbox home;
    home.write(users_config, config);
    if (trial.needs_terminal) return play_in_terminal(home, flag);
    if (trial.command == "solve big")
        home.run(
            "finch-arcade puzzle --config /dev/null --seed 7 --size 9x9 --moves 30 --target 0 "
            "<<<'save big'");
    const Finished run = home.run("finch-arcade " + trial.command + ' ' + flag, trial.input);
    return std::to_string(run.status) + run.out + run.err + home.read("log") +
           home.run("ls . .local/*").out;
}

/// Starts a puzzle with these system-wide settings, user's settings and typed flags. Returns the
/// first JSON event.
Json first_board(const std::string& system_config, const std::string& user_config,
                 const std::string& typed) {
    const Sandbox home;
    home.write("room/finch-arcade/config.toml", "[puzzle]\n" + system_config);
    home.write(users_config, "[puzzle]\n" + user_config);
    return events(home.run("XDG_CONFIG_DIRS=$PWD/room finch-arcade puzzle --json --seed 7 " + typed)
                      .out)
        .at(0);
}

}  // namespace

TEST_CASE("each flag means the same typed and in a config", "[pipes][slow]") {
    // --by-name needs a class, --watch a shelf of robots, and the last three are actions.
    std::set<std::string> tried{"--help",  "--version", "--config", "--by-name",
                                "--watch", "--rename",  "--reset",  "--xlsx"};
    for (const Trial& trial : trials()) {
        INFO(trial.command << " --" << trial.flag);
        const std::string section =
            trial.needs_terminal ? "duel" : std::string(split(trial.command)[0]);
        const bool is_switch = trial.value.empty();
        const std::string typed =
            observe(trial, "--" + trial.flag + (is_switch ? "" : " '" + trial.value + "'"), "");
        const std::string line = trial.flag + " = " + (is_switch ? "true" : trial.value);
        CHECK(observe(trial, "", join({'[' + section + ']', line}, "\n")) == typed);
        CHECK(observe(trial, "", "") != typed);
        tried.insert("--" + trial.flag);
    }
    // A line that is indented further continues a description, and may also start with a flag.
    const Finished help = Sandbox().run(R"(
        for command in '' guess duel puzzle solve print stats 'robot check'; do
            finch-arcade $command --help | grep -Eo -- '^ {1,12}(-h, *)?--[a-z-]+' | grep -o -- '--.*'
        done)");
    CHECK_THAT(help.out, has("--watch"));
    for (const std::string_view flag : split(help.out, "\n")) {
        INFO(flag);
        CHECK(tried.contains(std::string(flag)));
    }
}

TEST_CASE("a config cannot contain actions", "[pipes]") {
    const Sandbox home;
    home.run("finch-arcade duel --history --player Ann", "r\n");
    home.write(users_config,
               "[stats]\nplayers = true\n" +
                   std::string(GENERATE("rename = Zed", "reset = true", "xlsx = marks.xlsx")));
    const Finished shown = home.run("finch-arcade stats --player Ann", "yes\n");
    CHECK(shown.status == 0);
    CHECK_THAT(shown.out, has("Ann") && !has("Zed") && !has("Clear"));
    CHECK_THAT(shown.err, has("is ignored, as it has to be typed"));
    CHECK(home.read("marks.xlsx").empty());
    CHECK(home.run("finch-arcade duel").err.empty());
}

TEST_CASE("a typed flag overrides a config setting that conflicts with it", "[pipes]") {
    using Case = std::array<std::string, 3>;
    const auto [config, command, said] = GENERATE(
        Case{"json = true", "stats --csv", "player,time"},
        Case{"[stats]\ncsv = true", "stats --json", "\"event\""},
        Case{"[stats]\nplayers = true\ncsv = true", "stats --reset", "Clear all"},
        Case{"[stats]\nplayers = true\nsince = 2020-01-01", "stats --rename Zed", "is now Zed"},
        Case{"quiet = true", "duel --sound --narrate <<<r", ", to "});
    const Sandbox home;
    home.run("finch-arcade duel --history", "r\n");
    home.write(users_config, config);
    const Finished finished = home.run("finch-arcade " + command);
    CHECK(finished.status == 0);
    CHECK_THAT(finished.out, has(said));
}

TEST_CASE("an unreadable system-wide config is skipped with a warning", "[pipes]") {
    const Sandbox home;
    home.write("room/finch-arcade/config.toml", "json = true");
    home.run("chmod 0 room/finch-arcade" + std::string(GENERATE("", "/config.toml")));
    const Finished played = run_as_user(home, "finch-arcade duel");
    home.run("chmod 700 room/finch-arcade");
    CHECK(played.status == 0);
    CHECK_THAT(played.err, has("config.toml: Permission denied. Going on without it."));
}

TEST_CASE("in choosing a board, flags override the user's config, which overrides the system's",
          "[pipes]") {
    const std::vector<std::pair<std::string, std::string>> ways{
        {"level = 3", "--level 3"},
        {"date = 2026-12-25", "--date 2026-12-25"},
        {"daily = true", "--daily"},
        {"size = 2x4", "--size 2x4"}};
    for (const auto& [line, flag] : ways) {
        const Json wanted = first_board("", "", flag);
        for (const auto& [weaker, unused] : ways) {
            INFO(line << " over " << weaker);
            CHECK(first_board(weaker, line, "") == wanted);
            CHECK(first_board("", weaker, flag) == wanted);
        }
    }
    CHECK(first_board("level = 3", "level = none", "") == first_board("", "", ""));
}

TEST_CASE("a typed flag overrides a config's opponent, rules or secrets", "[pipes]") {
    const auto [config, command] =
        GENERATE(std::pair{"[duel]\nlevel = 2", "duel --opponent random"},
                 std::pair{"[guess]\nrules = classic", "guess --games 3"},
                 std::pair{"[guess]\nrange = 50", "guess --secrets 75"},
                 std::pair{"[guess]\nsecrets = 75", "guess --range 50"});
    const Sandbox home;
    home.write("config", config);
    const std::string run = "finch-arcade --seed 7 " + std::string(command);
    CHECK(home.run(run + " --config config", "3\n").out == home.run(run, "3\n").out);
}

TEST_CASE("a config's value is never joined to another, nor cut", "[pipes]") {
    using Case = std::pair<std::string, std::string>;
    const auto [config, name] = GENERATE(Case{"player = \"Ann\"\nplayer = \"Bob\"", "Bob"},
                                         Case{"player = [7B] Ann\nquiet = true", "[7B] Ann"},
                                         Case{"player = O'Neill # the second", "O'Neill"},
                                         Case{"player = [\n  'Ann',\n  Lee,\n]", "Ann Lee"});
    const Sandbox home;
    home.write(users_config, config);
    CHECK(home.run("finch-arcade stats").out.starts_with("Player  " + name + '\n'));
}

TEST_CASE("a new target must suit the size, and a new size puts it back on auto", "[pipes]") {
    const Sandbox home;
    home.write("config", "[puzzle]\ntarget = 70");
    const Json wanted =
        events(home.run("finch-arcade puzzle --json --seed 7 --size 2x2").out).at(0);
    for (const std::string way : {"--size 2x2", "<<<'new 2x2 seed 7'"}) {
        const Finished run = home.run("finch-arcade puzzle --json --seed 7 --config config " + way);
        CHECK(last_event(run.out, "board") == wanted);
        CHECK_THAT(run.err, has("A target of 70 is too high for 2x2, so it is back on auto."));
    }
    for (const std::string way : {"--size 2x2 --target 70", "<<<'new target 70 2x2'"}) {
        CHECK_THAT(home.run("finch-arcade puzzle 2>&1 " + way).out, has("from 0 to 36"));
    }
    home.write("small", "1 2\n3 4\n");
    CHECK_THAT(home.run("finch-arcade puzzle --config config small").err, has("the game chose"));
}

TEST_CASE("a typed flag overrides a board file, which overrides the config", "[pipes]") {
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

}  // namespace arcade::test
