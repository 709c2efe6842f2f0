// Tests of how Keyboard decodes the bytes that a terminal sends.
#include "tui/curses/terminal/keyboard.hpp"

#include <array>
#include <cstdio>
#include <cstdlib>
#include <map>

#include <fcntl.h>

#include "logic/base/match.hpp"
#include "logic/base/unicode.hpp"
#include "robot/file_descriptor.hpp"
#include "tests/support/catch.hpp"
#include "tui/curses/terminal/terminal.hpp"
#include "tui/storage/files.hpp"

namespace arcade::curses {
namespace {

/// Points a standard stream at another file, until it is destroyed.
class Redirection {
public:
    Redirection(int stream, int file) : stream_(stream), original_(dup(stream)) {
        dup2(file, stream);
    }
    ~Redirection() { dup2(original_.get(), stream_); }

private:
    int stream_;
    FileDescriptor original_;
};

/// Describes an input event, such as "Up" or "click:3,4".
std::string input_in_words(const Input& input) {
    static const std::map<Key, std::string> names{
        {key::up, "Up"},        {key::down, "Down"},      {key::home, "Home"},
        {key::end, "End"},      {key::escape, "Esc"},     {key::enter, "Enter"},
        {key::page_up, "PgUp"}, {key::page_down, "PgDn"}, {key::backspace, "Backspace"}};
    const auto coordinates = [](Point point) {
        return std::to_string(point.x) + ',' + std::to_string(point.y);
    };
    return match(
        input,
        [](Key pressed) {
            return names.contains(pressed) ? names.at(pressed) : to_utf8({&pressed, 1});
        },
        [&](Click click) { return "click:" + coordinates(click.position); },
        [&](Hover hover) { return "hover:" + coordinates(hover.position); },
        [](Pasted pasted) {
            return "pasted:" + to_utf8({&pasted.character, 1});
        });
}

/// Sends the pieces to a Keyboard as a terminal of type `term` would, with a pause after each.
/// Returns a description of the events that the Keyboard reads, separated by spaces.
std::string read_keys(const char* term, const std::vector<std::string>& pieces,
                      Duration pause = 200ms) {
    setenv("TERM", term, 1);
    std::array<int, 2> pipe_ends{};
    REQUIRE(pipe2(pipe_ends.data(), O_NONBLOCK) == 0);
    const FileDescriptor reader(pipe_ends[0]);
    const FileDescriptor writer(pipe_ends[1]);
    // ncurses keeps all 8 bits of its input only if its output is a terminal.
    const FileDescriptor screen(posix_openpt(O_RDWR | O_NOCTTY));
    std::fflush(stdout);
    const Redirection input(STDIN_FILENO, reader.get());
    const Redirection output(STDOUT_FILENO, screen.get());

    const Terminal terminal({.force_ascii = false, .use_mouse = true});
    Keyboard keyboard;
    std::string words;
    Time now;
    for (const std::string& piece : pieces) {
        write_all(writer.get(), piece);
        while (const auto next = keyboard.next(now))
            words += (words.empty() ? "" : " ") + input_in_words(*next);
        now += pause;
    }
    return words;
}

}  // namespace

TEST_CASE("keyboard: Home, End, PgUp and PgDn are read in every spelling") {
    const char* term = GENERATE("xterm-256color", "tmux-256color", "linux", "vt100");
    CAPTURE(term);
    CHECK(read_keys(term, {"\033[H\033OH\033[1~\033[7~"}) == "Home Home Home Home");
    CHECK(read_keys(term, {"\033[F\033OF\033[4~\033[8~"}) == "End End End End");
    CHECK(read_keys(term, {"\033[5~\033[6~\x7f\b"}) == "PgUp PgDn Backspace Backspace");
}

TEST_CASE("keyboard: a sequence that pauses anywhere after its bracket is read whole") {
    const char* term = GENERATE("xterm-256color", "tmux-256color");
    for (const auto& [bytes, meaning] :
         std::map<std::string, std::string>{{"\033[<35;41;12M", "hover:40,11 7"},
                                            {"\033[M 12", "click:16,17 7"},
                                            {"\033[6~", "PgDn 7"},
                                            {"\033[200~", "pasted:7"},
                                            {"\033[1;5C", "7"}}) {
        for (std::size_t pause_index = 2; pause_index < bytes.size(); ++pause_index) {
            CAPTURE(term, meaning, pause_index);
            CHECK(read_keys(term, {bytes.substr(0, pause_index),
                                   bytes.substr(pause_index) + '7'}) == meaning);
        }
    }
}

TEST_CASE("keyboard: a mouse report types nothing, however early or long its pause") {
    CHECK(read_keys("xterm", {"\033", "[<35;41;12M"}) == "Esc hover:40,11");
    CHECK(read_keys("xterm", {"\033[", "<35;4", "1;12M"}, 60s) == "hover:40,11");
}

TEST_CASE("keyboard: Alt with a bracket does not swallow the keys that come later") {
    CHECK(read_keys("xterm", {"\033[", "50"}, 3s) == "5 0");
    CHECK(read_keys("xterm", {"\033[", "\r", "\033[", "é", "\033[", "\033[A"}) == "Enter é Up");
    CHECK(read_keys("xterm", {"\033", "["}, 3s) == "Esc [");
}

TEST_CASE("keyboard: a burst of clicks keeps its order, in either encoding") {
    const char* term = GENERATE("xterm-256color", "tmux-256color", "linux");
    CAPTURE(term);
    CHECK(read_keys(term, {"\033[<0;1;1M\033[<0;1;1m\033[<65;1;1M\033[<16;300;2M\033[<0;300;2m"}) ==
          "click:0,0 Down click:299,1");
    // In the X10 encoding, each number is one byte with 32 added. Columns 95 and 200 give bytes
    // that are not text.
    CHECK(read_keys(term, {"\033[M \x7f!\033[M#\x7f!\033[M`!!\033[M \xe8\""}) ==
          "click:94,0 Up click:199,1");
    CHECK(read_keys(term, {"\033\033[<0;1;1M"}) == "Esc click:0,0");
}

}  // namespace arcade::curses
