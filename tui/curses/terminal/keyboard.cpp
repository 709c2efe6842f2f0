#include "tui/curses/terminal/keyboard.hpp"

#include <cstdlib>
#include <sstream>
#include <utility>

#include <curses.h>

namespace arcade::curses {
namespace {

// Codes for keys of our own, well above those that ncurses gives out.
constexpr int paste_begins = 2000;
constexpr int paste_ends = 2001;

/// A paste ends after this much silence, in case its end mark is lost.
constexpr Duration longest_pause_in_paste = 500ms;
/// Esc and Alt with [ are keys, but also how a sequence starts. After this long, they were keys.
constexpr Duration longest_pause_in_start = 2s;

constexpr std::string_view sequence_start = "\033[";
/// A mouse report in the SGR encoding goes on with "button;column;row", and M, or m for a release.
constexpr std::string_view sgr_mouse_start = "\033[<";
/// In the older X10 encoding, the three numbers are one byte each, with 32 added.
constexpr std::string_view x10_mouse_start = "\033[M";

void define(const char* sequence, int code) {
    define_key(sequence, 0);  // ncurses keeps a first meaning, unless that is taken away.
    define_key(sequence, code);
}

/// Drops the rest of a sequence that started with Esc and `kind`, which is not [. Any other `kind`
/// is Alt with a key, and has no more to it.
void skip_sequence(char32_t kind) {
    const bool is_key = kind == 'O';
    const bool is_reply = kind == ']' || kind == 'P' || kind == '_';
    timeout(get_escdelay());
    for (wint_t next = 0; (is_key || is_reply) && get_wch(&next) == OK;) {
        if (is_key ? next >= '@' : next == '\a' || next == '\\') break;
    }
    timeout(0);
}

/// Whether the byte is more of the sequence, rather than a key that was pressed after it.
bool continues(std::string_view sequence, int byte, Duration pause) {
    if (sequence.starts_with(x10_mouse_start)) return byte <= 0xff && byte != '\033';
    if (sequence == sequence_start && pause > longest_pause_in_start) return byte == '<';
    return byte >= ' ' && byte <= '~';
}

bool is_whole(std::string_view sequence) {
    if (sequence.starts_with(x10_mouse_start)) return sequence.size() == x10_mouse_start.size() + 3;
    return sequence.back() >= '@' && sequence != "\033[[";  // The Linux console's F1 is Esc [ [ A.
}

struct MouseReport {
    int button = 0;
    int column = 0;  ///< From 1.
    int row = 0;
};

/// Nothing, if the sequence is not a mouse report.
std::optional<MouseReport> read_mouse_report(const std::string& sequence) {
    if (sequence.starts_with(x10_mouse_start)) {
        const auto number = [&](int index) {
            return static_cast<unsigned char>(sequence[x10_mouse_start.size() + index]) - 32;
        };
        return MouseReport{number(0), number(1), number(2)};
    }
    if (!sequence.starts_with(sgr_mouse_start)) return {};
    std::istringstream fields(sequence.substr(sgr_mouse_start.size()));
    std::string marks(3, ' ');
    MouseReport report;
    fields >> report.button >> marks[0] >> report.column >> marks[1] >> report.row >> marks[2];
    if (marks != ";;M") report.button = 3;  // A release, which X10 gives this number.
    return report;
}

/// The numbers of the buttons are xterm's.
std::optional<Input> meaning_of(const MouseReport& report) {
    if (report.column < 1 || report.row < 1) return {};
    const Point at{report.column - 1, report.row - 1};
    constexpr int shift_alt_ctrl = 4 | 8 | 16;
    switch (report.button & ~shift_alt_ctrl) {
        case 0: return Click{at};
        case 2:   // The right button.
        case 32:  // A move with the left button held.
        case 35:  // A move with none held.
            return Hover{at};
        case 64: return key::up;  // The wheel.
        case 65: return key::down;
        default: return {};
    }
}

}  // namespace

Keyboard::Keyboard() {
    keypad(stdscr, true);
    timeout(0);
    if (std::getenv("ESCDELAY") == nullptr) set_escdelay(50);

    // A terminal's description has at most one spelling of each of these, and terminals send any.
    for (const auto& [letter, code] : {std::pair{'A', KEY_UP},
                                       {'B', KEY_DOWN},
                                       {'C', KEY_RIGHT},
                                       {'D', KEY_LEFT},
                                       {'H', KEY_HOME},
                                       {'F', KEY_END}}) {
        for (const std::string start : {"\033[", "\033O"}) define((start + letter).c_str(), code);
    }
    for (const char* home : {"\033[1~", "\033[7~"}) define(home, KEY_HOME);
    for (const char* end : {"\033[4~", "\033[8~"}) define(end, KEY_END);
    define("\033[5~", KEY_PPAGE);
    define("\033[6~", KEY_NPAGE);
    define("\033[200~", paste_begins);
    define("\033[201~", paste_ends);

    // Have ncurses pass on a mouse report as plain bytes. Its own reader loses one that pauses, and
    // the order in which it returns a burst depends on its version.
    keyok(KEY_MOUSE, false);
    keyok(KEY_BACKSPACE, false);  // Its byte is also column 95 in an X10 report.
}

std::optional<Input> Keyboard::next(Time now) {
    while (ready_.empty() && read_one(now - last_heard_)) last_heard_ = now;
    if (ready_.empty()) return {};
    const Input first = ready_.front();
    ready_.pop_front();
    return first;
}

/// False if there is nothing to read. `pause` is the time since the last input.
bool Keyboard::read_one(Duration pause) {
    if (pause > longest_pause_in_paste) paste_ = Paste::none;
    if (!sequence_.empty()) {
        const int byte = getch();  // Not get_wch(), as an X10 report is not UTF-8.
        if (byte != ERR) take_sequence_byte(byte, pause);
        return byte != ERR;
    }
    wint_t code = 0;
    const int kind = get_wch(&code);
    if (kind == ERR) {
        deliver_escapes();  // ncurses has waited for the rest of a key, and none came.
        return false;
    }
    if (kind == KEY_CODE_YES) take_named_key(static_cast<int>(code));
    if (kind == OK) take_character(code, pause);
    last_was_escape_ = code == key::escape;
    return true;
}

void Keyboard::take_character(char32_t character, Duration pause) {
    const bool ends_line = character == '\r' || character == '\n';
    if (character == key::escape) {
        ++escapes_;
    } else if (character == '[' && last_was_escape_ && pause <= longest_pause_in_start) {
        // If the [ came late, its Esc has been delivered already. The rest must still not be typed.
        if (escapes_ > 0) --escapes_;
        sequence_ = sequence_start;
    } else if (escapes_ > 0) {
        escapes_ = 0;
        skip_sequence(character);
    } else if (paste_ != Paste::none) {
        if (ends_line) paste_ = Paste::later_line;
        if (paste_ == Paste::first_line) ready_.emplace_back(Pasted{character});
    } else if (ends_line) {
        deliver(key::enter);
    } else {
        deliver(character == '\b' ? key::backspace : character);
    }
}

void Keyboard::take_named_key(int code) {
    if (code == paste_begins) {
        deliver_escapes();
        paste_ = Paste::first_line;
    }
    if (code == paste_ends) paste_ = Paste::none;
    const bool has_alt = std::exchange(escapes_, 0) > 0;  // Some terminals send Alt as an Esc.
    if (has_alt) return;
    for (const auto& [theirs, ours] : {std::pair{KEY_UP, key::up},
                                       {KEY_DOWN, key::down},
                                       {KEY_RIGHT, key::right},
                                       {KEY_LEFT, key::left},
                                       {KEY_HOME, key::home},
                                       {KEY_END, key::end},
                                       {KEY_PPAGE, key::page_up},
                                       {KEY_NPAGE, key::page_down},
                                       {KEY_DC, key::del},
                                       {KEY_ENTER, key::enter}}) {
        if (code == theirs) deliver(ours);
    }
}

/// A sequence gets here if it is a mouse report, if ncurses does not know it, or if it paused for
/// longer than ncurses waits.
void Keyboard::take_sequence_byte(int byte, Duration pause) {
    if (!continues(sequence_, byte, pause)) {
        ungetch(byte);
        sequence_.clear();
        escapes_ = 0;
        return;
    }
    sequence_ += static_cast<char>(byte);
    if (!is_whole(sequence_)) return;
    const std::string sequence = std::exchange(sequence_, {});
    if (const auto report = read_mouse_report(sequence)) {
        deliver_escapes();
        if (const auto input = meaning_of(*report)) deliver(*input);
    } else {
        take_named_key(key_defined(sequence.c_str()));
    }
}

/// Within a paste, keys and clicks are dropped: they are part of what was copied.
void Keyboard::deliver(const Input& input) {
    if (paste_ == Paste::none) ready_.push_back(input);
}

void Keyboard::deliver_escapes() {
    for (; escapes_ > 0; --escapes_) deliver(key::escape);
}

}  // namespace arcade::curses
