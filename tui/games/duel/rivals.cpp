#include "tui/games/duel/rivals.hpp"

#include <fmt/format.h>

#include "logic/base/text.hpp"

namespace arcade::duel {
namespace {

/// The colours of the rivals' feathers and hats, as numbers in xterm's 256-colour palette.
namespace feathers {
constexpr curses::Shade yellow = 221;
constexpr curses::Shade pale_yellow = 229;
constexpr curses::Shade gold = 178;
constexpr curses::Shade orange = 208;
constexpr curses::Shade teal = 73;
constexpr curses::Shade pale_teal = 152;
constexpr curses::Shade dark_teal = 30;
constexpr curses::Shade violet = 141;
constexpr curses::Shade pale_violet = 189;
constexpr curses::Shade dark_violet = 97;
constexpr curses::Shade pink = 205;
constexpr curses::Shade copper = 173;
constexpr curses::Shade cream = 223;
constexpr curses::Shade brown = 130;
constexpr curses::Shade dark_red = 88;
constexpr curses::Shade sage_green = 108;
constexpr curses::Shade pale_green = 194;
constexpr curses::Shade dark_green = 65;
constexpr curses::Shade slate_blue = 61;
}  // namespace feathers

// In each rival's bitmap, a t is one pixel of its crest or hat, drawn over the top of the bird.
// clang-format off

Rival make_pip() {
    const curses::Bitmap headgear{"..........t.t.t.....",
                                  "...........ttt......"};
    return {.name = "Pip",
            .personality = "cheerful and stubborn",
            .greeting = "I know what I like!",
            .speech_after_win = "It never fails!",
            .speech_after_loss = "Next time it will work!",
            .appearance = {.body = feathers::yellow,
                        .breast = feathers::pale_yellow,
                        .wing = feathers::gold,
                        .accessory_colour = feathers::orange,
                        .accessory = headgear,
                        .hat = R"(.\/.)"}};
}

Rival make_tock() {
    const curses::Bitmap headgear{"....................",
                                  "...tt.tt............",
                                  "...ttttt............",
                                  ".....t..............",
                                  ".....t..............",
                                  ".....t.............."};
    return {.name = "Tock",
            .personality = "steady as a clock",
            .greeting = "Tick, tock. Begin.",
            .speech_after_win = "Right on time.",
            .speech_after_loss = "A cog has slipped.",
            .appearance = {.body = feathers::teal,
                        .breast = feathers::pale_teal,
                        .wing = feathers::dark_teal,
                        .accessory_colour = feathers::gold,
                        .accessory = headgear,
                        .hat = "o=-."}};
}

Rival make_echo() {
    const curses::Bitmap headgear{"....................",
                                  ".........ttttt......",
                                  "........tt..........",
                                  "........t...........",
                                  "........ttt.........",
                                  "........ttt........."};
    return {.name = "Echo",
            .personality = "always watching you",
            .greeting = "After you. No, after you!",
            .speech_after_win = "Thanks for the idea!",
            .speech_after_loss = "You tricked me!",
            .appearance = {.body = feathers::violet,
                        .breast = feathers::pale_violet,
                        .wing = feathers::dark_violet,
                        .accessory_colour = feathers::pink,
                        .accessory = headgear,
                        .hat = "(==)"}};
}

Rival make_bramble() {
    const curses::Bitmap headgear{"........t..t..t.....",
                                  ".......tttttttt.....",
                                  "......ttt...........",
                                  ".......t...tttt....."};
    return {.name = "Bramble",
            .personality = "moody",
            .greeting = "Do not ruffle me.",
            .speech_after_win = "Ha! That is better.",
            .speech_after_loss = "Now I am cross.",
            .appearance = {.body = feathers::copper,
                        .breast = feathers::cream,
                        .wing = feathers::brown,
                        .accessory_colour = feathers::dark_red,
                        .accessory = headgear,
                        .hat = "^^^^"}};
}

Rival make_sage() {
    const curses::Bitmap headgear{"......ttttttttttt...",
                                  "......t..tttttt.....",
                                  "......t..tttttt.....",
                                  "......t............."};
    return {.name = "Sage",
            .personality = "quiet, and learning",
            .greeting = "Show me how you think.",
            .speech_after_win = "As I thought.",
            .speech_after_loss = "Interesting...",
            .appearance = {.body = feathers::sage_green,
                        .breast = feathers::pale_green,
                        .wing = feathers::dark_green,
                        .accessory_colour = feathers::slate_blue,
                        .accessory = headgear,
                        .hat = "_TT_"}};
}

// clang-format on

/// Returns the words for how a rival's choice follows from the round before.
std::string describe_reply(Pattern::Reply reply, const RuleSet& rules) {
    switch (reply) {
        case Pattern::Reply::copy_yours: return rules.describe_same_as("your last");
        case Pattern::Reply::transform_yours: return rules.describe_transformed("your last");
        case Pattern::Reply::repeat_own: return rules.describe_same_as("its own last");
        case Pattern::Reply::transform_own: break;
    }
    return rules.describe_transformed("its own last");
}

}  // namespace

const Rival& rival(int rival_number) {
    static const std::array<Rival, rival_count> rivals{make_pip(), make_tock(), make_echo(),
                                                       make_bramble(), make_sage()};
    return rivals.at(rival_number - 1);
}

curses::BirdAppearance appearance_for(std::optional<int> rival_number) {
    return rival_number ? rival(*rival_number).appearance : curses::BirdAppearance();
}

curses::Style name_style(std::optional<int> rival_number) {
    if (!rival_number) return curses::style::accent;
    return curses::Style{.bold = true, .foreground = rival(*rival_number).appearance.body};
}

std::string clue(int rival_number, const RuleSet& rules) {
    if (rival_number < rival_count) return rules.clues.at(rival_number - 1);
    return "Sage reads your habits, so keep none. Or keep one just long enough to fool it.";
}

std::string explain_pattern(int rival_number, const std::optional<Pattern>& pattern,
                            const RuleSet& rules) {
    const std::string& rival_name = rival(rival_number).name;
    if (!pattern) return rival_name + " has no habit of its own. It was learning yours.";

    // A rival has a favourite choice, or a cycle of choices, or replies to the round before.
    std::vector<std::string> cycle;
    for (const Choice& choice : pattern->cycle)
        cycle.push_back(rules.describe_pattern_choice(choice));
    if (cycle.size() == 1) return fmt::format("{} mostly played {}.", rival_name, cycle.front());
    if (!cycle.empty())
        return fmt::format("{} mostly went round and round: {}.", rival_name,
                           join(cycle, ", then "));
    const std::string after_win = describe_reply(pattern->after_finch_win, rules);
    if (pattern->after_finch_win == pattern->after_finch_loss_or_tie)
        return fmt::format("{} mostly played {}.", rival_name, after_win);
    return fmt::format("After a win, {} mostly played {}. Otherwise it played {}.", rival_name,
                       after_win, describe_reply(pattern->after_finch_loss_or_tie, rules));
}

}  // namespace arcade::duel
