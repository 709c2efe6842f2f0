#include "tui/headless/console.hpp"

#include <utility>

#include <nlohmann/json.hpp>

#include "logic/text.hpp"
#include "logic/unicode.hpp"
#include "tui/errors.hpp"

namespace arcade::headless {
namespace {

constexpr std::size_t block_bytes = 1 << 14;

}  // namespace

Console::Console(Session& session, EventLoop& loop, int input, int output)
    : session_(session),
      loop_(loop),
      input_(input),
      output_(output, "standard output"),
      echoes_(!isatty(input)) {}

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

std::optional<std::string> Console::ask(std::string_view kind, std::string_view prompt,
                                        const std::function<void()>& remind) {
    for (;;) {
        catch_up();
        remind();
        print(prompt);
        if (json()) emit({{"event", "prompt"}, {"ask", kind}});

        const auto line = read_line();
        if (!line) return {};
        if (echoes_) print(printable(line->text, line->too_long ? 40 : max_line_bytes) + '\n');
        mid_line_ = false;
        if (lower(line->text) == "quit") return {};
        if (!line->too_long) return line->text;
        refuse("That line is too long: the limit is " + std::to_string(max_line_bytes) + " bytes.");
    }
}

bool Console::confirm(const std::string& question) {
    return lower(ask("confirm", question + " (y/n) ").value_or("")).starts_with('y');
}

/// With a long script at hand there is never a wait for input, so what a wait does is done here.
void Console::catch_up() {
    if (session_.finch().status().busy || output_.unwritten() > block_bytes) flush();
    Output& robot_log = session_.robot_log().output();
    if (robot_log.unwritten() > block_bytes) loop_.flush(robot_log);
    loop_.wait_for_finch();
    const std::string trouble = robot_trouble(session_.finch().status());
    if (std::exchange(last_trouble_, trouble) != trouble)
        complain("Finch on USB: " + (trouble.empty() ? "ready" : trouble));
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

std::optional<Line> Console::read_line() {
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
