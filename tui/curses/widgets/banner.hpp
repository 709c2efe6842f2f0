// Words in big letters, for the title and the endings.
#pragma once

#include "tui/curses/widgets/context.hpp"

namespace arcade::curses {

/// In capitals. A letter with no big form leaves a gap.
View banner(const Context& context, const Span& words);

}  // namespace arcade::curses
