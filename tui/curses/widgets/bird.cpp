#include "tui/curses/widgets/bird.hpp"

#include <algorithm>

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

/// Its body is x, its breast f, its wing w, and its eye k with a glint g.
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

View ascii_bird(const robot::Pose& pose, Mood mood, const std::string& hat) {
    const bool faces_left = pose.turn_speed < 0;
    const bool is_lit = pose.beak != colours::off;
    Bitmap drawing = ascii_drawing(mood);
    constexpr std::string_view crown = ".--.";
    for (std::string& line : drawing) {
        if (const std::size_t at = line.find(crown); !hat.empty() && at != std::string::npos)
            line.replace(at, crown.size(), hat);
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

Bitmap trimmed_drawing(Mood mood, const Plumage& plumage) {
    Bitmap drawing = pixel_drawing(mood);
    for (std::size_t y = 0; y < plumage.trimmings.size(); ++y) {
        for (std::size_t x = 0; x < plumage.trimmings[y].size(); ++x) {
            if (plumage.trimmings[y][x] == 't') drawing[y][x] = 't';
        }
    }
    return drawing;
}

Palette palette_for(const robot::Pose& pose, const Plumage& plumage) {
    constexpr Shade still_wheel = 241;
    return {{'x', plumage.body},        {'f', plumage.breast},
            {'w', plumage.wing},        {'t', plumage.trim},
            {'k', shade::black},        {'g', shade::white},
            {'b', shade_of(pose.beak)}, {'O', pose.turn_speed != 0 ? shade::amber : still_wheel}};
}

View bubble(const Context& context, const std::string& words, int width) {
    if (words.empty()) return {};
    const View box = boxed(padded(paragraph({{words}}), 1), style::dim);
    const View with_tail = box.drawn_by([box, has_tiles = context.has_tiles](const Canvas& canvas) {
        box.draw(canvas);
        const Canvas tail = canvas.part({canvas.width() / 2 + 1, canvas.height() - 1, 1, 1});
        tail.fill();
        tail.write({}, has_tiles ? "┬" : "v", style::dim);
    });
    return max_width(width, with_tail);
}

}  // namespace

View bird(const Context& context, const Bird& look) {
    if (!context.art) return {};
    const robot::Pose& pose = context.finch.pose;
    const Mood mood = mood_of(context.finch, look.is_listening);
    const Span note{pose.silent_at > context.now ? "♪" : " ", style::warm};
    if (!context.has_tiles) {
        // Here the colour may not show, so it is named.
        const std::string colour = pose.beak == colours::off ? "" : name(pose.beak) + " beak";
        return column({ascii_bird(pose, mood, look.plumage.hat),
                       text({note, {' ' + colour + ' ', style::dim}, note})});
    }
    Bitmap drawing = trimmed_drawing(mood, look.plumage);
    if (pose.turn_speed < 0) mirror(drawing);
    const View body =
        sprite(context, drawing, palette_for(pose, look.plumage), context.size(look.scale), {});
    return body.drawn_by([=](const Canvas& canvas) {
        body.draw(canvas);
        canvas.write({pose.turn_speed < 0 ? 0 : canvas.width() - 1, 0}, {note});
    });
}

View portrait(const Context& context, const Plumage& plumage) {
    constexpr int head_rows = 8;
    constexpr int tail_columns = 8;
    constexpr int head_columns = 11;
    if (!context.art) return {};
    Bitmap drawing = trimmed_drawing(Mood::waiting, plumage);
    drawing.resize(head_rows);
    for (std::string& line : drawing) line = line.substr(tail_columns, head_columns);
    return sprite(context, drawing, palette_for({}, plumage), context.size({1, 1, 2}),
                  column({text(plumage.hat), text(" (  o )>")}));
}

View speaking_bird(const Context& context, const std::string& words, const Bird& look) {
    if (!context.art) return {};
    const bool is_asleep = context.finch.body == robot::Body::none;
    const View speech =
        column({gap(unlimited), bubble(context, is_asleep ? "" : words, look.speech_width)});
    return column(
        {min_size({look.speech_width, look.speech_lines + 2}, speech), bird(context, look)});
}

}  // namespace arcade::curses
