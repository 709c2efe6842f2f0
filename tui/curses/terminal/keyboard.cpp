#include "tui/curses/terminal/keyboard.hpp"

#include <algorithm>
#include <cstdlib>
#include <sstream>
#include <vector>

#include <curses.h>

namespace arcade::curses {
namespace {

// Codes for keys of our own, well above those that ncurses gives out.
constexpr int paste_begins = 2000;
constexpr int paste_ends = 2001;

/// A paste whose end is lost must not take the keyboard with it.
constexpr Duration longest_pause_in_paste = 500ms;

void define(const char* sequence, int code) {
    define_key(sequence, 0);  // ncurses keeps a first meaning, unless that is taken away.
    define_key(sequence, code);
}

/// Reads off the rest of a sequence that ncurses does not know, whose start was Esc and `kind`.
std::string rest_of_sequence(wint_t kind) {
    const bool is_key = kind == '[' || kind == 'O';
    const bool is_reply = kind == ']' || kind == 'P' || kind == '_';
    std::string rest;
    timeout(get_escdelay());
    for (wint_t next = 0; (is_key || is_reply) && get_wch(&next) == OK;) {
        rest += static_cast<char>(next);
        // The Linux console spells F1 as Esc [ [ A, and an older click is Esc [ M and 3 bytes.
        const bool is_click = kind == '[' && rest.front() == 'M';
        const bool ends_key = is_click ? rest.size() == 4 : next >= '@' && rest != "[";
        if (is_key ? ends_key : next == '\a' || next == '\\') break;
    }
    timeout(0);
    return rest;
}

/// The descriptions of tmux and screen know only the clicks that stop at column 223. So ncurses
/// passes on the newer ones that we ask for, which read like "<0;300;7M".
std::optional<Input> newer_click(const std::string& sequence) {
    std::istringstream fields(sequence);
    std::string marks(4, ' ');
    int button = 0;
    Point at;
    fields >> marks[0] >> button >> marks[1] >> at.x >> marks[2] >> at.y >> marks[3];
    if (marks != "<;;M" || at.x < 1 || at.y < 1) return {};
    switch (button) {
        case 0: return Click{{at.x - 1, at.y - 1}};
        case 2:
        case 35: return Hover{{at.x - 1, at.y - 1}};
        case 64: return key::up;
        case 65: return key::down;
        default: return {};
    }
}

}  // namespace

Keyboard::Keyboard(bool with_mouse) {
    keypad(stdscr, true);
    timeout(0);
    if (std::getenv("ESCDELAY") == nullptr) set_escdelay(50);

    // A description has one spelling of each of these, and terminals send either.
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
    define("\033[200~", paste_begins);
    define("\033[201~", paste_ends);

    // After an event that it is told to leave out, ncurses waits for another. So we take them all,
    // but for the "clicked" ones that it would make out of a press and a release.
    mmask_t wanted = REPORT_MOUSE_POSITION | BUTTON_CTRL | BUTTON_SHIFT | BUTTON_ALT;
    for (int button = 1; button <= 5; ++button) {
        wanted |= NCURSES_MOUSE_MASK(button, NCURSES_BUTTON_PRESSED | NCURSES_BUTTON_RELEASED);
    }
    if (with_mouse) mousemask(wanted, nullptr);
    mouseinterval(0);
}

std::optional<Input> Keyboard::next(Time now) {
    while (ready_.empty()) {
        wint_t code = 0;
        const int kind = get_wch(&code);
        if (kind == ERR) return {};
        if (now - last_heard_ > longest_pause_in_paste) paste_ = Paste::none;
        last_heard_ = now;
        if (kind == KEY_CODE_YES) {
            take_named_key(static_cast<int>(code));
        } else {
            take_character(code);
        }
    }
    const Input first = ready_.front();
    ready_.pop_front();
    return first;
}

void Keyboard::take_character(char32_t character) {
    const bool ends_line = character == '\r' || character == '\n';
    if (paste_ != Paste::none && character == key::escape) {
        wint_t next = 0;
        const int kind = get_wch(&next);
        if (kind == OK) rest_of_sequence(next);  // Such as the colours of copied output.
        if (kind == KEY_CODE_YES) take_named_key(static_cast<int>(next));
    } else if (paste_ != Paste::none) {
        if (ends_line) paste_ = Paste::later_line;
        if (paste_ == Paste::first_line) ready_.emplace_back(Pasted{character});
    } else if (character == key::escape) {
        take_escape();
    } else if (ends_line) {
        ready_.emplace_back(key::enter);
    } else {
        ready_.emplace_back(character == '\b' ? key::backspace : character);
    }
}

void Keyboard::take_named_key(int code) {
    if (code == paste_begins) paste_ = Paste::first_line;
    if (code == paste_ends) paste_ = Paste::none;
    if (code == KEY_MOUSE) take_mouse();
    if (paste_ != Paste::none) return;
    for (const auto& [theirs, ours] : {std::pair{KEY_UP, key::up},
                                       {KEY_DOWN, key::down},
                                       {KEY_RIGHT, key::right},
                                       {KEY_LEFT, key::left},
                                       {KEY_HOME, key::home},
                                       {KEY_END, key::end},
                                       {KEY_DC, key::del},
                                       {KEY_BACKSPACE, key::backspace},
                                       {KEY_ENTER, key::enter}}) {
        if (code == theirs) ready_.emplace_back(ours);
    }
}

/// ncurses has already waited for the rest of a key. So an Esc with nothing after it is the Esc
/// key, and one with more is Alt with a key, or a sequence that means nothing to us.
void Keyboard::take_escape() {
    std::size_t escapes = 1;
    wint_t code = 0;
    int kind = get_wch(&code);
    for (; kind == OK && code == key::escape; kind = get_wch(&code)) ++escapes;

    const bool cannot_have_alt =
        kind == KEY_CODE_YES && (code == KEY_MOUSE || code == paste_begins);
    if (kind == ERR || cannot_have_alt) ready_.insert(ready_.end(), escapes, key::escape);
    if (cannot_have_alt) take_named_key(static_cast<int>(code));
    if (const auto click = kind == OK ? newer_click(rest_of_sequence(code)) : std::nullopt) {
        ready_.insert(ready_.end(), escapes - 1, key::escape);  // The last began the click.
        ready_.push_back(*click);
    }
}

void Keyboard::take_mouse() {
    std::vector<Input> inputs;
    for (MEVENT event{}; getmouse(&event) == OK;) {
        if (event.bstate & BUTTON1_PRESSED) inputs.emplace_back(Click{{event.x, event.y}});
        if (event.bstate & (BUTTON3_PRESSED | REPORT_MOUSE_POSITION))
            inputs.emplace_back(Hover{{event.x, event.y}});
        if (event.bstate & BUTTON4_PRESSED) inputs.emplace_back(key::up);
        if (event.bstate & BUTTON5_PRESSED) inputs.emplace_back(key::down);
    }
    // Before 6.6, ncurses hands over events that came together with the latest first.
    if (std::pair(NCURSES_VERSION_MAJOR, NCURSES_VERSION_MINOR) < std::pair(6, 6))
        std::ranges::reverse(inputs);
    if (paste_ == Paste::none) ready_.insert(ready_.end(), inputs.begin(), inputs.end());
}

}  // namespace arcade::curses
