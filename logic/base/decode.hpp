// Converts a file's bytes to text, whichever encoding an editor or a spreadsheet used.
#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

namespace arcade {

/// Thrown when bytes cannot be converted to text. The message is safe to print.
struct DecodeError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Converts bytes in UTF-8, UTF-16 or Windows-1252 to UTF-8, detecting the encoding automatically.
/// Line endings become '\n', unusual spaces and full-width digits become ASCII, and invisible marks
/// such as a byte-order mark are removed. Throws DecodeError if the text contains a null character,
/// which is a sign of binary data.
std::string decode_text(std::string_view bytes);

}  // namespace arcade
