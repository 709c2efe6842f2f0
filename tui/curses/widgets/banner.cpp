#include "tui/curses/widgets/banner.hpp"

#include <array>
#include <map>

namespace arcade::curses {
namespace {

using Letter = std::array<const char*, banner_height>;

const Letter& big(char letter) {
    // clang-format off
    static const std::map<char, Letter> letters{
        {' ', {" ", " ", " "}},              {'!', {"█", "▀", "▀"}},
        {'?', {"▀▀▀▄", " ▀▀ ", " ▀  "}},     {'A', {"▄▀▀▄", "█▀▀█", "▀  ▀"}},
        {'C', {"▄▀▀▀", "█   ", " ▀▀▀"}},     {'D', {"█▀▀▄", "█  █", "▀▀▀ "}},
        {'E', {"█▀▀▀", "█▀▀ ", "▀▀▀▀"}},     {'F', {"█▀▀▀", "█▀▀ ", "▀   "}},
        {'G', {"▄▀▀▀", "█ ▀█", " ▀▀▀"}},     {'H', {"█  █", "█▀▀█", "▀  ▀"}},
        {'I', {"▀█▀", " █ ", "▀▀▀"}},        {'L', {"█   ", "█   ", "▀▀▀▀"}},
        {'N', {"█▄ █", "█ ▀█", "▀  ▀"}},     {'O', {"▄▀▀▄", "█  █", " ▀▀ "}},
        {'R', {"█▀▀▄", "█▀█ ", "▀  ▀"}},     {'S', {"▄▀▀▀", " ▀▀▄", "▀▀▀ "}},
        {'T', {"▀▀█▀▀", "  █  ", "  ▀  "}},  {'U', {"█  █", "█  █", " ▀▀ "}},
        {'V', {"█   █", "▀▄ ▄▀", "  ▀  "}},  {'W', {"█   █", "█ █ █", " ▀ ▀ "}},
        {'X', {"▀▄ ▄▀", " ▄▀▄ ", "▀   ▀"}},  {'Y', {"▀▄ ▄▀", "  █  ", "  ▀  "}},
    };
    // clang-format on
    return letters.at(letters.contains(letter) ? letter : ' ');
}

}  // namespace

void draw_banner(const Canvas& canvas, int y, const Span& words) {
    for (int row = 0; row < banner_height; ++row) {
        std::string line;
        for (const char letter : words.text) {
            line += (canvas.ascii() ? std::string(1, letter) : big(letter)[row]) + ' ';
        }
        line.pop_back();
        // ASCII has no half blocks, so there the words go between two rules.
        if (canvas.ascii() && row != 1) line = std::string(line.size() + 4, '=');
        canvas.centred(y + row, line, words.style);
    }
}

}  // namespace arcade::curses
