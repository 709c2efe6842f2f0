// A table of text for a terminal, with a row for each player.
#pragma once

#include "tui/headless/console.hpp"

namespace arcade {

using TableRow = std::vector<std::string>;

/// The first cell of each row is a name. If the rest do not fit in 80 columns, they go on in
/// another table, with the names again.
void say_table(headless::Console& console, const std::vector<TableRow>& rows, int gap);

}  // namespace arcade
