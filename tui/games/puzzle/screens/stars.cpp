#include "tui/games/puzzle/screens/stars.hpp"

#include "tui/curses/widgets/big.hpp"
#include "tui/games/puzzle/store/puzzle_attempt.hpp"

namespace arcade::puzzle {

using namespace curses;

Spans stars_text(int stars) {
    return {{repeat("★", stars), {Tone::warm}}, {repeat("·", most_stars - stars), style::dim}};
}

View stars_picture(const Context& context, int stars) {
    // clang-format off
    const Bitmap star{"...#...",
                      "...#...",
                      "#######",
                      ".#####.",
                      "..###..",
                      ".##.##.",
                      ".#...#."};
    // clang-format on
    Views all;
    for (int number = 1; number <= most_stars; ++number) {
        if (number > 1) all.push_back(text(" "));
        const bool is_won = number <= stars;
        all.push_back(sprite(context, star, {{'#', is_won ? shade::amber : shade::light_tile}},
                             context.size({1, 1, 2}),
                             is_won ? text("★", style::warm) : text("·", style::dim)));
    }
    return row(all);
}

Spans star_rule() {
    return {{"★★★", {Tone::warm}}, {" exact   ", style::dim},
            {"★★", {Tone::warm}},  {" exact with help   ", style::dim},
            {"★", {Tone::warm}},   {" under", style::dim}};
}

}  // namespace arcade::puzzle
