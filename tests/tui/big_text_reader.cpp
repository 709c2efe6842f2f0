#include "tests/tui/big_text_reader.hpp"

#include <algorithm>
#include <string_view>

#include "tui/curses/widgets/big.hpp"

namespace arcade::test {
namespace {

using curses::letter_height;
using curses::Point;
using curses::Shade;

/// The colours of a picture's pixels. Each character cell is two pixels, one above the other.
class Pixels {
public:
    explicit Pixels(const curses::Picture& picture)
        : size_{picture.size.width, 2 * picture.size.height}, shades_(size_.width * size_.height) {
        for (int y = 0; y < size_.height; ++y) {
            const char32_t half_block = y % 2 == 0 ? U'▀' : U'▄';
            for (int x = 0; x < size_.width; ++x) {
                if (picture.is_behind_dialog({x, y / 2})) continue;
                const curses::Glyph& glyph = picture.at({x, y / 2});
                const char32_t character = glyph.characters.front();
                const bool is_filled = character == half_block || character == U'█';
                shades_[y * size_.width + x] =
                    is_filled ? colour_pair_of(glyph.style).foreground : glyph.style.background;
            }
        }
    }

    curses::Extent size() const { return size_; }

    /// Returns the colour of one pixel, or 0 if it is unpainted or outside the picture.
    Shade at(int x, int y) const {
        const bool is_inside = x >= 0 && x < size_.width && y >= 0 && y < size_.height;
        return is_inside ? shades_[y * size_.width + x] : 0;
    }

private:
    curses::Extent size_;
    std::vector<Shade> shades_;
};

/// One big letter at scale 1. The pixels of `shape` that are not 0 make up the letter.
struct Letter {
    char character;
    Pixels shape;
    Point top_dot;  ///< The leftmost pixel in the letter's top row.
};

/// Draws each letter and digit with the program's own font, to learn what they look like.
std::vector<Letter> learn_letters() {
    curses::Context context{};
    context.charset = curses::Charset::unicode;
    std::vector<Letter> letters;
    for (const char character : std::string_view("0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ")) {
        const curses::View view = big_text(context, {{character}}, /*scale=*/1);
        curses::Picture picture(view.size_range(curses::unlimited).least);
        view.draw(curses::Canvas(picture));
        Letter letter{.character = character, .shape = Pixels(picture)};
        while (letter.shape.at(letter.top_dot.x, 0) == 0) ++letter.top_dot.x;
        letters.push_back(letter);
    }
    return letters;
}

/// Returns true if `letter` is drawn in one colour at `corner`, with a clear margin all round.
bool is_drawn_at(const Pixels& pixels, Point corner, int scale, const Letter& letter) {
    const Shade colour = pixels.at(corner.x + letter.top_dot.x * scale, corner.y);
    for (int y = -1; y <= letter_height * scale; ++y) {
        for (int x = -1; x <= letter.shape.size().width * scale; ++x) {
            const bool is_in_letter =
                x >= 0 && y >= 0 && letter.shape.at(x / scale, y / scale) != 0;
            if ((pixels.at(corner.x + x, corner.y + y) == colour) != is_in_letter) return false;
        }
    }
    return true;
}

/// Returns the letter whose top left corner is at `corner`, or null if there is none.
const Letter* letter_at(const Pixels& pixels, Point corner, int scale) {
    static const std::vector<Letter> letters = learn_letters();
    // Most of a screen is flat colour, which is quick to rule out.
    bool has_left_edge = false;
    for (int y = corner.y; y < corner.y + letter_height * scale; y += scale)
        has_left_edge = has_left_edge || pixels.at(corner.x, y) != pixels.at(corner.x - 1, y);
    if (!has_left_edge) return nullptr;
    const auto found = std::ranges::find_if(
        letters, [&](const Letter& letter) { return is_drawn_at(pixels, corner, scale, letter); });
    return found == letters.end() ? nullptr : &*found;
}

}  // namespace

std::vector<std::string> big_words_in(const curses::Picture& picture) {
    constexpr int largest_scale = 6;
    const Pixels pixels(picture);
    std::vector<std::string> words;
    for (int scale = 1; scale <= largest_scale; ++scale) {
        for (int y = 0; y < pixels.size().height; ++y) {
            for (int x = 0; x < pixels.size().width; ++x) {
                std::string word;
                while (const Letter* letter = letter_at(pixels, {x, y}, scale)) {
                    word += letter->character;
                    x += (letter->shape.size().width + 1) * scale;
                }
                if (!word.empty()) words.push_back(word);
            }
        }
    }
    return words;
}

}  // namespace arcade::test
