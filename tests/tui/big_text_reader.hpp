// Reads the text that a screen has drawn in big pixel letters, so that a test can check it.
#pragma once

#include <string>
#include <vector>

#include "tui/curses/drawing/picture.hpp"

namespace arcade::test {

/// Returns each word or number that `picture` shows in big letters, in upper case. The dimmed
/// screen behind a dialog is left out.
std::vector<std::string> big_words_in(const curses::Picture& picture);

}  // namespace arcade::test
