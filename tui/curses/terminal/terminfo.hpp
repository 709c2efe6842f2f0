// Which terminal description to draw with. It is kept apart, as term.h makes macros of plain words.
#pragma once

namespace arcade::curses {

/// TERM if it has a description, or else a common one. Throws UsageError if there is none at all.
const char* usable_terminal_name();

}  // namespace arcade::curses
