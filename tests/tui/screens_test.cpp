// Tests that run on every screen: each matches its saved picture, fits any window, and can be used
// with the mouse alone.
#include <cstdlib>
#include <set>

#include <fmt/format.h>

#include "logic/base/random.hpp"
#include "logic/base/text.hpp"
#include "logic/base/unicode.hpp"
#include "tests/support/catch.hpp"
#include "tests/tui/arcade.hpp"
#include "tests/tui/big_text_reader.hpp"
#include "tests/tui/picture_text.hpp"
#include "tests/tui/scenes.hpp"
#include "tui/curses/frame.hpp"

namespace arcade::test {
namespace {

using curses::Extent;

// The values for a `has_256_colours` argument.
constexpr bool with_256_colours = true;
constexpr bool with_few_colours = false;

/// Returns the picture as text with a terminal's colour codes, so that `cat` shows how it looks.
std::string with_colour_codes(const curses::Picture& picture, bool has_256_colours) {
    std::string lines;
    for (int y = 0; y < picture.size.height; ++y) {
        std::string last_codes;
        for (int x = 0; x < picture.size.width; ++x) {
            const auto& [characters, style] = picture.at({x, y});
            const auto [foreground, background] = colour_pair_of(style);
            std::string codes = std::string(style.bold ? ";1" : "") + (style.reverse ? ";7" : "");
            if (has_256_colours) codes += fmt::format(";38;5;{};48;5;{}", foreground, background);
            if (codes != last_codes) lines += "\x1b[0" + codes + 'm';
            last_codes = codes;
            lines += to_utf8(std::u32string(characters.begin(), std::ranges::find(characters, 0)));
        }
        lines += last_codes.empty() ? "\n" : "\x1b[0m\n";
    }
    return lines;
}

/// Checks that the current screen, drawn at this size, matches the saved picture called `name`.
void check_picture(Arcade& arcade, const std::string& name, Extent size, bool has_256_colours) {
    arcade.app().set_window(
        size, name.ends_with("ascii") ? curses::Charset::ascii : curses::Charset::unicode,
        has_256_colours);
    const std::string file = TEST_DATA "/screens/" + name + ".ansi";
    const std::string picture = with_colour_codes(arcade.app().render(), has_256_colours);
    if (std::getenv("REWRITE_PICTURES") != nullptr) arcade.home().write(file, picture);
    const bool is_the_same = picture == arcade.home().read(file);
    INFO(file << " is not this:\n" << picture);
    CHECK(is_the_same);
}

/// Returns 25 window sizes: five chosen ones, and then random ones from a fixed seed.
std::vector<Extent> window_sizes() {
    std::vector<Extent> sizes{{50, 14}, {80, 24}, {120, 15}, {120, 36}, {200, 56}};
    Random random(1);
    while (sizes.size() < 25) sizes.push_back({random.between(50, 220), random.between(14, 60)});
    return sizes;
}

/// Returns the words and numbers in the picture, in lower case, including those in big letters.
std::set<std::string> words_in(const curses::Picture& picture) {
    std::string text = lower(text_of(picture) + join(big_words_in(picture), " "));
    std::ranges::replace_if(
        text, [](unsigned char byte) { return std::isalnum(byte) == 0; }, ' ');
    const auto words = split(text);
    return {words.begin(), words.end()};
}

/// Returns true if `line` has a "..." that is not part of the program's own wording.
bool has_shortened_text(std::string line) {
    for (const std::string_view wording :
         {"a number...", "Other file...", "Interesting...", "Ready...", " 3..."}) {
        if (const auto start = line.find(wording); start != std::string::npos)
            line.erase(start, wording.size());
    }
    return line.find("...") != std::string::npos;
}

/// Returns true if the top screen fits in a window of this size, at a level of detail with artwork.
bool fits_with_art(Arcade& arcade, Extent size) {
    curses::ScreenStack& screens = arcade.app().screens();
    curses::Screen& screen = screens.top();
    return std::ranges::any_of(curses::detail_levels, [&](const curses::DetailLevel& detail) {
        if (!detail.has_art || !size.can_contain(detail.min_window)) return false;
        const curses::Context context{detail, screens.now(), curses::Charset::unicode,
                                      with_256_colours, screens.finch().status()};
        curses::View body = screen.view(context);
        if (screen.is_boxed()) body = dialog_box(context, screen.title(), body);
        curses::Picture picture(size);
        framed(size, curses::text(""), body, curses::text("")).draw(curses::Canvas(picture));
        return !picture.overflowed && picture.hidden_count == 0;
    });
}

/// Returns true if the text is on the screen and is clickable.
bool can_click(Arcade& arcade, const std::string& text) {
    if (arcade.screen().find(text) == std::string::npos) return false;
    return arcade.app().draw().hotspot_at(arcade.place_of(text)) != nullptr;
}

/// Runs a shortcut with the mouse alone. Clicks it on the bottom line if it is there, and otherwise
/// opens the help and scrolls until it can be clicked.
void click_shortcut(Arcade& arcade, const curses::Shortcut& shortcut) {
    std::string key = shortcut.key_name();
    if (can_click(arcade, key + ' ' + shortcut.description))
        return arcade.click(key + ' ' + shortcut.description);
    arcade.click("? help");
    arcade.wait(1s);
    constexpr int key_column_width = 8;  // The help pads the name of each key to this width.
    key.resize(key_column_width + key.size() - width_of(key), ' ');
    while (!can_click(arcade, key + shortcut.description) && can_click(arcade, " ▼"))
        arcade.click(" ▼");
    arcade.click(key + shortcut.description);
}

/// Opens the scene, calls `interact`, and waits for any animation to end. Returns the text of the
/// screen, or "the shell" if the program has exited.
std::string screen_after(const Scene& scene, Extent size,
                         const std::function<void(Arcade&)>& interact) {
    Arcade arcade(scene.arguments, size);
    arcade.type_ahead(scene.keys + " wait");
    interact(arcade);
    arcade.press("wait");
    return arcade.app().is_running() ? arcade.screen() : "the shell";
}

}  // namespace

// To accept a change to the screens, rewrite the saved pictures and review the difference:
//     REWRITE_PICTURES=1 ./run test -R picture && git diff tests/data
TEST_CASE("each screen matches its picture") {
    for (const Scene& scene : scenes()) {
        Arcade arcade(scene.arguments);
        arcade.press(scene.keys);
        check_picture(arcade, scene.name, {80, 24}, with_256_colours);
        check_picture(arcade, "small/" + scene.name, {50, 14}, with_256_colours);
        check_picture(arcade, "plain/" + scene.name, {80, 24}, with_few_colours);
        check_picture(arcade, "large/" + scene.name, {120, 36}, with_256_colours);
    }
}

TEST_CASE("at any size, nothing is cut off or overlaps, and the cursor is on something") {
    for (const Scene& scene : scenes()) {
        Arcade arcade(scene.arguments);
        arcade.press(scene.keys);
        for (const Extent size : window_sizes()) {
            arcade.app().set_window(
                size, size.width % 3 == 1 ? curses::Charset::console : curses::Charset::unicode,
                with_256_colours);
            const curses::Picture picture = arcade.app().draw();
            INFO(scene.name << " at " << size.width << 'x' << size.height << '\n'
                            << text_of(picture));
            CHECK_FALSE(picture.overflowed);
            CHECK(picture.cursor);
        }
    }
}

TEST_CASE("no label is shortened at any size") {
    std::vector<Extent> sizes = window_sizes();
    sizes.insert(sizes.end(), {{50, 24},
                               {55, 18},
                               {56, 19},
                               {60, 20},
                               {70, 22},
                               {79, 24},
                               {80, 23},
                               {116, 35},
                               {180, 50}});
    const bool has_256_colours = GENERATE(true, false);
    for (const Scene& scene : scenes()) {
        Arcade arcade(scene.arguments);
        arcade.press(scene.keys);
        std::vector<std::string> shortened;
        for (const Extent size : sizes) {
            arcade.app().set_window(size, curses::Charset::unicode, has_256_colours);
            const std::string text = text_of(arcade.app().draw());
            for (const std::string_view line : split(text, "\n")) {
                if (has_shortened_text(std::string(line)))
                    shortened.push_back(fmt::format("{}x{}: {}", size.width, size.height, line));
            }
        }
        INFO(scene.name << '\n' << join(shortened, "\n"));
        CHECK(shortened.empty());
    }
}

TEST_CASE("a click on a shortcut does what its key does", "[slow]") {
    const Extent size = GENERATE(Extent{50, 14}, Extent{80, 24});
    for (const Scene& scene : scenes()) {
        curses::Shortcuts shortcuts;
        screen_after(scene, size, [&](Arcade& arcade) { shortcuts = arcade.app().shortcuts(); });
        for (const curses::Shortcut& shortcut : shortcuts) {
            // Help has several keys to close it, and lists one.
            const bool is_unlisted_close_key =
                scene.name.ends_with("help") && !shortcut.on_bottom_line;
            if (!shortcut.action || shortcut.description.empty() || is_unlisted_close_key) continue;
            INFO(scene.name << ": " << shortcut.description);
            CHECK(screen_after(scene, size,
                               [&](Arcade& arcade) { click_shortcut(arcade, shortcut); }) ==
                  screen_after(scene, size, [&](Arcade& arcade) { arcade.handle(shortcut.key); }));
        }
    }
}

TEST_CASE("drawing changes nothing") {
    for (const Scene& scene : scenes()) {
        Arcade arcade(scene.arguments);
        arcade.press(scene.keys);
        arcade.app().set_window({80, 24}, curses::Charset::unicode, with_256_colours);
        const std::string before = arcade.screen();
        arcade.app().set_window({50, 14}, curses::Charset::unicode, with_256_colours);
        arcade.app().draw();
        arcade.app().set_window({80, 24}, curses::Charset::unicode, with_256_colours);
        CHECK(arcade.screen() == before);
    }
}

TEST_CASE("the far corner of the biggest board can be reached in the smallest window") {
    Arcade by_key("puzzle --size 26x26", {50, 14});
    by_key.press(std::string(25, 'l') + std::string(25, 'j'));
    CHECK_THAT(by_key.screen(), has("z26: start"));
    Arcade by_mouse("puzzle --size 26x26", {50, 14});
    for (const char* arrow : {"▼", "►"}) {
        while (can_click(by_mouse, arrow)) by_mouse.click(arrow);
    }
    CHECK_THAT(by_mouse.screen(), has("z26: start"));
}

TEST_CASE("a larger window never shows less", "[slow]") {
    const std::vector<Extent> growing{{50, 14},  {56, 19},  {79, 22},  {80, 23},
                                      {80, 24},  {115, 34}, {116, 35}, {120, 36},
                                      {179, 49}, {180, 50}, {200, 56}};
    const bool has_256_colours = GENERATE(true, false);
    for (const Scene& scene : scenes()) {
        // The long list's pages begin at other numbers, and help has another heading.
        if (scene.name == "puzzle-long" || scene.name.ends_with("help")) continue;
        Arcade arcade(scene.arguments);
        arcade.press(scene.keys);
        const auto draw = [&](Extent size) {
            arcade.app().set_window(size, curses::Charset::unicode, has_256_colours);
            return arcade.app().draw();
        };
        const curses::Picture usual = draw({80, 24});
        int hidden_before = curses::unlimited;
        for (const Extent size : growing) {
            const curses::Picture picture = draw(size);
            INFO(scene.name << " at " << size.width << 'x' << size.height << '\n'
                            << text_of(picture));
            CHECK(picture.hidden_count <= hidden_before);
            hidden_before = picture.hidden_count;
            if (!size.can_contain(usual.size) || usual.hidden_count > 0) continue;
            std::vector<std::string> lost;
            std::ranges::set_difference(words_in(usual), words_in(picture),
                                        std::back_inserter(lost));
            INFO("lost: " << join(lost, " "));
            CHECK(lost.empty());
        }
    }
}

TEST_CASE("at 80x24 and 120x36 every screen has its art, and at most five keys") {
    const Extent size = GENERATE(Extent{80, 24}, Extent{120, 36});
    for (const Scene& scene : scenes()) {
        Arcade arcade(scene.arguments, size);
        arcade.press(scene.keys + " wait");
        const curses::Picture picture = arcade.app().draw();
        INFO(scene.name << '\n' << text_of(picture));
        const auto is_key = [](const curses::Glyph& glyph) {
            return glyph.style == curses::style::accent;
        };
        int keys = 0;
        const int bottom_row = size.height - 1;
        for (int x = 1; x < size.width; ++x) {
            const bool starts_key_name =
                is_key(picture.at({x, bottom_row})) && !is_key(picture.at({x - 1, bottom_row}));
            if (starts_key_name) ++keys;
        }
        CHECK(keys <= 5);
        // A board that scrolls has a better use for the room.
        if (picture.hidden_count == 0) CHECK(fits_with_art(arcade, size));
    }
}

TEST_CASE("the console and ASCII get only what they can draw") {
    const Extent size = GENERATE(Extent{80, 24}, Extent{200, 56});
    for (const Scene& scene : scenes()) {
        if (scene.name.ends_with("player")) continue;  // A name may have any letters.
        Arcade arcade(scene.arguments);
        arcade.press(scene.keys);
        arcade.app().set_window(size, curses::Charset::console, with_256_colours);
        INFO(scene.name);
        for (const char32_t character : from_utf8(arcade.screen())) {
            if (character < 0x80) continue;
            REQUIRE(drawable(character, curses::Charset::ascii) != '?');
            REQUIRE(std::u32string_view(U"▀▄►◄○♠♣♥")
                        .find(drawable(character, curses::Charset::console)) ==
                    std::u32string_view::npos);
        }
    }
}

TEST_CASE("a click does what it is on") {
    Arcade arcade("duel --rules cards");
    arcade.click("♠");
    arcade.press("wait");
    CHECK_THAT(arcade.screen(), has(" 4  ") && !has(" 5  "));
    arcade.click("m menu");
    arcade.click("Fighters");
    arcade.click("Random Finch");
    arcade.click("▼");
    CHECK_THAT(arcade.screen(), has("1 left"));
}

}  // namespace arcade::test
