// Cuts a stream of bytes into lines. Both the headless games and the history are read with this.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace arcade {

/// The most bytes of one line that LineReader keeps. If a line has more text, the rest is dropped
/// and the line is marked `too_long`. The limit is enough for any path, and for any line of a
/// history file.
constexpr std::size_t max_line_bytes = 4096;

/// One line of input that is not blank. Its line ending and surrounding white space are removed,
/// and a very long line is cut short.
struct InputLine {
    std::string text;       ///< The line without the white space around it. It is never empty.
    bool too_long = false;  ///< True if `text` holds only the first max_line_bytes of the line.
};

/// Splits input, which arrives in blocks of any size, into lines. A line can end with LF, CR or
/// both. White space is removed from both ends of each line, and blank lines are skipped. A line
/// longer than max_line_bytes is cut short, so that memory use stays small.
class LineReader {
public:
    /// Gives the reader its next block. Call this only after next() has returned nullopt. An empty
    /// block means that the input has ended, which also ends the last line.
    void feed(std::string_view block);

    /// Returns the next line that is not blank, without the white space around it. A line longer
    /// than max_line_bytes is cut short and marked `too_long`. Returns nullopt if no complete line
    /// is left. Then call feed() with more input, unless ended() is true.
    std::optional<InputLine> next();

    /// Returns true if the input has ended, which the caller signals by giving feed() an empty
    /// block. next() may still have a last line to return.
    bool ended() const { return ended_; }

private:
    /// Adds `piece` to the line that is being read. Text beyond max_line_bytes is dropped, and the
    /// line is then marked `too_long`. White space at either end of the line does not count toward
    /// that limit.
    void append(std::string_view piece);

    std::string block_;           ///< The bytes that were last given to feed().
    std::size_t bytes_used_ = 0;  ///< How much of block_ has been read.
    InputLine partial_line_;      ///< The line so far, which may have begun in an earlier block.
    bool ended_ = false;          ///< True once the input has ended.
};

}  // namespace arcade
