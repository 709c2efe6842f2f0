#include "tui/curses/widgets/text_field.hpp"

#include "logic/base/unicode.hpp"

namespace arcade::curses {

std::string TextField::text() const {
    return to_utf8(text_);
}

void TextField::set(std::string_view text) {
    text_ = from_utf8(text).substr(0, limit_);
    caret_ = text_.size();
    is_suggestion_ = false;
}

void TextField::suggest(std::string_view text) {
    set(text);
    is_suggestion_ = true;
}

void TextField::insert(char32_t character) {
    if (is_suggestion_) set("");
    if (!is_control(character) && text_.size() < limit_) text_.insert(caret_++, 1, character);
}

std::size_t TextField::before_caret() const {
    std::size_t start = 0;
    for (const std::size_t end : grapheme_ends(text_)) {
        if (end < caret_) start = end;
    }
    return start;
}

std::size_t TextField::after_caret() const {
    for (const std::size_t end : grapheme_ends(text_)) {
        if (end > caret_) return end;
    }
    return caret_;
}

bool TextField::press(Key pressed) {
    if (is_suggestion_ && (pressed == key::backspace || pressed == key::del)) set("");
    if (pressed >= key::up || is_control(pressed)) is_suggestion_ = false;
    switch (pressed) {
        case key::left: caret_ = before_caret(); return true;
        case key::right: caret_ = after_caret(); return true;
        case key::ctrl('a'):
        case key::home: caret_ = 0; return true;
        case key::ctrl('e'):
        case key::end: caret_ = text_.size(); return true;
        case key::ctrl('u'): set(""); return true;
        case key::del: text_.erase(caret_, after_caret() - caret_); return true;
        case key::backspace: {
            const std::size_t start = before_caret();
            text_.erase(start, caret_ - start);
            caret_ = start;
            return true;
        }
        default:
            if (pressed >= key::up || is_control(pressed) || pressed == '?') return false;
            insert(pressed);
            return true;
    }
}

View TextField::view(int width) const {
    const std::u32string padded = text_ + U' ';
    const auto draw = [padded, at = caret_,
                       typed = is_suggestion_ ? style::selected : style::strong,
                       next = std::max(after_caret(), caret_ + 1)](const Canvas& canvas) {
        std::u32string before = padded.substr(0, at);
        const std::string caret = to_utf8(padded.substr(at, next - at));
        int room = canvas.width() - width_of(caret) - width_of(to_utf8(before));
        for (; room < 0 && !before.empty(); before.erase(0, 1)) room += width_of(before.front());
        canvas.place_cursor({width_of(to_utf8(before)), 0});
        canvas.write({}, {{to_utf8(before), typed},
                          {caret, style::selected},
                          {shorten(to_utf8(padded.substr(next)), room), style::strong}});
    };
    return {Need{{4, 1}, {width, 1}}, draw};
}

}  // namespace arcade::curses
