#include "tui/curses/terminal/terminfo.hpp"

#include <cstdlib>
#include <initializer_list>

#include <curses.h>
#include <term.h>
#include <unistd.h>

#include "tui/errors.hpp"

namespace arcade::curses {

const char* usable_terminal_name() {
    // A terminal with no description here, such as a new one reached over ssh, is nearly always
    // compatible with xterm. Each name is tested first, because newterm() leaks when it fails.
    const char* wanted = std::getenv("TERM");
    for (const char* name : {wanted, "xterm-256color", "xterm", "vt100"}) {
        int error = 0;
        if (setupterm(name, STDOUT_FILENO, &error) != OK) continue;
        del_curterm(cur_term);
        return name;
    }
    throw UsageError("no terminal description was found; install ncurses-base, or use --headless");
}

}  // namespace arcade::curses
