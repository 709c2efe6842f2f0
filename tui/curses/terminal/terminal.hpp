// The terminal, through ncurses. No file outside this folder sees that library.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "tui/curses/terminal/input.hpp"
#include "tui/curses/terminal/style.hpp"

struct screen;  // ncurses calls this SCREEN.

namespace arcade::curses {

/// Has the terminal from construction, and leaves it as it was found.
class Terminal {
public:
    /// Throws UsageError if no terminal description can be found.
    explicit Terminal(bool ascii);
    Terminal(const Terminal&) = delete;
    Terminal& operator=(const Terminal&) = delete;
    ~Terminal();

    /// Gives the terminal back to the shell, until take().
    void give_back() const;
    void take();

    bool ascii() const { return ascii_; }
    /// How many columns a character takes up, as it will be drawn.
    int width(char32_t character) const;

    /// Starts an empty frame, and returns its size.
    Point begin_frame();
    /// The text must fit on the row.
    void put(Point at, std::u32string text, const Style& style);
    /// Sends whatever differs from the last frame.
    void end_frame();
    /// Makes the next frame go out whole.
    void invalidate();

private:
    struct Run {
        int x;
        std::u32string text;
        Style style;
        bool operator==(const Run&) const = default;
    };
    using Row = std::vector<Run>;

    void write(int y, const Run& run) const;
    char32_t drawable(char32_t character) const;
    int colour_index(const Style& style) const;

    std::unique_ptr<::screen, void (*)(::screen*)> screen_;
    bool ascii_;
    bool mouse_ = false;
    int colours_ = 0;
    std::vector<Row> rows_;   ///< The frame being drawn.
    std::vector<Row> shown_;  ///< The one before it.
};

}  // namespace arcade::curses
