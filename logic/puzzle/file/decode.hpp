// From a file's bytes to text, however an editor or a spreadsheet saved it.
#pragma once

#include <string>
#include <string_view>

namespace arcade::puzzle::file {

/// UTF-8 in which only '\n' ends a line, from UTF-8, UTF-16 or Windows-1252.
/// Throws BadFile if there are too many bytes, or they are not text.
std::string decode(std::string_view bytes);

}  // namespace arcade::puzzle::file
