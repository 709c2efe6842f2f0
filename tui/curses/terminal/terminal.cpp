#include "tui/curses/terminal/terminal.hpp"

#include <array>
#include <clocale>
#include <cstdlib>
#include <cwchar>

#include <curses.h>
#include <langinfo.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include "logic/unicode.hpp"
#include "tui/curses/terminal/terminfo.hpp"
#include "tui/errors.hpp"
#include "tui/storage/files.hpp"

namespace arcade::curses {
namespace {

// Report clicks; report them in the encoding that has no column limit; mark pastes.
constexpr std::string_view extras_on = "\x1b[?1000h\x1b[?1006h\x1b[?2004h";
constexpr std::string_view extras_off = "\x1b[?2004l\x1b[?1006l\x1b[?1000l";

/// Screens are written once, in Unicode. Under each character here is its ASCII stand-in.
constexpr std::u32string_view fancy = U"─│┌┐└┘├┤┬┴┼━·•●○«»›‹►◄▲▼←→↑↓×÷−♪♫♣♦♥♠█■";
constexpr std::u32string_view plain = U"-|+++++++++=.**o[]><><^v<>^v*/-dbCDHS##";
static_assert(fancy.size() == plain.size());

SCREEN* open_screen() {
    std::setlocale(LC_CTYPE, "");
    if (SCREEN* screen = newterm(usable_terminal_name(), stdout, stdin)) return screen;
    throw UsageError("ncurses cannot use this terminal; try --headless");
}

/// ASCII, lines and blocks: nearly all that is drawn, so it is worth not asking wcwidth.
bool is_plainly_narrow(char32_t character) {
    return (character >= ' ' && character <= '~') || (character >= U'─' && character <= U'█');
}

bool can(const char* capability) {
    return tigetstr(capability) != nullptr;
}

bool colour_is_wanted() {
    const char* no_colour = std::getenv("NO_COLOR");
    return no_colour == nullptr || *no_colour == '\0';
}

/// The nearest in xterm's 6x6x6 cube, with blue lifted and green lowered to show on any background.
int nearest_of_256(Colour colour) {
    const auto step = [](int tenths) { return (tenths + 1275) / 2550; };
    return 16 + 36 * step(50 * colour.red) + 6 * step(34 * colour.green + 16 * colour.blue) +
           step(50 * colour.blue);
}

int nearest_of_8(Colour colour) {
    const int half = std::max({colour.red, colour.green, colour.blue}) / 2;
    const int index = (colour.red > half ? COLOR_RED : 0) |
                      (colour.green > half ? COLOR_GREEN : 0) |
                      (colour.blue > half ? COLOR_BLUE : 0);
    return index == COLOR_WHITE ? 0 : index;
}

}  // namespace

Terminal::Terminal(bool ascii)
    : screen_(open_screen(), delscreen),
      ascii_(ascii || std::string_view(nl_langinfo(CODESET)) != "UTF-8"),
      mouse_(can("kmous")) {
    cbreak();
    noecho();
    typeahead(-1);
    leaveok(stdscr, true);
    termios modes{};
    tcgetattr(STDOUT_FILENO, &modes);
    modes.c_iflag &= ~IXON;  // A stray Ctrl-S would freeze the game.
    tcsetattr(STDOUT_FILENO, TCSANOW, &modes);
    def_prog_mode();

    if (colour_is_wanted() && has_colors() && start_color() == OK && use_default_colors() == OK) {
        // Each colour's pair has the colour's own number. Direct-colour terminals get the basic 8.
        colours_ = COLORS == 256 ? 256 : 8;
        for (int index = 1; index < colours_; ++index) init_pair(index, index, -1);
    }
    take();
}

Terminal::~Terminal() {
    give_back();
}

void Terminal::take() {
    if (isendwin()) refresh();  // Which is how ncurses comes back.
    curs_set(0);
    if (mouse_) write_all(STDOUT_FILENO, extras_on);
    invalidate();
}

void Terminal::give_back() const {
    if (isendwin()) return;
    if (!can("smcup")) {  // There is no main screen to go back to, so leave a clean one.
        erase();
        refresh();
    }
    if (mouse_) write_all(STDOUT_FILENO, extras_off);
    endwin();
    tcflush(STDIN_FILENO, TCIFLUSH);  // Keys that were meant for the game must not reach the shell.
}

int Terminal::width(char32_t character) const {
    return is_plainly_narrow(character) ? 1 : wcwidth(static_cast<wchar_t>(drawable(character)));
}

Point Terminal::begin_frame() {
    winsize size{};
    ioctl(STDOUT_FILENO, TIOCGWINSZ, &size);
    if (size.ws_row > 0 && size.ws_col > 0 && is_term_resized(size.ws_row, size.ws_col)) {
        resize_term(size.ws_row, size.ws_col);
        invalidate();
    }
    rows_.resize(LINES);
    for (Row& row : rows_) row.clear();
    return {COLS, LINES};
}

void Terminal::put(Point at, std::u32string text, const Style& style) {
    rows_[at.y].push_back({at.x, std::move(text), style});
}

void Terminal::end_frame() {
    // Handing ncurses a character costs more than all the rest, so it gets only the changed rows.
    for (int y = 0; y < std::ssize(rows_); ++y) {
        if (y < std::ssize(shown_) && rows_[y] == shown_[y]) continue;
        wmove(stdscr, y, 0);
        clrtoeol();
        for (const Run& run : rows_[y]) write(y, run);
    }
    std::swap(rows_, shown_);
    refresh();
}

void Terminal::write(int y, const Run& run) const {
    std::wstring wide;
    for (const char32_t character : run.text) wide += static_cast<wchar_t>(drawable(character));
    const Style& style = run.style;
    const bool faint = style.tone == Tone::dim && colours_ < 256;  // There is no grey to use.
    const attr_t attributes =
        (faint ? A_DIM : 0) | (style.bold ? A_BOLD : 0) | (style.reverse ? A_REVERSE : 0);
    attr_set(attributes, static_cast<short>(colour_index(style)), nullptr);
    mvaddwstr(y, run.x, wide.c_str());
}

void Terminal::invalidate() {
    shown_.clear();
    clearok(curscr, true);
}

char32_t Terminal::drawable(char32_t character) const {
    if (is_plainly_narrow(character) && (character < 0x80 || !ascii_)) return character;
    if (is_control(character)) return '?';
    if (!ascii_) return wcwidth(static_cast<wchar_t>(character)) < 0 ? '?' : character;
    const std::size_t at = fancy.find(character);
    return at == std::u32string_view::npos ? '?' : plain[at];
}

/// 0 is the terminal's own colour.
int Terminal::colour_index(const Style& style) const {
    if (colours_ == 0) return 0;
    const bool rich = colours_ == 256;
    if (style.colour) return rich ? nearest_of_256(*style.colour) : nearest_of_8(*style.colour);
    constexpr std::array of_256{0, 244, 32, 35, 167, 172};
    constexpr std::array of_8{0, 0, COLOR_CYAN, COLOR_GREEN, COLOR_RED, COLOR_YELLOW};
    return (rich ? of_256 : of_8)[static_cast<int>(style.tone)];
}

}  // namespace arcade::curses
