// Screens are written once, in Unicode. A terminal that lacks a character gets a stand-in.
#pragma once

namespace arcade::curses {

/// The Linux console's fonts have lines and a few shapes, but no half blocks or suits.
enum class Charset { unicode, console, ascii };

/// The character itself, if it is safe and the terminal has it.
char32_t drawable(char32_t character, Charset charset);

/// Whether it is a line, a block or a dot, which nobody has to read.
bool is_ornament(char32_t character);

}  // namespace arcade::curses
