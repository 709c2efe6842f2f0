#include "tui/curses/terminal/canvas.hpp"

#include "logic/unicode.hpp"

namespace arcade::curses {

int Canvas::measure(std::string_view text) const {
    int columns = 0;
    for (const char32_t character : from_utf8(text)) columns += terminal_->width(character);
    return columns;
}

std::vector<std::string> Canvas::wrap(std::string_view text, int width) const {
    std::vector<std::string> lines(1);
    for (const char32_t character : from_utf8(text)) {
        if (character == '\n') {
            lines.emplace_back();
            continue;
        }
        if (measure(lines.back()) + terminal_->width(character) > width) {
            const std::size_t space =
                character == ' ' ? std::string::npos : lines.back().rfind(' ');
            std::string carried = space == std::string::npos ? "" : lines.back().substr(space + 1);
            if (space != std::string::npos) lines.back().erase(space);
            lines.push_back(std::move(carried));
            if (character == ' ') continue;
        }
        lines.back() += to_utf8({&character, 1});
    }
    return lines;
}

Canvas Canvas::part(Rect rect) const {
    Canvas inner = *this;
    inner.area_ = {area_.x + rect.x, area_.y + rect.y, std::min(rect.width, width() - rect.x),
                   std::min(rect.height, height() - rect.y)};
    return inner;
}

Canvas Canvas::middle(int width, int height) const {
    return part({std::max(area_.width - width, 0) / 2, std::max(area_.height - height, 0) / 2,
                 width, height});
}

Canvas Canvas::faded() const {
    Canvas backdrop = *this;
    backdrop.faded_ = true;
    return backdrop;
}

int Canvas::text(Point at, std::string_view text, Style style) const {
    std::u32string fitting;
    fitting.reserve(text.size());
    int start = at.x;
    int end = at.x;
    for (const char32_t character : from_utf8(text)) {
        const bool off_the_left = end < 0;
        end += terminal_->width(character);
        if (off_the_left) start = end;
        if (!off_the_left && end <= width()) fitting += character;
    }
    if (faded_ && !style.colour) style = style::dim;
    if (at.y >= 0 && at.y < height() && !fitting.empty()) {
        terminal_->put({area_.x + start, area_.y + at.y}, std::move(fitting), style);
    }
    return end;
}

int Canvas::text(Point at, const Spans& spans) const {
    for (const Span& span : spans) at.x = text(at, span.text, span.style);
    return at.x;
}

void Canvas::centred(int y, std::string_view text, Style style) const {
    centred(y, Spans{{std::string(text), style}});
}

void Canvas::centred(int y, const Spans& spans) const {
    int columns = 0;
    for (const Span& span : spans) columns += measure(span.text);
    text({std::max(width() - columns, 0) / 2, y}, spans);
}

void Canvas::text_before(Point at, std::string_view text, Style style) const {
    this->text({at.x - measure(text), at.y}, text, style);
}

int Canvas::paragraph(int y, std::string_view text, Style style) const {
    for (const std::string& line : wrap(text, width())) centred(y++, line, style);
    return y;
}

void Canvas::fill(Style style) const {
    for (int y = 0; y < height(); ++y) text({0, y}, repeat(" ", width()), style);
}

Canvas Canvas::box(Style style, std::string_view title) const {
    const int inside = width() - 2;
    text({0, 0}, "┌" + repeat("─", inside) + "┐", style);
    for (int y = 1; y < height() - 1; ++y) text({0, y}, "│" + repeat(" ", inside) + "│", style);
    text({0, height() - 1}, "└" + repeat("─", inside) + "┘", style);
    if (!title.empty()) centred(0, ' ' + std::string(title) + ' ', style::strong);
    return part({1, 1, inside, height() - 2});
}

void Canvas::on_click(Action action) const {
    if (!faded_) hotspots_->push_back({area_, std::move(action)});
}

std::string repeat(std::string_view text, int times) {
    std::string result;
    for (; times > 0; --times) result += text;
    return result;
}

}  // namespace arcade::curses
