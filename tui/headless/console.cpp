#include "tui/headless/console.hpp"

#include <nlohmann/json.hpp>

#include "logic/base/text.hpp"
#include "logic/base/unicode.hpp"
#include "robot/original/usb_bus.hpp"
#include "tui/cli/values.hpp"
#include "tui/errors.hpp"
#include "tui/headless/narration.hpp"

namespace arcade::headless {
namespace {

/// How many bytes are read at once, and how many may be buffered before a flush.
constexpr std::size_t block_bytes = 1 << 14;
/// How much is echoed of an input line that is too long.
constexpr std::size_t long_line_echo_length = 40;

/// Returns the lines of help that apply at every prompt. Each line has a newline before it.
std::string general_help(Wording wording, FinchMode mode) {
    const bool is_released = wording == Wording::released;
    std::string text = is_released ? "\nquit stops." : "\nType quit to stop.";
    if (mode != FinchMode::sim) return text;
    if (is_released)
        return text +
               "\nfinch tilt, level, unplug, plug, hang or recover trips up the simulated Finch.";
    return text +
           "\nTo give the simulated Finch a problem, type finch tilt, finch unplug or finch hang."
           "\nTo fix the problem, type finch level, finch plug or finch recover.";
}

}  // namespace

Console::Console(Session& session, EventLoop& loop, int input, int output)
    : session_(session),
      loop_(loop),
      input_(input),
      output_(output, "standard output"),
      echoes_input_(!isatty(input)),
      output_is_terminal_(isatty(output)),
      narrates_(session.options().narrate.value_or(false)) {}

void Console::end_game() {
    // A routine that this game did not narrate must not be narrated by the next game.
    loop_.wait_for_finch();
    session_.finch().take_performance();
    has_quit_ = false;
    narrates_ = session_.options().narrate.value_or(false);
    narrated_name_ = usual_narrated_name;
    wording_ = Wording::current;
}

void Console::end_line() {
    if (is_mid_line_) print("\n");
}

void Console::say(std::string_view text) {
    end_line();
    print(text);
    print("\n");
}

void Console::emit(const Json& event) {
    if (!json()) return;
    constexpr int no_indentation = -1;
    constexpr bool escape_non_ascii = false;
    // Invalid UTF-8 is replaced, so that it cannot make dump() throw.
    output_.add(event.dump(no_indentation, ' ', escape_non_ascii, Json::error_handler_t::replace) +
                '\n');
}

void Console::report(std::string_view text, const Json& event) {
    say(text);
    emit(event);
}

void Console::refuse(const std::string& message) {
    report(message, {{"event", "error"}, {"message", message}});
}

void Console::warn(const std::string& message) {
    report(message, {{"event", "warning"}, {"message", message}});
}

void Console::narrate_by_default() {
    narrates_ = session_.options().narrate.value_or(!json());
}

void Console::narrate_by_default_on_terminal() {
    narrates_ = session_.options().narrate.value_or(output_is_terminal_ && !json());
}

void Console::narrate() {
    if (narrates_) wait_for_routine();
}

void Console::wait_for_routine() {
    robot::Finch& finch = session_.finch();
    if (session_.robots().is_busy()) flush();
    loop_.wait_for_finch();
    if (!narrates_) return;
    const auto narrate_event = [&](const Json& event) {
        report(event["text"].get<std::string>(), event);
    };
    const std::string state = robot_state(finch.status());
    if (state != narrated_state_) {
        narrated_state_ = state;
        narrate_event(robot_event(finch.status(), wording()));
    }
    introduce_finch();
    if (const auto performance = finch.take_performance())
        narrate_event(finch_event(*performance, finch.status().robot_kind, narrated_name_));
}

void Console::introduce_finch() {
    const robot::Status& status = session_.finch().status();
    if (status.robot_kind == introduced_robot_) return;
    introduced_robot_ = status.robot_kind;
    say(finch_introduction(status, narrated_name_));
    // This goes to standard error, because a script's output must not depend on what is plugged in.
    if (!session_.options().finch && !robot::UsbBus().finches().empty())
        print_diagnostic("A real Finch is plugged in. To play with it, add --finch usb.");
}

std::optional<std::string> Console::ask(const Question& question) {
    while (!has_quit_) {
        do_housekeeping();
        show_prompt(question);
        const auto line = read_line();
        has_input_ended_ = !line;
        if (!line) return std::nullopt;
        if (echoes_input_)
            print(printable(line->text, line->too_long ? long_line_echo_length : max_line_bytes) +
                  '\n');
        is_mid_line_ = false;
        const std::string answer = lower(line->text);
        if (line->too_long) {
            refuse("That line is too long: the limit is " + std::to_string(max_line_bytes) +
                   " bytes.");
        } else if (answer == "quit" || answer == "q") {
            has_quit_ = true;
        } else if (answer == "help") {
            show_help(question);
        } else if (answer.starts_with("finch") && split(answer).front() == "finch") {
            run_finch_command(trim(answer.substr(std::string_view("finch").size())));
        } else {
            return line->text;
        }
    }
    return std::nullopt;
}

bool Console::confirm(const std::string& question) {
    const auto answer =
        ask({.kind = "confirm", .prompt = question + " (y/n) ", .help = "Type yes or no."});
    return lower(answer.value_or("")).starts_with('y');
}

void Console::show_prompt(const Question& question) {
    if (question.before_prompt) question.before_prompt();
    print(question.prompt);
    if (!json()) return;
    Json event{{"event", "prompt"},
               {"ask", question.kind},
               {"seed", question.seed ? *question.seed : session_.seeds("").first()}};
    if (question.add_fields) question.add_fields(event);
    emit(event);
}

void Console::show_help(const Question& question) {
    const std::string text = question.help + general_help(wording(), session_.robots().mode());
    report(text, {{"event", "help"}, {"text", text}});
}

void Console::run_finch_command(std::string_view argument) {
    using robot::SimulatorEvent;
    if (session_.robots().mode() != FinchMode::sim)
        return refuse("That needs the simulated Finch: --finch sim.");
    try {
        session_.robots().simulate(
            cli::read_word<SimulatorEvent>(argument, {{"tilt", SimulatorEvent::tilt},
                                                      {"level", SimulatorEvent::set_upright},
                                                      {"unplug", SimulatorEvent::unplug},
                                                      {"plug", SimulatorEvent::plug},
                                                      {"hang", SimulatorEvent::hang},
                                                      {"recover", SimulatorEvent::recover}}));
    } catch (const UsageError& error) {
        refuse(std::string("After finch, ") + error.what() + '.');
    }
}

void Console::flush_if_full() {
    if (output_.unwritten_size() > block_bytes) flush();
}

void Console::do_housekeeping() {
    flush_if_full();
    Output& robot_log = session_.robot_log().output();
    if (robot_log.unwritten_size() > block_bytes) loop_.flush(robot_log);
    wait_for_routine();
    const std::string trouble = robot_trouble(session_.finch().status());
    const bool is_simulated = session_.robots().mode() == FinchMode::sim;
    const bool has_changed = trouble != last_trouble_;
    last_trouble_ = trouble;
    const bool is_already_narrated = is_simulated && narrates_;
    if (has_changed && !is_already_narrated) {
        print_diagnostic(
            (is_simulated ? "Simulated Finch" : robot_name(session_.finch().status())) + ": " +
            (trouble.empty() ? "ready" : trouble));
    }
    if (const Time now = session_.now(); now >= next_signal_check_) {
        loop_.check_signals();
        next_signal_check_ = now + 1ms;
    }
}

void Console::print(std::string_view text) {
    if (json() || text.empty()) return;
    output_.add(text);
    is_mid_line_ = !text.ends_with('\n');
}

std::optional<InputLine> Console::read_line() {
    for (;;) {
        if (auto line = reader_.next()) return line;
        if (reader_.ended()) return std::nullopt;
        flush();
        if (!loop_.wait({.fd = input_, .events = POLLIN})) continue;
        std::array<char, block_bytes> block{};
        const ssize_t count = read(input_, block.data(), block.size());
        if (count < 0 && errno == EAGAIN) continue;
        // EIO means that the terminal has hung up, which counts as the end of the input.
        if (count < 0 && errno != EIO) throw_file_error("read", "standard input");
        reader_.feed({block.data(), static_cast<std::size_t>(std::max<ssize_t>(count, 0))});
    }
}

void run_then_report(const std::function<void()>& work, const std::function<void()>& report) {
    try {
        work();
    } catch (const Interrupted&) {
        report();
        throw;
    }
    report();
}

}  // namespace arcade::headless
