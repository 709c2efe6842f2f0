#include "tui/curses/widgets/bird.hpp"

#include <algorithm>

#include "tui/curses/widgets/big.hpp"

namespace arcade::curses {
namespace {

using robot::Act;

enum class Mood { waiting, listening, happy, sad, asleep };

Mood mood_of(const robot::Status& status, bool listening) {
    if (status.body == robot::Body::none) return Mood::asleep;
    if (listening) return Mood::listening;
    for (const Act act : {Act::wins, Act::wins_again, Act::cheers, Act::finale}) {
        if (status.act == act) return Mood::happy;
    }
    for (const Act act : {Act::loses, Act::loses_again, Act::groans}) {
        if (status.act == act) return Mood::sad;
    }
    return Mood::waiting;
}

// Each drawing faces right. The b is its beak, and each O is a wheel.
// clang-format off
Bitmap small_drawing(Mood mood) {
    switch (mood) {
        case Mood::listening: return {R"(          .--.  )",
                                      R"(  ._     (  @ )b)",
                                      R"(  \ `---'    /  )",
                                      R"(   \  \__)  /   )",
                                      R"(    (O)---(O)   )"};
        case Mood::happy:     return {R"(    \\\ .--.    )",
                                      R"(  ._ \\(  ^ )b  )",
                                      R"(  \ `-\'    |   )",
                                      R"(   \        /   )",
                                      R"(    (O)---(O)   )"};
        case Mood::sad:       return {R"(                )",
                                      R"(         .--.   )",
                                      R"(   _.---(  ; )b )",
                                      R"(  /  /__/   /   )",
                                      R"(    (O)---(O)   )"};
        case Mood::asleep:    return {R"(              z )",
                                      R"(         .--.   )",
                                      R"(  ._.---(  - )b )",
                                      R"(   \  \__)  /   )",
                                      R"(    (O)---(O)   )"};
        case Mood::waiting: break;
    }
    return                           {R"(        .--.    )",
                                      R"(  ._   (  o )b  )",
                                      R"(  \ `--'    |   )",
                                      R"(   \  \__)  /   )",
                                      R"(    (O)---(O)   )"};
}

/// The w is its wing. A 1 is drawn only when it is happy, and a 2 only when it is sad.
Bitmap big_drawing(Mood mood) {
    Bitmap bitmap{"..........######....",
                  "...1.....########...",
                  "#..11....########...",
                  "##.111...########bb.",
                  "###.111..########bbb",
                  "####.111#########bb.",
                  ".################...",
                  ".###wwwwww######.2..",
                  "..###wwwww######.2..",
                  "...###www######.....",
                  "....OO######OO......",
                  "....OO......OO......"};
    Bitmap eye{"###", "#..", "#.."};
    if (mood == Mood::listening) eye = {"...", ".#.", "..."};
    if (mood == Mood::happy)     eye = {"#.#", ".#.", "###"};
    if (mood == Mood::sad)       eye = {"###", ".#.", "#.#"};
    if (mood == Mood::asleep)    eye = {"###", "###", "..."};
    // clang-format on
    constexpr Point eye_corner{12, 2};
    for (int y = 0; y < std::ssize(eye); ++y)
        bitmap[eye_corner.y + y].replace(eye_corner.x, eye[y].size(), eye[y]);
    for (std::string& line : bitmap) {
        std::ranges::replace(line, '1', mood == Mood::happy ? 'w' : '.');
        std::ranges::replace(line, '2', mood == Mood::sad ? 'w' : '.');
    }
    return bitmap;
}

void mirror(Bitmap& drawing) {
    constexpr std::string_view pairs = "/\\()`'";
    for (std::string& line : drawing) {
        std::ranges::reverse(line);
        for (char& character : line) {
            const std::size_t at = pairs.find(character);
            if (at != std::string_view::npos) character = pairs[at ^ 1];
        }
    }
}

Style body_style(Mood mood) {
    return mood == Mood::asleep ? style::dim : style::strong;
}

Style beak_style(const robot::Pose& pose) {
    return pose.beak == colours::off ? style::dim : Style{.colour = pose.beak};
}

View small_bird(const robot::Pose& pose, Mood mood) {
    const bool faces_left = pose.turn < 0;
    const bool is_lit = pose.beak != colours::off;
    Bitmap drawing = small_drawing(mood);
    if (faces_left) mirror(drawing);
    Views lines;
    for (std::string& line : drawing) {
        if (pose.turn != 0) std::ranges::replace(line, 'O', '*');
        const std::size_t beak = line.find('b');
        if (beak == std::string::npos) {
            lines.push_back(text(' ' + line + ' ', body_style(mood)));
            continue;
        }
        const char* lit = faces_left ? "◄█" : "█►";
        const char* unlit = faces_left ? " <" : "> ";
        lines.push_back(
            text({{(faces_left ? "" : " ") + line.substr(0, beak), body_style(mood)},
                  {is_lit ? lit : unlit, beak_style(pose)},
                  {line.substr(beak + 1) + (faces_left ? " " : ""), body_style(mood)}}));
    }
    return column(lines);
}

View big_bird(const robot::Pose& pose, Mood mood, int scale) {
    Bitmap drawing = big_drawing(mood);
    if (pose.turn < 0) mirror(drawing);
    return pixels(drawing, scale, [=](char kind) {
        if (kind == 'b') return pose.beak == colours::off ? style::plain : beak_style(pose);
        if (kind == 'w') return style::accent;
        if (kind == 'O') return pose.turn != 0 ? style::warm : style::plain;
        return style::dim;  // Grey, so that the beak stands out on any background.
    });
}

/// Under the bird: the beak's colour for those who cannot see it, and the notes that it sings.
View caption(const Context& context) {
    const robot::Pose& pose = context.finch.pose;
    const std::string colour = pose.beak == colours::off ? "" : name(pose.beak) + " beak";
    const char* note = pose.silent_at > context.now ? "♪" : " ";
    return text({{note, style::warm}, {' ' + colour + ' ', style::dim}, {note, style::warm}});
}

View bubble(const std::string& words, int width) {
    if (words.empty()) return {};
    const View box =
        boxed(row({text(" "), paragraph({{words}}), text(" ")}), style::dim, {}, {"v", style::dim});
    return max_width(width, box);
}

}  // namespace

View bird(const Context& context, const std::string& words, bool listening) {
    if (!context.art) return {};
    const Mood mood = mood_of(context.finch, listening);
    const int scale = context.zoom == 0 ? 0 : usable_scale(context, context.size(art_scale));
    const View body = scale == 0 ? small_bird(context.finch.pose, mood)
                                 : big_bird(context.finch.pose, mood, scale);
    // Room is kept for two lines of speech, so that nothing jumps when it speaks.
    const int width = std::max(body.need(unlimited).least.width, 22);
    const View speech = min_size(
        {width, 4}, column({gap(unlimited), bubble(mood == Mood::asleep ? "" : words, width)}));
    return column({speech, body, caption(context)});
}

}  // namespace arcade::curses
