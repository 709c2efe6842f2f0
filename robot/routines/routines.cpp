#include "robot/routines/routines.hpp"

#include <map>

namespace arcade::robot {
namespace {

// The pitches of musical notes, in Hz. The digit is the octave, and cs4 means C sharp in octave 4.
// clang-format off
enum Pitch {
    rest = 0,
    c4 = 262, cs4 = 277, d4 = 294, ds4 = 311, e4 = 330, f4 = 349, g4 = 392, a4 = 440,
    c5 = 523, d5 = 587, e5 = 659, f5 = 698, g5 = 784, a5 = 880, b5 = 988,
    c6 = 1047, d6 = 1175, e6 = 1319, g6 = 1568, c7 = 2093,
};
// clang-format on

/// Returns swings that turn the robot to each side `times` times, centred on its starting
/// direction. `length` is the time of one swing from side to side.
std::vector<Swing> wag(int speed, Milliseconds length, int times) {
    std::vector<Swing> swings{{speed, length / 2}};
    for (int swing = 1; swing < 2 * times; ++swing) {
        const bool is_reversed = swing % 2 == 1;
        swings.push_back({is_reversed ? -speed : speed, length});
    }
    swings.push_back({speed, length / 2});
    return swings;
}

/// Returns swings that turn the robot away for `length`, wait for `pause`, and turn it back.
std::vector<Swing> turn_away(int speed, Milliseconds length, Milliseconds pause) {
    return {{speed, length}, {0, pause}, {-speed, length}};
}

/// Returns flashes that go twice through the rainbow, showing each colour for `length`.
std::vector<Flash> rainbow(Milliseconds length) {
    constexpr Colour cyan{.green = 255, .blue = 255};
    constexpr Colour magenta{.red = 255, .blue = 255};
    std::vector<Flash> lights;
    for (int lap = 0; lap < 2; ++lap) {
        for (const Colour colour :
             {colours::red, colours::amber, colours::green, cyan, colours::blue, magenta}) {
            lights.push_back({colour, length});
        }
    }
    return lights;
}

/// Returns the routines for every act.
///
/// The result of a round must be clear from across a room, whichever routine is played. So a win
/// swings fast to a rising tune, a loss turns slowly away to a falling tune, and a tie shakes a
/// little to two equal notes.
std::map<GameEvent, std::vector<Routine>> make_all_routines() {
    // clang-format off
    return {
        {GameEvent::wins, {
            // Ta-da.
            {.tune = {{c5, 120ms}, {e5, 120ms}, {g5, 120ms}, {c6, 420ms}},
             .motion = wag(220, 200ms, 2)},
            // A giggle.
            {.tune = {{g5, 80ms}, {a5, 80ms}, {b5, 80ms}, {c6, 80ms}, {d6, 80ms}, {e6, 80ms},
                      {g6, 300ms}},
             .motion = wag(-240, 140ms, 3)},
            // Charge!
            {.tune = {{g4, 110ms}, {c5, 110ms}, {e5, 110ms}, {g5, 220ms}, {rest, 60ms},
                      {c6, 360ms}},
             .motion = wag(200, 240ms, 2)}}},
        {GameEvent::loses, {
            // The sad trombone.
            {.tune = {{e4, 300ms}, {ds4, 300ms}, {d4, 300ms}, {cs4, 600ms}},
             .motion = turn_away(80, 600ms, 300ms)},
            // A sigh.
            {.tune = {{g5, 220ms}, {e5, 220ms}, {c5, 260ms}, {g4, 560ms}},
             .motion = turn_away(-75, 560ms, 240ms)},
            // "Oh... no."
            {.tune = {{a4, 360ms}, {rest, 200ms}, {f4, 240ms}, {d4, 560ms}},
             .motion = turn_away(85, 480ms, 480ms)}}},
        {GameEvent::ties, {
            {.tune = {{d5, 160ms}, {rest, 60ms}, {d5, 160ms}}, .motion = wag(120, 120ms, 1)},
            {.tune = {{f5, 110ms}, {rest, 150ms}, {f5, 220ms}}, .motion = wag(-120, 140ms, 1)}}},
        {GameEvent::wins_again, {
            // A victory dance, to a tune that climbs two octaves.
            {.tune = {{c5, 110ms}, {d5, 110ms}, {e5, 110ms}, {g5, 220ms}, {a5, 110ms}, {c6, 220ms},
                      {e6, 110ms}, {g6, 110ms}, {c7, 500ms}},
             .motion = {{255, 320ms}, {-255, 480ms}, {255, 160ms}, {-255, 120ms}, {255, 120ms},
                        {-255, 120ms}, {255, 120ms}}}}},
        {GameEvent::loses_again, {
            // The robot droops away in stages, and slinks back.
            {.tune = {{c6, 140ms}, {a5, 140ms}, {f5, 160ms}, {d5, 200ms}, {a4, 240ms}, {f4, 300ms},
                      {c4, 520ms}},
             .motion = {{80, 300ms}, {0, 140ms}, {80, 300ms}, {0, 260ms}, {-80, 600ms}}}}},
        {GameEvent::higher, {
            {.tune = {{g5, 100ms}, {d6, 180ms}}, .motion = turn_away(120, 140ms, 60ms)}}},
        {GameEvent::lower, {
            {.tune = {{d5, 100ms}, {g4, 180ms}}, .motion = turn_away(-120, 140ms, 60ms)}}},
        {GameEvent::cheers, {
            {.tune = {{g5, 110ms}, {g5, 110ms}, {g5, 110ms}, {c6, 330ms}, {g5, 110ms}, {e6, 480ms}},
             .motion = wag(220, 200ms, 3)},
            {.tune = {{c6, 90ms}, {e6, 90ms}, {c6, 90ms}, {e6, 90ms}, {g6, 180ms}, {c7, 420ms}},
             .motion = wag(-230, 160ms, 3)}}},
        {GameEvent::nods, {
            {.tune = {{e5, 160ms}, {g5, 160ms}, {f5, 360ms}}, .motion = wag(130, 240ms, 1)}}},
        {GameEvent::groans, {
            {.tune = {{g4, 260ms}, {ds4, 260ms}, {c4, 700ms}},
             .motion = turn_away(-80, 520ms, 260ms)}}},
        {GameEvent::finale, {
            // "Shave and a haircut", with a pause in the motion at the rest. Leaving the program
            // can cut this routine short, so each swing is small.
            {.tune = {{c6, 240ms}, {g5, 120ms}, {g5, 120ms}, {a5, 240ms}, {g5, 240ms},
                      {rest, 240ms}, {b5, 240ms}, {c6, 300ms}},
             .motion = {{0, 240ms}, {200, 60ms}, {-200, 120ms}, {200, 120ms}, {-200, 120ms},
                        {200, 120ms}, {-200, 120ms}, {200, 60ms}, {0, 240ms}, {200, 60ms},
                        {-200, 120ms}, {200, 120ms}, {-200, 60ms}},
             .lights = rainbow(140ms)}}},

        // The next four acts come just before a round, so they have no motion. If the wheels were
        // still turning, RoutinePlayer would skip the motion for the round's result.
        {GameEvent::countdown, {
            {.tune = {{a5, 30ms}, {rest, 140ms}, {a5, 30ms}, {rest, 140ms}, {a5, 30ms}}}}},
        {GameEvent::drum_roll, {{.tune = std::vector(12, Note{c4, 40ms})}}},
        {GameEvent::match_point, {
            {.tune = {{a5, 120ms}, {e5, 120ms}, {a5, 120ms}, {e5, 120ms}, {a5, 240ms}},
             .lights = {{colours::white, 120ms}, {colours::off, 120ms}, {colours::white, 120ms},
                        {colours::off, 120ms}, {colours::white, 240ms}}}}},
        {GameEvent::signature, {
            // The same note, over and over.
            {.tune = {{e6, 90ms}, {e6, 90ms}, {e6, 90ms}, {g6, 120ms}, {e6, 260ms}}},
            // A clock's chime.
            {.tune = {{e5, 240ms}, {c5, 240ms}, {d5, 240ms}, {g4, 460ms}}},
            // A call, and its echo.
            {.tune = {{c6, 120ms}, {a5, 200ms}, {rest, 220ms}, {c5, 120ms}, {a4, 200ms}}},
            // A grumble, and a flare of temper.
            {.tune = {{d4, 160ms}, {ds4, 160ms}, {d4, 160ms}, {rest, 80ms}, {d6, 100ms},
                      {d4, 300ms}}},
            // A slow question.
            {.tune = {{a4, 300ms}, {e5, 300ms}, {d5, 200ms}, {b5, 500ms}}}}},

        {GameEvent::beak_test, {
            {.lights = {{colours::red, 500ms}, {colours::green, 500ms}, {colours::blue, 500ms}}}}},
        {GameEvent::buzzer_test, {{.tune = {{c5, 250ms}, {e5, 250ms}, {g5, 400ms}}}}},
        {GameEvent::wheels_test, {{.motion = turn_away(140, 450ms, 200ms)}}},
    };
    // clang-format on
}

}  // namespace

Icon icon_for(duel::Sign sign) {
    // clang-format off
    switch (sign) {
        case duel::Sign::rock:
            return {"....."
                    ".###."
                    ".###."
                    ".###."
                    "....."};
        case duel::Sign::paper:
            return {"#####"
                    "#...#"
                    "#...#"
                    "#...#"
                    "#####"};
        case duel::Sign::scissors: break;
    }
    return {"##..#"
            "##.#."
            "..#.."
            "##.#."
            "##..#"};
    // clang-format on
}

const std::vector<Routine>& routines_for(GameEvent game_event) {
    static const auto routines = make_all_routines();
    return routines.at(game_event);
}

}  // namespace arcade::robot
