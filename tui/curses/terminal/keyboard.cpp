#include "tui/curses/terminal/keyboard.hpp"

#include <cstdlib>
#include <sstream>
#include <utility>

#include <curses.h>

namespace arcade::curses {
namespace {

// The key codes for the marks around pasted text. They are well above ncurses's own codes.
constexpr int paste_begins = 2000;
constexpr int paste_ends = 2001;

/// A paste ends after this much silence, in case its end mark is lost.
constexpr Duration longest_pause_in_paste = 500ms;
/// Esc, and Alt with [, send the same bytes as the start of an escape sequence. If nothing follows
/// within this time, those bytes count as key presses.
constexpr Duration longest_pause_in_start = 2s;

constexpr std::string_view sequence_start = "\033[";
/// The start of a mouse report in the SGR encoding. It is followed by "button;column;row", and then
/// by M for a press or m for a release.
constexpr std::string_view sgr_mouse_start = "\033[<";
/// The start of a mouse report in the older X10 encoding. It is followed by the button, the column
/// and the row, each as one byte with 32 added.
constexpr std::string_view x10_mouse_start = "\033[M";

/// Makes ncurses return `code` when it reads `sequence`.
void redefine_key(const char* sequence, int code) {
    define_key(sequence, 0);  // ncurses keeps an existing meaning unless it is removed first.
    define_key(sequence, code);
}

/// Reads and discards the rest of a sequence that started with Esc and `kind`, which is not [. The
/// sequence is either a function key or a reply from the terminal. Any other `kind` is a key
/// pressed with Alt, so there is nothing more to read.
void skip_sequence(char32_t kind) {
    const bool is_key = kind == 'O';
    const bool is_reply = kind == ']' || kind == 'P' || kind == '_';
    timeout(get_escdelay());
    for (wint_t next = 0; (is_key || is_reply) && get_wch(&next) == OK;) {
        const bool is_last = is_key ? next >= '@' : next == '\a' || next == '\\';
        if (is_last) break;
    }
    timeout(0);
}

/// Returns true if the byte is part of the sequence, rather than a key that was pressed after it.
bool continues_sequence(std::string_view sequence, int byte, Duration pause) {
    if (sequence.starts_with(x10_mouse_start)) return byte <= 0xff && byte != '\033';
    if (sequence == sequence_start && pause > longest_pause_in_start) return byte == '<';
    return byte >= ' ' && byte <= '~';
}

bool is_complete_sequence(std::string_view sequence) {
    if (sequence.starts_with(x10_mouse_start)) return sequence.size() == x10_mouse_start.size() + 3;
    return sequence.back() >= '@' && sequence != "\033[[";  // The Linux console's F1 is Esc [ [ A.
}

/// The numbers that xterm uses for the button in a mouse report.
namespace mouse_button {
constexpr int left = 0;
constexpr int right = 2;
constexpr int released = 3;
constexpr int moved_with_left_held = 32;
constexpr int moved = 35;
constexpr int wheel_up = 64;
constexpr int wheel_down = 65;
}  // namespace mouse_button

/// A mouse event as the terminal reports it. Columns and rows are counted from 1.
struct MouseReport {
    int button = 0;
    int column = 0;
    int row = 0;
};

/// Decodes a complete escape sequence. Returns nullopt if it is not a mouse report.
std::optional<MouseReport> read_mouse_report(const std::string& sequence) {
    if (sequence.starts_with(x10_mouse_start)) {
        const auto number = [&](int index) {
            return static_cast<unsigned char>(sequence[x10_mouse_start.size() + index]) - 32;
        };
        return MouseReport{.button = number(0), .column = number(1), .row = number(2)};
    }
    if (!sequence.starts_with(sgr_mouse_start)) return {};
    std::istringstream fields(sequence.substr(sgr_mouse_start.size()));
    std::string separators(3, ' ');
    MouseReport report;
    fields >> report.button >> separators[0] >> report.column >> separators[1] >> report.row >>
        separators[2];
    if (separators != ";;M") report.button = mouse_button::released;
    return report;
}

/// Returns the input that a mouse report stands for, or nullopt if the program has no use for it.
std::optional<Input> input_for(const MouseReport& report) {
    if (report.column < 1 || report.row < 1) return {};
    const Point position{report.column - 1, report.row - 1};
    constexpr int shift_alt_ctrl = 4 | 8 | 16;
    switch (report.button & ~shift_alt_ctrl) {
        case mouse_button::left: return Click{position};
        case mouse_button::right:
        case mouse_button::moved_with_left_held:
        case mouse_button::moved: return Hover{position};
        case mouse_button::wheel_up: return key::up;
        case mouse_button::wheel_down: return key::down;
        default: return {};
    }
}

}  // namespace

Keyboard::Keyboard() {
    keypad(stdscr, true);
    timeout(0);
    if (std::getenv("ESCDELAY") == nullptr) set_escdelay(50);

    // Each of these keys has several escape sequences. A terminal's description lists at most one,
    // but the terminal may send any of them.
    for (const auto& [letter, code] : {std::pair{'A', KEY_UP},
                                       {'B', KEY_DOWN},
                                       {'C', KEY_RIGHT},
                                       {'D', KEY_LEFT},
                                       {'H', KEY_HOME},
                                       {'F', KEY_END}}) {
        for (const std::string start : {"\033[", "\033O"})
            redefine_key((start + letter).c_str(), code);
    }
    for (const char* home : {"\033[1~", "\033[7~"}) redefine_key(home, KEY_HOME);
    for (const char* end : {"\033[4~", "\033[8~"}) redefine_key(end, KEY_END);
    redefine_key("\033[5~", KEY_PPAGE);
    redefine_key("\033[6~", KEY_NPAGE);
    redefine_key("\033[200~", paste_begins);
    redefine_key("\033[201~", paste_ends);

    // Have ncurses pass on a mouse report as plain bytes. Its own reader loses one that pauses, and
    // the order in which it returns a burst depends on its version.
    keyok(KEY_MOUSE, false);
    keyok(KEY_BACKSPACE, false);  // Its byte is also column 95 in an X10 report.
}

std::optional<Input> Keyboard::next(Time now) {
    while (queue_.empty() && read_next_code(now - last_input_time_)) last_input_time_ = now;
    if (queue_.empty()) return {};
    const Input first = queue_.front();
    queue_.pop_front();
    return first;
}

bool Keyboard::read_next_code(Duration pause) {
    if (pause > longest_pause_in_paste) paste_state_ = PasteState::none;
    if (!partial_sequence_.empty()) {
        const int byte = getch();  // Not get_wch(), as an X10 report is not UTF-8.
        if (byte != ERR) handle_sequence_byte(byte, pause);
        return byte != ERR;
    }
    wint_t code = 0;
    const int kind = get_wch(&code);
    if (kind == ERR) {
        enqueue_pending_escapes();  // ncurses has waited for the rest of a key, and none came.
        return false;
    }
    if (kind == KEY_CODE_YES) handle_special_key(static_cast<int>(code));
    if (kind == OK) handle_character(code, pause);
    last_was_escape_ = code == key::escape;
    return true;
}

void Keyboard::handle_character(char32_t character, Duration pause) {
    const bool ends_line = character == '\r' || character == '\n';
    if (character == key::escape) {
        ++pending_escapes_;
    } else if (character == '[' && last_was_escape_ && pause <= longest_pause_in_start) {
        // If the [ came late, its Esc has already been queued as a key. Even so, the rest of the
        // sequence must not be treated as typing.
        if (pending_escapes_ > 0) --pending_escapes_;
        partial_sequence_ = sequence_start;
    } else if (pending_escapes_ > 0) {
        pending_escapes_ = 0;
        skip_sequence(character);
    } else if (paste_state_ != PasteState::none) {
        if (ends_line) paste_state_ = PasteState::later_line;
        if (paste_state_ == PasteState::first_line) queue_.emplace_back(Pasted{character});
    } else if (ends_line) {
        enqueue(key::enter);
    } else {
        enqueue(character == '\b' ? key::backspace : character);
    }
}

void Keyboard::handle_special_key(int code) {
    if (code == paste_begins) {
        enqueue_pending_escapes();
        paste_state_ = PasteState::first_line;
    }
    if (code == paste_ends) paste_state_ = PasteState::none;
    const bool has_alt = pending_escapes_ > 0;  // Some terminals send Alt as an Esc.
    pending_escapes_ = 0;
    if (has_alt) return;
    for (const auto& [ncurses_code, our_key] : {std::pair{KEY_UP, key::up},
                                                {KEY_DOWN, key::down},
                                                {KEY_RIGHT, key::right},
                                                {KEY_LEFT, key::left},
                                                {KEY_HOME, key::home},
                                                {KEY_END, key::end},
                                                {KEY_PPAGE, key::page_up},
                                                {KEY_NPAGE, key::page_down},
                                                {KEY_DC, key::del},
                                                {KEY_ENTER, key::enter}}) {
        if (code == ncurses_code) enqueue(our_key);
    }
}

// A sequence reaches this function if it is a mouse report, if ncurses does not know it, or if it
// paused for longer than ncurses waits.
void Keyboard::handle_sequence_byte(int byte, Duration pause) {
    if (!continues_sequence(partial_sequence_, byte, pause)) {
        ungetch(byte);
        partial_sequence_.clear();
        pending_escapes_ = 0;
        return;
    }
    partial_sequence_ += static_cast<char>(byte);
    if (!is_complete_sequence(partial_sequence_)) return;
    const std::string sequence = std::exchange(partial_sequence_, {});
    if (const auto report = read_mouse_report(sequence)) {
        enqueue_pending_escapes();
        if (const auto input = input_for(*report)) enqueue(*input);
    } else {
        handle_special_key(key_defined(sequence.c_str()));
    }
}

void Keyboard::enqueue(const Input& input) {
    if (paste_state_ == PasteState::none) queue_.push_back(input);
}

void Keyboard::enqueue_pending_escapes() {
    for (; pending_escapes_ > 0; --pending_escapes_) enqueue(key::escape);
}

}  // namespace arcade::curses
