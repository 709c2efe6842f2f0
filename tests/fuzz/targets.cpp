#include "tests/fuzz/targets.hpp"

#include <csignal>

#include <nlohmann/json.hpp>
#include <sys/mman.h>

#include "logic/base/text.hpp"
#include "logic/base/unicode.hpp"
#include "logic/puzzle/setup.hpp"
#include "robot/original/driver.hpp"
#include "robot/problem.hpp"
#include "robot/routines/routine_player.hpp"
#include "tui/arcade/commands.hpp"
#include "tui/errors.hpp"
#include "tui/headless/console.hpp"

namespace arcade::fuzz {
namespace {

void require(bool holds, const char* promise) {
    if (!holds) throw std::logic_error(promise);
}

void require_printable(std::string_view text) {
    require(printable(text) == text, "text from outside stays text");
}

/// A connection to an original Finch whose replies come from the fuzzer's input.
///
/// Each receive() reads one control byte. 0xff makes it throw, and 0 makes it time out. Any other
/// value sets a delay, and the next 8 bytes are the reply. An odd value gives it the right tag.
class NoisyTransport : public robot::Transport {
public:
    NoisyTransport(std::string_view bytes, Clock& clock) : bytes_(bytes), clock_(clock) {}

    void send(const robot::Report& report) override { tag_ = report[robot::tag_byte]; }

    std::optional<robot::Report> receive(Duration timeout) override {
        const int control = next_byte();
        if (control == 0xff) throw robot::RobotError(robot::Problem::not_answering);
        const bool times_out = control == 0;
        const Duration delay = times_out ? timeout : std::min<Duration>(control * 100us, timeout);
        clock_.sleep_until(clock_.now() + delay);
        if (times_out) return {};
        robot::Report reply{};
        for (auto& byte : reply) byte = next_byte();
        if (control % 2 == 1) reply[robot::tag_byte] = tag_;
        return reply;
    }

private:
    /// Returns the next byte of the input, or 0 if none is left.
    std::uint8_t next_byte() { return position_ < bytes_.size() ? bytes_[position_++] : 0; }

    std::string_view bytes_;
    std::size_t position_ = 0;
    Clock& clock_;
    robot::Tag tag_ = 0;
};

Ledger ledger_in(const std::string& history, const std::vector<ScoringRules>& all) {
    Ledger ledger;
    RecordParser parser(all);
    for (const std::string_view line : split(history, "\n")) {
        if (auto attempt = parser.parse(line)) ledger.add(std::move(attempt));
    }
    return ledger;
}

std::string contents(const FileDescriptor& file) {
    std::string bytes(lseek(file.get(), 0, SEEK_END), '\0');
    require(pread(file.get(), bytes.data(), bytes.size(), 0) == std::ssize(bytes),
            "output can be read");
    return bytes;
}

/// libFuzzer times each run with SIGALRM, which would end a game. Signals leaves alone any that it
/// finds ignored.
const Signals& signals_except_alarm() {
    struct sigaction fuzzers_action {};
    sigaction(SIGALRM, nullptr, &fuzzers_action);
    std::signal(SIGALRM, SIG_IGN);
    static const Signals signals;
    sigaction(SIGALRM, &fuzzers_action, nullptr);
    return signals;
}

}  // namespace

void board_file(std::string_view bytes) {
    Random random(0);
    puzzle::Save save;
    try {
        const puzzle::BoardFile file = puzzle::read_board_file(bytes);
        // Choosing a target is the solver's work, and too slow to do for every input.
        const bool quick = file.target || file.played.empty();
        if (!quick) return;
        save = set_up(file, {.target = 1}, {}, random);
    } catch (const puzzle::BadFile& error) {
        return require_printable(error.what());
    }
    require_printable(save.puzzle.title);
    require(set_up(puzzle::read_board_file(write_board_file(save)), {}, {}, random) == save,
            "save then load changes nothing");
}

void config(std::string_view bytes) {
    const FileDescriptor file(memfd_create("config", 0));
    require(write_all(file.get(), bytes), "input is ready");
    const std::string config_flag = "--config=/proc/self/fd/" + std::to_string(file.get());
    const std::array words{"finch-arcade", config_flag.c_str()};
    try {
        const Request request = read_request(list_games(), {}, words.size(), words.data()).value();
        for (const std::string& warning : request.warnings) require_printable(warning);
        require_printable(request.options.player);
    } catch (const UsageError& error) {
        require_printable(error.what());
    } catch (const FileError& error) {
        require_printable(error.what());
    }
}

void history(std::string_view bytes) {
    static const std::vector<ScoringRules> all = scorings(list_games());
    const Ledger before = ledger_in(std::string(bytes), all);
    for (const auto& attempt : before.attempts()) {
        require_printable(attempt->label());
        if (attempt->has_ended()) require_printable(attempt->result_in_words());
    }
    for (const ScoringRules& scoring : all) {
        const GameScores game(scoring, before, {});
        require_printable(game.totals_in_words());
        for (const auto& [kind, best] : game.bests()) require_printable(kind);
    }
    const std::string longer{std::string(bytes) + "\n" + R"({"v":1,"game":"guess","tries":3})"};
    require(ledger_in(longer, all).attempts().size() == before.attempts().size() + 1,
            "damage loses no later line");
}

void headless(std::string_view bytes) {
    if (bytes.empty()) return;
    const int kind = static_cast<unsigned char>(bytes.front());
    std::string lines(bytes.substr(1));
    std::erase(lines, '/');
    const FileDescriptor input(memfd_create("input", 0));
    const FileDescriptor output(memfd_create("output", 0));
    require(write_all(input.get(), lines) && lseek(input.get(), 0, SEEK_SET) == 0,
            "input is ready");

    const std::vector<std::vector<const char*>> commands{
        {"guess", "--secrets=1,2,3"},
        {"guess", "--rules=classic", "--max=4", "--secrets=1,2,3"},
        {"duel", "--rules=cards"},
        {"duel", "--opponent=learning"},
        {"duel", "--rules=fighters"},
        {"duel"},
        {"puzzle", "--size=2x3", "--moves=3"},
        {"puzzle", "--size=1x2", "--moves=1"}};
    std::vector<const char*> words = commands[kind % 8];
    words.insert(words.begin(), {"finch-arcade", "--config=/dev/null", "--no-history", "--seed=1",
                                 kind / 8 % 2 == 1 ? "--json" : "--headless"});
    const Games games = list_games();
    const auto [command, options, warnings] =
        read_request(games, {}, static_cast<int>(words.size()), words.data()).value();
    {
        RealClock clock;
        RobotLog no_log("");
        Session session(options, scorings(games), FinchMode::sim, clock, no_log);
        EventLoop loop(session, signals_except_alarm());
        headless::Console console(session, loop, input.get(), output.get());
        try {
            command->run_headless(console);
        } catch (const FileError& failed_save) {
            require_printable(failed_save.what());
        }
    }
    const std::string printed = contents(output);
    for (const std::string_view line : split(printed, "\n")) {
        require_printable(line);
        require(!options.json || nlohmann::json::parse(line).contains("event"),
                "each line is an event");
    }
}

void robot_replies(std::string_view bytes) {
    VirtualClock clock;
    robot::Command last_command;
    try {
        robot::OriginalDriver driver(std::make_unique<NoisyTransport>(bytes, clock), clock,
                                     [&](const robot::Traffic& traffic) {
                                         if (traffic.command) last_command = *traffic.command;
                                     });
        driver.greet();
        robot::RoutinePlayer player;
        for (const robot::GameEvent game_event : {robot::GameEvent::ties, robot::GameEvent::wins}) {
            player.start({.colour = colours::red, .routine = &routines_for(game_event).front()},
                         clock.now());
            while (const Deadline due = player.advance(driver, clock.now()))
                clock.sleep_until(*due);
            require(driver.pose().turn_speed == 0, "a routine ends with the wheels stopped");
        }
    } catch (const robot::RobotError& error) {
        require(error.problem == robot::Problem::not_answering, "bad replies mean no answer");
    }
    require(std::holds_alternative<robot::Idle>(last_command), "the robot is left idle");
    require(clock.now() < Time(15s), "no reply holds the driver up for long");
}

}  // namespace arcade::fuzz
