// Chooses the terminfo description, which tells ncurses how to control the terminal. This code has
// a file of its own because <term.h> defines macros with common names, such as `lines`.
#pragma once

namespace arcade::curses {

/// Returns the name of the terminal type to give ncurses: the value of $TERM if it has a terminfo
/// description, or else a common type such as xterm. Throws UsageError if none has a description.
const char* usable_terminal_name();

}  // namespace arcade::curses
