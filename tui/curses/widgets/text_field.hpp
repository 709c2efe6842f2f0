// TextField, a widget in which the player types and edits one line of text.
#pragma once

#include "tui/curses/drawing/view.hpp"
#include "tui/curses/input.hpp"

namespace arcade::curses {

/// One line of editable text, with a caret that marks where typing goes.
class TextField {
public:
    /// Makes an empty field that holds at most `max_length` Unicode code points.
    explicit TextField(std::size_t max_length) : max_length_(max_length) {}

    /// Returns the contents of the field, as UTF-8.
    std::string text() const;
    bool empty() const { return text_.empty(); }
    /// Replaces the contents with `text`, cut to the maximum length, and puts the caret at the end.
    void set(std::string_view text);
    /// Fills the field with `text` as a suggested answer, shortened to the field's maximum length.
    /// The first key that types or deletes erases the whole suggestion. If the player moves the
    /// caret first, the suggestion becomes ordinary text to edit.
    void suggest(std::string_view text);
    /// Inserts a character at the caret, first erasing the text if it is an untouched suggestion.
    /// The character is dropped if it is a control character, or if the field is full.
    void insert(char32_t character);
    /// Handles a key that types, deletes or moves the caret, and returns true. Returns false for
    /// any other key. Also returns false for '?', which is left free to open the help.
    ///
    /// If the field holds suggested text, typing or deleting first clears all of it. Any other
    /// non-printing key, such as an arrow, turns the suggestion into ordinary text to edit.
    bool press(Key pressed);
    /// Returns a view of the field, up to `width` columns wide and scrolled to show the caret.
    View view(int width) const;

private:
    /// Returns the index that is one character to the left of the caret, or 0 at the start of the
    /// text. One character may be several code points, such as a letter and its accent.
    std::size_t previous_caret_position() const;
    /// Returns the index that is one character to the right of the caret, or the caret's own index
    /// at the end of the text. One character may be several code points.
    std::size_t next_caret_position() const;

    /// The most code points that the field can hold.
    std::size_t max_length_;
    /// The contents of the field, with one element for each Unicode code point.
    std::u32string text_;
    /// The index in `text_` at which the next typed character is inserted.
    std::size_t caret_ = 0;
    /// True while the text is an untouched suggestion, which typing will replace.
    bool is_suggestion_ = false;
};

}  // namespace arcade::curses
