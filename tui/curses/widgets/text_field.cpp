#include "tui/curses/widgets/text_field.hpp"

#include "logic/unicode.hpp"

namespace arcade::curses {

std::string TextField::text() const {
    return to_utf8(text_);
}

void TextField::set(std::string_view text) {
    text_ = from_utf8(text).substr(0, limit_);
    caret_ = text_.size();
}

void TextField::insert(char32_t character) {
    if (!is_control(character) && text_.size() < limit_) text_.insert(caret_++, 1, character);
}

bool TextField::press(Key pressed) {
    switch (pressed) {
        case key::left: caret_ -= caret_ > 0; return true;
        case key::right: caret_ += caret_ < text_.size(); return true;
        case key::ctrl('a'):
        case key::home: caret_ = 0; return true;
        case key::ctrl('e'):
        case key::end: caret_ = text_.size(); return true;
        case key::ctrl('u'): set(""); return true;
        case key::del: text_.erase(caret_, 1); return true;
        case key::backspace:
            if (caret_ > 0) text_.erase(--caret_, 1);
            return true;
        default:
            if (pressed >= key::up || is_control(pressed) || pressed == '?') return false;
            insert(pressed);
            return true;
    }
}

void TextField::draw(const Canvas& canvas) const {
    const std::u32string padded = text_ + U' ';
    const std::string before = to_utf8(padded.substr(0, caret_));
    const std::string caret = to_utf8(padded.substr(caret_, 1));
    const int x = std::min(canvas.width() - canvas.measure(before + caret), 0);
    canvas.text({x, 0}, {{before, style::strong},
                         {caret, style::selected},
                         {to_utf8(padded.substr(caret_ + 1)), style::strong}});
}

}  // namespace arcade::curses
