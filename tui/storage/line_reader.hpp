// Cuts a stream of bytes into answers, in constant memory however long a line is.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace arcade::headless {

/// Enough for any path.
constexpr std::size_t max_line_bytes = 4096;

struct Line {
    std::string text;  ///< Trimmed, and never empty.
    bool too_long = false;
};

class LineReader {
public:
    /// Call only when next() has nothing. No bytes means the end of the input.
    void feed(std::string_view bytes);
    /// The next whole line that has anything on it.
    std::optional<Line> next();
    bool ended() const { return ended_; }

private:
    std::string bytes_;
    std::size_t at_ = 0;
    Line line_;
    bool ended_ = false;
};

}  // namespace arcade::headless
