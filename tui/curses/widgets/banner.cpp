#include "tui/curses/widgets/banner.hpp"

#include <array>
#include <cctype>
#include <map>

namespace arcade::curses {
namespace {

constexpr int banner_height = 3;
using Letter = std::array<const char*, banner_height>;

const Letter& big(char any_case) {
    const auto letter = static_cast<char>(std::toupper(static_cast<unsigned char>(any_case)));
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

View banner(const Context& context, const Span& words) {
    const bool ascii = context.charset == Charset::ascii;
    Views rows;
    for (int row = 0; row < banner_height; ++row) {
        std::string line;
        for (const char letter : words.text) {
            line += (ascii ? std::string(1, letter) : big(letter)[row]) + ' ';
        }
        line.pop_back();
        // ASCII has no half blocks, so there the words go between two rules.
        if (ascii && row != 1) line = std::string(line.size() + 4, '=');
        rows.push_back(text(line, words.style));
    }
    return column(rows);
}

}  // namespace arcade::curses
