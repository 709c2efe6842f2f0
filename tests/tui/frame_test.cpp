// Tests of the layout rules that apply to every screen: the empty rows and margins stay empty,
// nothing moves during a game, and all text has enough contrast.
#include <cmath>

#include "logic/base/text.hpp"
#include "tests/support/catch.hpp"
#include "tests/tui/arcade.hpp"
#include "tests/tui/picture_text.hpp"
#include "tests/tui/scenes.hpp"

namespace arcade::test {
namespace {

bool is_blank(const curses::Picture& picture, curses::Rect area) {
    for (int y = area.y; y < area.y + area.height; ++y) {
        for (int x = area.x; x < area.x + area.width; ++x) {
            const curses::Glyph& glyph = picture.at({x, y});
            if (glyph.characters.front() != ' ' || glyph.style.background != 0 ||
                glyph.style.reverse)
                return false;
        }
    }
    return true;
}

/// Returns the shade's relative luminance, as the WCAG 2 accessibility guidelines define it.
double luminance(curses::Shade shade) {
    const auto linear = [](int channel) {
        const double fraction = channel / 255.0;
        return fraction <= 0.04045 ? fraction / 12.92 : std::pow((fraction + 0.055) / 1.055, 2.4);
    };
    const Colour colour = curses::colour_of(shade);
    return 0.2126 * linear(colour.red) + 0.7152 * linear(colour.green) +
           0.0722 * linear(colour.blue);
}

/// Returns the contrast ratio of two colours, from 1 to 21, as WCAG 2 defines it.
double contrast(curses::ColourPair pair) {
    const double ratio = (luminance(pair.foreground) + 0.05) / (luminance(pair.background) + 0.05);
    return std::max(ratio, 1 / ratio);
}

/// Returns the column and row of each landmark, which is a piece of text on the screen. The result
/// is a string, so that a failed check can print it.
std::string landmark_positions(Arcade& arcade, const std::vector<std::string>& distinct_choices) {
    std::string positions;
    for (const std::string& landmark : distinct_choices) {
        const curses::Point position = arcade.place_of(landmark);
        positions += landmark + " at " + std::to_string(position.x) + ',' +
                     std::to_string(position.y) + "; ";
    }
    return positions;
}

/// Presses `opening_keys`, and then each of the comma-separated `key_groups`. Checks after each
/// group that no landmark has moved, at several window sizes.
void check_nothing_moves(const std::string& arguments, const std::string& opening_keys,
                         const std::string& key_groups,
                         const std::vector<std::string>& distinct_choices) {
    for (const curses::Extent size : {curses::Extent{80, 24}, {120, 36}, {200, 56}, {70, 22}}) {
        Arcade arcade(arguments, size);
        arcade.press(opening_keys);
        const std::string first_positions = landmark_positions(arcade, distinct_choices);
        for (const std::string_view keys : split(key_groups, ",")) {
            arcade.press(std::string(keys));
            INFO(arguments << '\n' << arcade.screen());
            REQUIRE(landmark_positions(arcade, distinct_choices) == first_positions);
        }
    }
}

}  // namespace

TEST_CASE("every screen keeps the empty rows and the margins, and its text has a contrast of 4.5") {
    CHECK(contrast({curses::shade::black, curses::shade::white}) > 20.9);
    for (const Scene& scene : scenes()) {
        Arcade arcade(scene.arguments);
        arcade.press(scene.keys);
        for (const auto& [size, charset] :
             {std::pair{curses::Extent{80, 24}, curses::Charset::unicode},
              {{80, 24}, curses::Charset::ascii},
              {{50, 14}, curses::Charset::unicode},
              {{120, 36}, curses::Charset::unicode},
              {{200, 56}, curses::Charset::unicode}}) {
            arcade.app().set_window(size, charset, /*has_256_colours=*/true);
            const curses::Picture picture = arcade.app().draw();
            INFO(scene.name << '\n' << text_of(picture));
            curses::ColourPair faintest{curses::shade::black, curses::shade::white};
            for (int index = 0; index < std::ssize(picture.glyphs); ++index) {
                const curses::Point cell{index % size.width, index / size.width};
                if (picture.is_behind_dialog(cell)) continue;
                const curses::Glyph& glyph = picture.at(cell);
                if (curses::is_ornament(glyph.characters.front())) continue;
                faintest = std::ranges::min(faintest, colour_pair_of(glyph.style), {}, contrast);
            }
            INFO("shade " << +faintest.foreground << " on " << +faintest.background);
            CHECK(contrast(faintest) >= 4.5);
            if (size.width < 80) continue;
            for (const int y : {1, size.height - 2})
                CHECK(is_blank(picture, {0, y, size.width, 1}));
            for (const int x : {0, size.width - 2})
                CHECK(is_blank(picture, {x, 0, 2, size.height - 1}));
        }
    }
}

TEST_CASE("nothing moves through a whole puzzle") {
    const std::string moves = "Enter,l,Enter,j,Enter,h,Enter,k,Enter";
    const std::vector<std::string> distinct_choices{"Target", "Moves left", "Sum ", " b  "};
    check_nothing_moves("puzzle --level 12", "", moves + ",wait", distinct_choices);
    check_nothing_moves("puzzle --moves 4", "", moves + ",wait", distinct_choices);
    check_nothing_moves(
        "puzzle --daily", "",
        moves + ",l Enter,h Enter,l Enter,h Enter,l Enter,h Enter,l Enter,h Enter,wait",
        distinct_choices);
}

TEST_CASE("nothing moves through a whole duel") {
    for (const auto& [rules, key] :
         {std::pair{"rps", "r"}, {"cards", "1"}, {"fighters", "Enter"}}) {
        std::string rounds;
        for (int round = 0; round < 11; ++round) rounds += key + std::string(",wait,");
        check_nothing_moves(std::string("duel --level 2 --first-to 99 --rules ") + rules,
                            key + std::string(" wait"), rounds, {"   You   ", "   Tock", "You   "});
    }
}

TEST_CASE("nothing moves through a whole guessing game") {
    check_nothing_moves("guess --rules classic --secrets 68", "50 Enter",
                        "75,Enter,60 Enter,71 Enter,68 Enter", {"50 higher"});
}

}  // namespace arcade::test
