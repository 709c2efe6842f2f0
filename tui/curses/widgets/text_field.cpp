#include "tui/curses/widgets/text_field.hpp"

#include "logic/base/unicode.hpp"

namespace arcade::curses {

std::string TextField::text() const {
    return to_utf8(text_);
}

void TextField::set(std::string_view text) {
    text_ = from_utf8(text).substr(0, max_length_);
    caret_ = text_.size();
    is_suggestion_ = false;
}

void TextField::suggest(std::string_view text) {
    set(text);
    is_suggestion_ = true;
}

void TextField::insert(char32_t character) {
    if (is_suggestion_) set("");
    if (is_control(character) || text_.size() >= max_length_) return;
    text_.insert(caret_, 1, character);
    ++caret_;
}

std::size_t TextField::previous_caret_position() const {
    std::size_t start = 0;
    for (const std::size_t end : grapheme_ends(text_)) {
        if (end < caret_) start = end;
    }
    return start;
}

std::size_t TextField::next_caret_position() const {
    for (const std::size_t end : grapheme_ends(text_)) {
        if (end > caret_) return end;
    }
    return caret_;
}

bool TextField::press(Key pressed) {
    if (is_suggestion_ && (pressed == key::backspace || pressed == key::del)) set("");
    const bool is_printable = pressed < key::up && !is_control(pressed);
    if (!is_printable) is_suggestion_ = false;
    switch (pressed) {
        case key::left: caret_ = previous_caret_position(); return true;
        case key::right: caret_ = next_caret_position(); return true;
        case key::ctrl('a'):
        case key::home: caret_ = 0; return true;
        case key::ctrl('e'):
        case key::end: caret_ = text_.size(); return true;
        case key::ctrl('u'): set(""); return true;
        case key::del: text_.erase(caret_, next_caret_position() - caret_); return true;
        case key::backspace: {
            const std::size_t start = previous_caret_position();
            text_.erase(start, caret_ - start);
            caret_ = start;
            return true;
        }
        default:
            if (!is_printable || pressed == '?') return false;
            insert(pressed);
            return true;
    }
}

View TextField::view(int width) const {
    // The extra space gives the caret a cell to highlight at the end of the text.
    const std::u32string padded = text_ + U' ';
    const std::size_t caret_start = caret_;
    const std::size_t caret_end = std::max(next_caret_position(), caret_ + 1);
    const Style typed_style = is_suggestion_ ? style::selected : style::strong;
    const auto draw = [padded, caret_start, caret_end, typed_style](const Canvas& canvas) {
        std::u32string before = padded.substr(0, caret_start);
        const std::string caret = to_utf8(padded.substr(caret_start, caret_end - caret_start));
        int room = canvas.width() - width_of(caret) - width_of(to_utf8(before));
        // Drop characters from the left until the caret is in view.
        while (room < 0 && !before.empty()) {
            room += width_of(before.front());
            before.erase(0, 1);
        }
        canvas.place_cursor({width_of(to_utf8(before)), 0});
        canvas.write({}, {{to_utf8(before), typed_style},
                          {caret, style::selected},
                          {shorten(to_utf8(padded.substr(caret_end)), room), style::strong}});
    };
    return {SizeRange{.least = {4, 1}, .most = {width, 1}}, draw};
}

}  // namespace arcade::curses
