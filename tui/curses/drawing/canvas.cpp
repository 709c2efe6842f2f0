#include "tui/curses/drawing/canvas.hpp"

#include <algorithm>

#include "logic/base/unicode.hpp"

namespace arcade::curses {
namespace {

Rect intersection(Rect first, Rect second) {
    const int x = std::max(first.x, second.x);
    const int y = std::max(first.y, second.y);
    return {x, y, std::min(first.x + first.width, second.x + second.width) - x,
            std::min(first.y + first.height, second.y + second.height) - y};
}

/// Returns the glyph that shows two pixels, one above the other. If their colours differ, it is a
/// half block whose foreground is one pixel and whose background is the other.
Glyph glyph_for_pixels(Shade top, Shade bottom) {
    if (top == bottom) return {{U' '}, {.background = top}};
    if (top == 0) return {{U'▄'}, {.foreground = bottom}};
    return {{U'▀'}, {.foreground = top, .background = bottom}};
}

/// Returns the colours of a glyph's top and bottom pixels, in that order.
std::array<Shade, 2> pixels_of(const Glyph& glyph) {
    const Style& style = glyph.style;
    return {glyph.characters.front() == U'▀' ? style.foreground : style.background,
            glyph.characters.front() == U'▄' ? style.foreground : style.background};
}

/// Returns the style for text that is written over a cell whose style is `under`. The text keeps
/// the background of that cell: its colour, or its reverse video.
Style style_written_on(const Style& under, Style style) {
    if (under.reverse) return {.bold = style.bold, .reverse = !style.reverse};
    if (style.background == 0) style.background = under.background;
    return style;
}

}  // namespace

Canvas Canvas::part(Rect rect) const {
    Canvas inner = *this;
    inner.area_ =
        intersection(area_, {area_.x + rect.x, area_.y + rect.y, rect.width, rect.height});
    inner.visible_ = intersection(visible_, inner.area_);
    return inner;
}

Canvas Canvas::centred_part(Extent size) const {
    return part(
        {(width() - size.width) / 2, (height() - size.height) / 2, size.width, size.height});
}

Canvas Canvas::scrolled(int first_row, int whole_height) const {
    Canvas whole = *this;
    whole.area_ = {area_.x, area_.y - first_row, width(), whole_height};
    return whole;
}

int Canvas::write(Point position, std::string_view text, Style style) const {
    for (const char32_t character : from_utf8(text)) {
        put_character(position, character, style);
        position.x += width_of(character);
    }
    return position.x;
}

int Canvas::write(Point position, const Spans& spans) const {
    for (const Span& span : spans) position.x = write(position, span.text, span.style);
    return position.x;
}

void Canvas::fill(Style style) const {
    for (int y = visible_.y; y < visible_.y + visible_.height; ++y) {
        for (int x = visible_.x; x < visible_.x + visible_.width; ++x)
            picture_->at({x, y}) = {{U' '}, style};
    }
}

void Canvas::paint(Rect pixels, Shade shade) const {
    for (int y = pixels.y; y < pixels.y + pixels.height; ++y) {
        for (int x = pixels.x; x < pixels.x + pixels.width; ++x) {
            const Point cell{area_.x + x, area_.y + y / 2};
            if (!area_.contains(cell)) mark_overflow();
            if (!visible_.contains(cell)) continue;
            std::array<Shade, 2> halves = pixels_of(picture_->at(cell));
            halves.at(y % 2) = shade;
            picture_->at(cell) = glyph_for_pixels(halves[0], halves[1]);
        }
    }
}

Shade Canvas::background() const {
    const Point middle{area_.x + width() / 2, area_.y + height() / 2};
    return visible_.contains(middle) ? picture_->at(middle).style.background : 0;
}

void Canvas::on_click(Action click, Action hover) const {
    picture_->hotspots.push_back({visible_, std::move(click), std::move(hover)});
}

void Canvas::place_cursor(Point position) const {
    const Point cell{area_.x + position.x, area_.y + position.y};
    if (visible_.contains(cell)) picture_->cursor = cell;
}

void Canvas::mark_overflow() const {
    picture_->overflowed = true;
}

void Canvas::put_character(Point position, char32_t character, Style style) const {
    const int columns = width_of(character);
    const Point first{area_.x + position.x, area_.y + position.y};
    Point last{first.x + columns - 1, first.y};  // For an accent, this is the previous cell.
    if (character != ' ' && !area_.contains(last)) mark_overflow();
    if (!visible_.contains(last) || (columns > 0 && !visible_.contains(first))) return;
    if (columns > 0) {
        if (character != ' ' && picture_->at(first).characters.front() != ' ') mark_overflow();
        style = style_written_on(picture_->at(first).style, style);
        picture_->at(last) = {{}, style};
        picture_->at(first) = {{character}, style};
        return;
    }
    // Add the accent to the previous character, which starts one cell earlier if it is wide.
    if (picture_->at(last).characters.front() == 0) --last.x;
    auto& characters = picture_->at(last).characters;
    auto* const free_slot = std::ranges::find(characters, 0);
    if (free_slot != characters.end()) *free_slot = character;
}

}  // namespace arcade::curses
