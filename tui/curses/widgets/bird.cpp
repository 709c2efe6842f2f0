#include "tui/curses/widgets/bird.hpp"

#include <algorithm>

namespace arcade::curses {
namespace {

using robot::GameEvent;

enum class Mood { waiting, listening, happy, sad, asleep };

Mood mood_of(const robot::Status& status, bool listening) {
    if (status.robot_kind == robot::RobotKind::none) return Mood::asleep;
    if (listening) return Mood::listening;
    for (const GameEvent game_event :
         {GameEvent::wins, GameEvent::wins_again, GameEvent::cheers, GameEvent::finale}) {
        if (status.game_event == game_event) return Mood::happy;
    }
    for (const GameEvent game_event :
         {GameEvent::loses, GameEvent::loses_again, GameEvent::groans}) {
        if (status.game_event == game_event) return Mood::sad;
    }
    return Mood::waiting;
}

// clang-format off
/// Returns the bird in ASCII art, facing right. The 'b' marks its beak, and each 'O' is a wheel.
Bitmap ascii_drawing(Mood mood) {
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

/// Returns the bird in pixel art, facing right. The letters are 'x' for its body, 'f' for its
/// breast, 'w' for its wing, 'b' for its beak, 'O' for a wheel, 'k' for its eye, and 'g' for the
/// glint in its eye.
Bitmap pixel_drawing(Mood mood) {
    switch (mood) {
        case Mood::happy:     return {"....................",
                                      "..w.................",
                                      "..ww.....xxxxxx.....",
                                      "..www...xxxxxxxx.bb.",
                                      "...www..xxxxkxxxbbb.",
                                      "ww.wwwwxxxxkxkxxb...",
                                      ".wwwwwwwxxxxxxxxbbb.",
                                      "..wxxwwwxxxffff.....",
                                      "...xxxxxxxxffff.....",
                                      "....xxxxxxffff......",
                                      ".....OOxxfffOO......",
                                      ".....OO.....OO......"};
        case Mood::sad:       return {"....................",
                                      "....................",
                                      ".........xxxxxx.....",
                                      "........xxxxxxxx....",
                                      "........xxxxxxxx....",
                                      ".......xxxxkkkxxbb..",
                                      ".....xxxxxxxwxxxbbb.",
                                      "..wxxxxxxxxffff..bb.",
                                      ".wwxwwwwwxxffff.....",
                                      "ww..wwwwwxffff......",
                                      "....wOOxxfffOO......",
                                      ".....OO.....OO......"};
        default: break;
    }
    Bitmap drawing                   {"....................",
                                      "....................",
                                      ".........xxxxxx.....",
                                      "........xxxxxxxx....",
                                      "........xxxxgkxxbb..",
                                      "ww.....xxxxxkkxxbbbb",
                                      ".www.xxxxxxxxxxxbb..",
                                      "..wxxwwwwwxffff.....",
                                      "...xwwwwwwxffff.....",
                                      "....xwwwwxffff......",
                                      ".....OOxxfffOO......",
                                      ".....OO.....OO......"};
    // clang-format on
    constexpr int eye_row = 4;
    constexpr int eye_column = 12;
    const auto eye = drawing[eye_row].begin() + eye_column;
    if (mood == Mood::asleep) std::ranges::copy(std::string_view("xx"), eye);
    if (mood == Mood::listening) std::ranges::copy(std::string_view("kg"), eye);
    return drawing;
}

/// Flips the drawing from left to right, and swaps characters such as ( and ) to match.
void mirror(Bitmap& drawing) {
    constexpr std::string_view mirror_pairs = "/\\()`'";
    for (std::string& line : drawing) {
        std::ranges::reverse(line);
        for (char& character : line) {
            const std::size_t index = mirror_pairs.find(character);
            // Flipping the lowest bit of the index gives the other character of the pair.
            if (index != std::string_view::npos) character = mirror_pairs[index ^ 1];
        }
    }
}

Style body_style(Mood mood) {
    return mood == Mood::asleep ? style::dim : style::strong;
}

Style beak_style(const robot::Pose& pose) {
    return pose.beak == colours::off ? style::dim : Style{.colour = pose.beak};
}

View ascii_bird(const robot::Pose& pose, Mood mood, const std::string& hat) {
    const bool faces_left = pose.turn_speed < 0;
    const bool is_lit = pose.beak != colours::off;
    Bitmap drawing = ascii_drawing(mood);
    constexpr std::string_view top_of_head = ".--.";
    for (std::string& line : drawing) {
        const std::size_t index = line.find(top_of_head);
        if (!hat.empty() && index != std::string::npos)
            line.replace(index, top_of_head.size(), hat);
    }
    if (faces_left) mirror(drawing);
    Views lines;
    for (std::string& line : drawing) {
        if (pose.turn_speed != 0) std::ranges::replace(line, 'O', '*');
        const std::size_t beak = line.find('b');
        if (beak == std::string::npos) {
            lines.push_back(text(' ' + line + ' ', body_style(mood)));
            continue;
        }
        const char* lit = faces_left ? "◄█" : "█►";
        const char* unlit = faces_left ? " <" : "> ";
        lines.push_back(
            text({{std::string(faces_left ? "" : " ") + line.substr(0, beak), body_style(mood)},
                  {is_lit ? lit : unlit, beak_style(pose)},
                  {line.substr(beak + 1) + (faces_left ? " " : ""), body_style(mood)}}));
    }
    return column(lines);
}

Bitmap drawing_with_trimmings(Mood mood, const BirdAppearance& appearance) {
    Bitmap drawing = pixel_drawing(mood);
    for (std::size_t y = 0; y < appearance.accessory.size(); ++y) {
        for (std::size_t x = 0; x < appearance.accessory[y].size(); ++x) {
            if (appearance.accessory[y][x] == 't') drawing[y][x] = 't';
        }
    }
    return drawing;
}

Palette palette_for(const robot::Pose& pose, const BirdAppearance& appearance) {
    constexpr Shade still_wheel = 241;
    return {{'x', appearance.body},     {'f', appearance.breast},
            {'w', appearance.wing},     {'t', appearance.accessory_colour},
            {'k', shade::black},        {'g', shade::white},
            {'b', shade_of(pose.beak)}, {'O', pose.turn_speed != 0 ? shade::amber : still_wheel}};
}

View speech_bubble(const Context& context, const std::string& words, int width) {
    if (words.empty()) return {};
    const View box = boxed(padded(paragraph({{words}}), 1), style::dim);
    const View with_tail =
        box.with_drawing([box, has_tiles = context.has_tiles](const Canvas& canvas) {
            box.draw(canvas);
            const Canvas tail = canvas.part({canvas.width() / 2 + 1, canvas.height() - 1, 1, 1});
            tail.fill();
            tail.write({}, has_tiles ? "┬" : "v", style::dim);
        });
    return preferred_width(width, with_tail);
}

}  // namespace

View bird(const Context& context, const BirdOptions& options) {
    if (!context.has_art) return {};
    const robot::Pose& pose = context.finch.pose;
    const Mood mood = mood_of(context.finch, options.is_listening);
    const Span note{pose.last_note_ends_at > context.now ? "♪" : " ", style::warm};
    if (!context.has_tiles) {
        // This terminal may not show the beak's colour, so the colour is also given in words.
        const std::string colour = pose.beak == colours::off ? "" : name(pose.beak) + " beak";
        return column({ascii_bird(pose, mood, options.appearance.hat),
                       text({note, {' ' + colour + ' ', style::dim}, note})});
    }
    Bitmap drawing = drawing_with_trimmings(mood, options.appearance);
    if (pose.turn_speed < 0) mirror(drawing);
    const View body = sprite(context, drawing, palette_for(pose, options.appearance),
                             context.size(options.scale), {});
    return body.with_drawing([=](const Canvas& canvas) {
        body.draw(canvas);
        canvas.write({pose.turn_speed < 0 ? 0 : canvas.width() - 1, 0}, {note});
    });
}

View portrait(const Context& context, const BirdAppearance& appearance) {
    constexpr int head_rows = 8;
    constexpr int tail_columns = 8;
    constexpr int head_columns = 11;
    if (!context.has_art) return {};
    Bitmap drawing = drawing_with_trimmings(Mood::waiting, appearance);
    drawing.resize(head_rows);
    for (std::string& line : drawing) line = line.substr(tail_columns, head_columns);
    return sprite(context, drawing, palette_for({}, appearance), context.size({1, 1, 2}),
                  column({text(appearance.hat), text(" (  o )>")}));
}

View speaking_bird(const Context& context, const std::string& words, const BirdOptions& options) {
    if (!context.has_art) return {};
    const bool is_asleep = context.finch.robot_kind == robot::RobotKind::none;
    const View speech = column(
        {gap(unlimited), speech_bubble(context, is_asleep ? "" : words, options.speech_width)});
    return column({min_size({options.speech_width, options.speech_lines + 2}, speech),
                   bird(context, options)});
}

}  // namespace arcade::curses
