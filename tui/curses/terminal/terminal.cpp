#include "tui/curses/terminal/terminal.hpp"

#include <algorithm>
#include <atomic>
#include <clocale>
#include <cstdlib>
#include <cwctype>
#include <span>

#include <curses.h>
#include <langinfo.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "tui/curses/terminal/terminfo.hpp"
#include "tui/errors.hpp"
#include "tui/storage/files.hpp"

namespace arcade::curses {
namespace {

// These codes ask the terminal to mark pasted text, and to let the keypad type digits.
constexpr std::string_view keys_on = "\x1b[?2004h\x1b>";
constexpr std::string_view keys_off = "\x1b[?2004l";
// These codes ask the terminal to report clicks, and mouse moves too if it can, in the encoding
// that has no limit on the column.
constexpr std::string_view mouse_on = "\x1b[?1000h\x1b[?1003h\x1b[?1006h";
constexpr std::string_view mouse_off = "\x1b[?1006l\x1b[?1003l\x1b[?1000l";

/// The Terminal that is using the screen, or null. It is a global because a signal handler can
/// reach nothing else.
std::atomic<const Terminal*> terminal_in_use;

termios current_modes() {
    termios modes{};
    tcgetattr(STDOUT_FILENO, &modes);
    return modes;
}

/// Sets a UTF-8 locale, and returns the characters to draw with. ncurses must always read UTF-8,
/// because names and paths are UTF-8 in any locale. But if the user's own locale is not UTF-8, the
/// terminal may not show it, so the program draws in ASCII.
Charset choose_charset(bool force_ascii) {
    std::setlocale(LC_CTYPE, "");
    const bool shows_utf8 = std::string_view(nl_langinfo(CODESET)) == "UTF-8";
    if (!shows_utf8) std::setlocale(LC_CTYPE, "C.UTF-8");
    if (force_ascii || !shows_utf8) return Charset::ascii;
    const char* term = std::getenv("TERM");
    return term != nullptr && std::string_view(term).starts_with("linux") ? Charset::console
                                                                          : Charset::unicode;
}

SCREEN* open_screen() {
    if (SCREEN* screen = newterm(usable_terminal_name(), stdout, stdin)) return screen;
    throw UsageError("ncurses cannot use this terminal; try --headless");
}

/// Returns true if the terminal's description has the terminfo string capability of this name.
bool has_capability(const char* capability) {
    return tigetstr(capability) != nullptr;
}

bool colour_is_wanted() {
    const char* no_colour = std::getenv("NO_COLOR");
    return no_colour == nullptr || *no_colour == '\0';
}

/// Returns the nearest of the 8 basic terminal colours, or 0 for black and white.
int nearest_basic_colour(Colour colour) {
    const int half = std::max({colour.red, colour.green, colour.blue}) / 2;
    const int index = (colour.red > half ? COLOR_RED : 0) |
                      (colour.green > half ? COLOR_GREEN : 0) |
                      (colour.blue > half ? COLOR_BLUE : 0);
    return index == COLOR_WHITE ? 0 : index;
}

/// Returns the glyph's colour on a terminal with 8 colours, or 0 for the terminal's default. The
/// background of such a terminal is unknown, so only characters that nobody has to read are
/// coloured.
int basic_colour_for(const Glyph& glyph) {
    const Style& style = glyph.style;
    const char32_t character = glyph.characters.front();
    if (style.reverse) return 0;
    if (style.colour && std::iswalnum(character) == 0) return nearest_basic_colour(*style.colour);
    if (!is_ornament(character)) return 0;
    switch (style.tone) {
        case Tone::accent: return COLOR_CYAN;
        case Tone::good: return COLOR_GREEN;
        case Tone::bad: return COLOR_RED;
        case Tone::warm: return COLOR_MAGENTA;  // Yellow is faint on white.
        default: return 0;
    }
}

/// The number of colours that ncurses reports for a direct-colour (24-bit) terminal.
constexpr int direct_colour_count = 1 << 24;

/// Returns the number that ncurses uses for the shade. A direct-colour terminal takes red, green
/// and blue in one number, but reserves 0 for its theme's black.
int ncurses_colour(Shade shade) {
    if (COLORS != direct_colour_count) return shade;
    if (shade == shade::black) return 0x010101;
    const Colour colour = colour_of(shade);
    return colour.red << 16 | colour.green << 8 | colour.blue;
}

std::string to_base64(std::string_view bytes) {
    constexpr std::string_view digits =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string text;
    for (std::size_t start = 0; start < bytes.size(); start += 3) {
        const std::string_view group = bytes.substr(start, 3);
        unsigned bits = 0;
        for (std::size_t byte = 0; byte < 3; ++byte)
            bits = bits << 8 | (byte < group.size() ? static_cast<unsigned char>(group[byte]) : 0);
        for (std::size_t digit = 0; digit < 4; ++digit)
            text += digit <= group.size() ? digits[bits >> (18 - 6 * digit) & 63] : '=';
    }
    return text;
}

std::span<const Glyph> row_of(const Picture& picture, int y) {
    return {&picture.at({0, y}), static_cast<std::size_t>(picture.size.width)};
}

}  // namespace

Terminal::Terminal(TerminalOptions options)
    : shell_modes_(current_modes()),
      charset_(choose_charset(options.force_ascii)),
      screen_(open_screen(), delscreen) {
    if (has_capability("kmous")) {  // A terminal too old for a mouse would print these codes.
        enable_input_codes_ = std::string(keys_on).append(options.use_mouse ? mouse_on : "");
        disable_input_codes_ = std::string(keys_off).append(options.use_mouse ? mouse_off : "");
    }
    emergency_codes_ = disable_input_codes_;
    // These reset the style, erase the picture, show the cursor, reset the keypad, and return to
    // the shell's screen.
    for (const char* capability : {"sgr0", "clear", "cnorm", "rmkx", "rmcup"}) {
        const std::string_view code = has_capability(capability) ? tigetstr(capability) : "";
        emergency_codes_ += code.substr(0, code.find("$<"));  // "$<5>" is a delay, and not a code.
    }
    cbreak();
    noecho();
    typeahead(-1);
    termios modes = current_modes();
    modes.c_iflag &= ~IXON;  // A stray Ctrl-S would freeze the game.
    tcsetattr(STDOUT_FILENO, TCSANOW, &modes);
    def_prog_mode();

    if (colour_is_wanted() && has_colors() && start_color() == OK && use_default_colors() == OK) {
        colour_count_ = COLORS == 256 || COLORS == direct_colour_count ? 256 : 8;
    }
}

void Terminal::acquire() {
    terminal_in_use = this;
    if (isendwin()) refresh();  // After endwin(), a refresh starts ncurses again.
    reset_prog_mode();
    if (has_256_colours())
        assume_default_colors(ncurses_colour(shade_of(Tone::plain)), ncurses_colour(shade::page));
    curs_set(0);
    write_all(STDOUT_FILENO, enable_input_codes_);
    invalidate();
}

void Terminal::release() const {
    if (isendwin()) return;
    // Some terminals have no separate screen for the shell, so the picture must be erased. GNU
    // screen is one of them by default, even though its terminfo entry says otherwise.
    if (has_256_colours()) {
        // ncurses keeps the colour pairs in a sorted tree, and leaks some if the default colours
        // change under it. So the pairs go first. The next picture allocates them again.
        reset_color_pairs();
        use_default_colors();
    }
    erase();
    refresh();
    write_all(STDOUT_FILENO, disable_input_codes_);
    endwin();
    terminal_in_use = nullptr;
    tcflush(STDIN_FILENO, TCIFLUSH);  // Keys that were meant for the game must not reach the shell.
}

void Terminal::emergency_restore() {
    const Terminal* terminal = terminal_in_use;
    if (terminal == nullptr) return;
    tcsetattr(STDOUT_FILENO, TCSANOW, &terminal->shell_modes_);
    pollfd output{STDOUT_FILENO, POLLOUT, 0};
    if (poll(&output, 1, 0) > 0) write_all(STDOUT_FILENO, terminal->emergency_codes_);
}

Extent Terminal::size() {
    winsize size{};
    ioctl(STDOUT_FILENO, TIOCGWINSZ, &size);
    if (size.ws_row > 0 && size.ws_col > 0 && is_term_resized(size.ws_row, size.ws_col)) {
        resize_term(size.ws_row, size.ws_col);
        invalidate();
    }
    return {COLS, LINES};
}

void Terminal::show(Picture picture) {
    // Passing characters to ncurses is the slowest part of drawing, so it gets only changed rows.
    for (int y = 0; y < picture.size.height; ++y) {
        const bool is_unchanged = last_picture_.size == picture.size &&
                                  std::ranges::equal(row_of(picture, y), row_of(last_picture_, y));
        if (!is_unchanged) show_row(picture, y);
    }
    const Point cursor = picture.cursor.value_or(Point{0, picture.size.height - 1});
    wmove(stdscr, cursor.y, cursor.x);
    last_picture_ = std::move(picture);
    refresh();
}

void Terminal::show_row(const Picture& picture, int y) {
    use_style_of(Glyph{});
    mvhline(y, 0, ' ', picture.size.width);
    for (int x = 0; x < picture.size.width; ++x) {
        const Glyph& glyph = picture.at({x, y});
        if (glyph == Glyph{} || glyph.characters.front() == 0) continue;
        std::wstring wide;
        for (const char32_t character : glyph.characters) {
            if (character != 0) wide += static_cast<wchar_t>(drawable(character, charset_));
        }
        use_style_of(glyph);
        // In ASCII, the accents after the first character are left out. -1 means the whole string.
        const int length = charset_ == Charset::ascii ? 1 : -1;
        mvaddnwstr(y, x, wide.c_str(), length);
    }
}

void Terminal::use_style_of(const Glyph& glyph) const {
    const Style& style = glyph.style;
    attr_t attributes = (style.bold ? A_BOLD : 0) | (style.reverse ? A_REVERSE : 0);
    int pair = 0;
    if (has_256_colours()) {
        const auto [foreground, background] = colour_pair_of(style);
        pair = alloc_pair(ncurses_colour(foreground), ncurses_colour(background));
        // ncurses would erase plain spaces, and not every terminal that claims to erase in colour
        // does. An invisible attribute forces ncurses to write the spaces instead.
        attributes |= A_PROTECT;
    } else if (colour_count_ > 0 && basic_colour_for(glyph) != 0) {
        pair = alloc_pair(basic_colour_for(glyph),
                          -1);  // To ncurses, -1 is the terminal's own colour.
    } else if (style.tone == Tone::dim && is_ornament(glyph.characters.front())) {
        attributes |= A_DIM;
    }
    attr_set(attributes, static_cast<short>(std::max(pair, 0)), nullptr);
}

void Terminal::copy(std::string_view text) const {
    if (!enable_input_codes_.empty())
        write_all(STDOUT_FILENO, "\x1b]52;c;" + to_base64(text) + '\a');
}

void Terminal::invalidate() {
    last_picture_ = Picture();
    clearok(curscr, true);
}

}  // namespace arcade::curses
