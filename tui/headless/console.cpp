#include "tui/headless/console.hpp"

#include <utility>

#include <nlohmann/json.hpp>

#include "logic/base/text.hpp"
#include "logic/base/unicode.hpp"
#include "robot/original/usb_bus.hpp"
#include "tui/cli/values.hpp"
#include "tui/errors.hpp"
#include "tui/headless/narration.hpp"

namespace arcade::headless {
namespace {

constexpr std::size_t block_bytes = 1 << 14;

}  // namespace

Console::Console(Session& session, EventLoop& loop, int input, int output)
    : session_(session),
      loop_(loop),
      input_(input),
      output_(output, "standard output"),
      echoes_(!isatty(input)),
      to_terminal_(isatty(output)),
      narrates_(session.options().narrate.value_or(false)) {}

void Console::say(std::string_view text) {
    if (mid_line_) print("\n");
    print(text);
    print("\n");
}

void Console::emit(const Json& event) {
    if (json()) output_.add(event.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n');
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
    narrates_ = session_.options().narrate.value_or(to_terminal_ && !json());
}

void Console::narrate() {
    if (narrates_) wait_for_show();
}

void Console::wait_for_show() {
    robot::Finch& finch = session_.finch();
    if (session_.robots().is_busy()) flush();
    loop_.wait_for_finch();
    if (!narrates_) return;
    const auto tell = [&](const Json& event) { report(event["text"].get<std::string>(), event); };
    const std::string state = robot_state(finch.status());
    if (std::exchange(narrated_state_, state) != state) tell(robot_event(finch.status()));
    introduce_finch();
    if (const auto performance = finch.take_performance())
        tell(finch_event(*performance, finch.status().body, finch_is_called_));
}

/// At the start, and again if the other kind of Finch takes over.
void Console::introduce_finch() {
    const robot::Status& status = session_.finch().status();
    if (std::exchange(introduced_, status.body) == status.body) return;
    say(introduction(status, finch_is_called_));
    // On standard error, as a script's output must not depend on what is plugged in.
    if (!session_.options().finch && !robot::UsbBus().finches().empty())
        complain("A real Finch is plugged in. To play with it, add --finch usb.");
}

std::optional<std::string> Console::ask(const Question& question) {
    while (!has_quit_) {
        catch_up();
        show_prompt(question);
        const auto line = read_line();
        if (!line) return {};
        if (echoes_) print(printable(line->text, line->too_long ? 40 : max_line_bytes) + '\n');
        mid_line_ = false;
        const std::string answer = lower(line->text);
        if (line->too_long) {
            refuse("That line is too long: the limit is " + std::to_string(max_line_bytes) +
                   " bytes.");
        } else if (answer == "quit" || answer == "q") {
            has_quit_ = true;
        } else if (answer == "help") {
            show_help(question);
        } else if (answer.starts_with("finch") && split(answer).front() == "finch") {
            simulate_mishap(trim(answer.substr(5)));
        } else {
            return line->text;
        }
    }
    return {};
}

bool Console::confirm(const std::string& question) {
    const auto answer = ask({"confirm", question + " (y/n) ", "Type yes or no."});
    return lower(answer.value_or("")).starts_with('y');
}

void Console::show_prompt(const Question& question) {
    if (question.remind) question.remind();
    print(question.prompt);
    if (!json()) return;
    Json event{{"event", "prompt"},
               {"ask", question.kind},
               {"seed", question.seed ? *question.seed : session_.seeds("").first()}};
    if (question.add_fields) question.add_fields(event);
    emit(event);
}

void Console::show_help(const Question& question) {
    std::string text = question.help + "\nquit stops.";
    if (session_.robots().mode() == FinchMode::sim) {
        text += "\nfinch tilt, level, unplug, plug, hang or recover trips up the simulated Finch.";
    }
    report(text, {{"event", "help"}, {"text", text}});
}

void Console::simulate_mishap(std::string_view mishap) {
    using robot::SimulatorEvent;
    if (session_.robots().mode() != FinchMode::sim)
        return refuse("That needs the simulated Finch: --finch sim.");
    try {
        session_.robots().simulate(
            cli::read_word<SimulatorEvent>(mishap, {{"tilt", SimulatorEvent::tilt},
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
    if (output_.unwritten() > block_bytes) flush();
}

/// With a long script at hand there is never a wait for input, so what a wait does is done here.
void Console::catch_up() {
    flush_if_full();
    Output& robot_log = session_.robot_log().output();
    if (robot_log.unwritten() > block_bytes) loop_.flush(robot_log);
    wait_for_show();
    const std::string trouble = robot_trouble(session_.finch().status());
    const bool is_simulated = session_.robots().mode() == FinchMode::sim;
    if (std::exchange(last_trouble_, trouble) != trouble && !(is_simulated && narrates_)) {
        complain((is_simulated ? "Simulated Finch" : robot_name(session_.finch().status())) + ": " +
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
    mid_line_ = !text.ends_with('\n');
}

std::optional<InputLine> Console::read_line() {
    for (;;) {
        if (auto line = reader_.next()) return line;
        if (reader_.ended()) return {};
        flush();
        if (!loop_.wait({input_, POLLIN, 0})) continue;
        std::array<char, block_bytes> block{};
        const ssize_t count = read(input_, block.data(), block.size());
        if (count < 0 && errno == EAGAIN) continue;
        if (count < 0 && errno != EIO) fail("read", "standard input");  // EIO is a hang-up.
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
