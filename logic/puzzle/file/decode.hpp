// Converts a board file's bytes to text, whichever encoding an editor or a spreadsheet used.
#pragma once

#include <string>
#include <string_view>

namespace arcade::puzzle::file {

/// Converts bytes in UTF-8, UTF-16 or Windows-1252 to UTF-8, detecting the encoding automatically.
/// Every line ending becomes '\n', and invisible characters such as a byte-order mark are removed.
/// Throws BadFile if there are more than max_file_bytes, or if the bytes are not text.
std::string decode(std::string_view bytes);

}  // namespace arcade::puzzle::file
