#include "tui/curses/drawing/canvas.hpp"

#include <algorithm>

#include "logic/base/unicode.hpp"

namespace arcade::curses {
namespace {

Rect overlap(Rect one, Rect other) {
    const int x = std::max(one.x, other.x);
    const int y = std::max(one.y, other.y);
    return {x, y, std::min(one.x + one.width, other.x + other.width) - x,
            std::min(one.y + one.height, other.y + other.height) - y};
}

/// A cell shows two pixels as a half block, whose ink is one and whose paper is the other.
Glyph glyph_of(Shade top, Shade bottom) {
    if (top == bottom) return {{U' '}, {.paper = top}};
    if (top == 0) return {{U'▄'}, {.ink = bottom}};
    return {{U'▀'}, {.ink = top, .paper = bottom}};
}

std::array<Shade, 2> halves_of(const Glyph& glyph) {
    const Style& style = glyph.style;
    return {glyph.characters.front() == U'▀' ? style.ink : style.paper,
            glyph.characters.front() == U'▄' ? style.ink : style.paper};
}

/// Text takes after what it is written on: its paper, or its being reversed.
Style written_on(const Style& under, Style style) {
    if (under.reverse) return {.bold = style.bold, .reverse = !style.reverse};
    if (style.paper == 0) style.paper = under.paper;
    return style;
}

}  // namespace

Canvas Canvas::part(Rect rect) const {
    Canvas inner = *this;
    inner.area_ = overlap(area_, {area_.x + rect.x, area_.y + rect.y, rect.width, rect.height});
    inner.visible_ = overlap(visible_, inner.area_);
    return inner;
}

Canvas Canvas::middle(Extent size) const {
    return part(
        {(width() - size.width) / 2, (height() - size.height) / 2, size.width, size.height});
}

Canvas Canvas::scrolled(int first, int whole_height) const {
    Canvas whole = *this;
    whole.area_ = {area_.x, area_.y - first, width(), whole_height};
    return whole;
}

int Canvas::write(Point at, std::string_view text, Style style) const {
    for (const char32_t character : from_utf8(text)) {
        put(at, character, style);
        at.x += width_of(character);
    }
    return at.x;
}

int Canvas::write(Point at, const Spans& spans) const {
    for (const Span& span : spans) at.x = write(at, span.text, span.style);
    return at.x;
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
            std::array<Shade, 2> halves = halves_of(picture_->at(cell));
            halves.at(y % 2) = shade;
            picture_->at(cell) = glyph_of(halves[0], halves[1]);
        }
    }
}

Shade Canvas::paper() const {
    const Point middle{area_.x + width() / 2, area_.y + height() / 2};
    return visible_.contains(middle) ? picture_->at(middle).style.paper : 0;
}

void Canvas::on_click(Action click, Action hover) const {
    picture_->hotspots.push_back({visible_, std::move(click), std::move(hover)});
}

void Canvas::place_cursor(Point at) const {
    const Point place{area_.x + at.x, area_.y + at.y};
    if (visible_.contains(place)) picture_->cursor = place;
}

void Canvas::mark_overflow() const {
    picture_->overflowed = true;
}

void Canvas::put(Point at, char32_t character, Style style) const {
    const int columns = width_of(character);
    const Point first{area_.x + at.x, area_.y + at.y};
    Point last{first.x + columns - 1, first.y};  // For an accent, the cell before.
    if (character != ' ' && !area_.contains(last)) mark_overflow();
    if (!visible_.contains(last) || (columns > 0 && !visible_.contains(first))) return;
    if (columns > 0) {
        if (character != ' ' && picture_->at(first).characters.front() != ' ') mark_overflow();
        style = written_on(picture_->at(first).style, style);
        picture_->at(last) = {{}, style};
        picture_->at(first) = {{character}, style};
        return;
    }
    if (picture_->at(last).characters.front() == 0) --last.x;
    auto& characters = picture_->at(last).characters;
    auto* const unused = std::ranges::find(characters, 0);
    if (unused != characters.end()) *unused = character;
}

}  // namespace arcade::curses
