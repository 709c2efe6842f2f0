#include "tui/curses/widgets/bird.hpp"

#include <algorithm>

#include "logic/unicode.hpp"

namespace arcade::curses {
namespace {

/// Facing right. The beak goes at the end of the second row.
// clang-format off
constexpr std::array<std::u32string_view, 5> drawing{
    UR"(         .--.      )",
    UR"(   ._   (  o )     )",
    UR"(   \ `--'    |     )",
    UR"(    \  \__)  /     )",
    UR"(     (O)---(O)     )"};
// clang-format on
constexpr Extent bird_size{19, 6};
constexpr int beak_column = 14;

char32_t mirrored(char32_t character) {
    constexpr std::u32string_view pairs = U"/\\()`'";
    const std::size_t at = pairs.find(character);
    return at == std::u32string_view::npos ? character : pairs[at ^ 1];
}

void draw_body(const Canvas& canvas, bool facing_left, bool turning, bool asleep) {
    int y = 0;
    for (const std::u32string_view line : drawing) {
        std::u32string row(line);
        if (facing_left) std::ranges::transform(line, row.rbegin(), mirrored);
        if (turning) std::ranges::replace(row, U'O', U'*');
        if (asleep) std::ranges::replace(row, U'o', U'-');
        canvas.write({0, y++}, to_utf8(row), asleep ? style::dim : style::strong);
    }
}

void draw_bird(const Canvas& area, const robot::Status& status, Time now) {
    const robot::Pose& pose = status.pose;
    const bool facing_left = pose.turn < 0;
    const auto column = [&](int x, int width) {
        return facing_left ? bird_size.width - x - width : x;
    };
    draw_body(area, facing_left, pose.turn != 0, status.body == robot::Body::none);
    if (pose.turn != 0) area.write({column(2, 2), 4}, "==", style::dim);

    if (pose.beak == colours::off) {
        area.write({column(beak_column, 1), 1}, facing_left ? "<" : ">", style::strong);
    } else {
        area.write({column(beak_column, 2), 1}, facing_left ? "◄█" : "█►", {.colour = pose.beak});
        area.centred(drawing.size(), {{name(pose.beak) + " beak", {.colour = pose.beak}}});
    }
    if (pose.silent_at > now) {
        // A higher note floats higher: a row for each octave or so.
        const int row = (pose.hz < 1000) + (pose.hz < 600) + (pose.hz < 350);
        area.write({column(beak_column + 3, 2), row}, "♪♫", style::warm);
    }
}

}  // namespace

View bird(const Context& context) {
    return {Need{bird_size, bird_size},
            [context](const Canvas& canvas) { draw_bird(canvas, context.finch, context.now); }};
}

}  // namespace arcade::curses
