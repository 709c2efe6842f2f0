#include "tui/games/duel/rivals.hpp"

#include <fmt/format.h>

#include "logic/base/text.hpp"

namespace arcade::duel {
namespace {

std::string reply_in_words(Pattern::Reply reply, const RuleSet& rules) {
    switch (reply) {
        case Pattern::Reply::copy_yours: return rules.describe_same_as("your last");
        case Pattern::Reply::step_from_yours: return rules.describe_step_from("your last");
        case Pattern::Reply::repeat_own: return rules.describe_same_as("its own last");
        case Pattern::Reply::step_from_own: break;
    }
    return rules.describe_step_from("its own last");
}

}  // namespace

const Rival& rival(int level) {
    // clang-format off
    static const std::array<Rival, ladder_levels> rivals{{
        {"Pip", "cheerful and stubborn", "I know what I like!", "It never fails!",
         "Next time it will work!",
         {221, 229, 178, 208, {"..........t.t.t.....",
                               "...........ttt......"}, R"(.\/.)"}},
        {"Tock", "steady as a clock", "Tick, tock. Begin.", "Right on time.", "A cog has slipped.",
         {73, 152, 30, 178, {"....................",
                             "...tt.tt............",
                             "...ttttt............",
                             ".....t..............",
                             ".....t..............",
                             ".....t.............."}, "o=-."}},
        {"Echo", "always watching you", "After you. No, after you!", "Thanks for the idea!",
         "You tricked me!",
         {141, 189, 97, 205, {"....................",
                              ".........ttttt......",
                              "........tt..........",
                              "........t...........",
                              "........ttt.........",
                              "........ttt........."}, "(==)"}},
        {"Bramble", "moody", "Do not ruffle me.", "Ha! That is better.", "Now I am cross.",
         {173, 223, 130, 88, {"........t..t..t.....",
                              ".......tttttttt.....",
                              "......ttt...........",
                              ".......t...tttt....."}, "^^^^"}},
        {"Sage", "quiet, and learning", "Show me how you think.", "As I thought.", "Interesting...",
         {108, 194, 65, 61, {"......ttttttttttt...",
                             "......t..tttttt.....",
                             "......t..tttttt.....",
                             "......t............."}, "_TT_"}},
    }};
    // clang-format on
    return rivals.at(level - 1);
}

curses::Plumage plumage_for(std::optional<int> level) {
    return level ? rival(*level).plumage : curses::Plumage();
}

curses::Style name_style(std::optional<int> level) {
    return level ? curses::Style{.bold = true, .ink = rival(*level).plumage.body}
                 : curses::style::accent;
}

std::string clue(int level, const RuleSet& rules) {
    if (level < ladder_levels) return rules.clues.at(level - 1);
    return "Sage reads your habits, so keep none. Or keep one just long enough to fool it.";
}

std::string explain_habit(int level, const std::optional<Pattern>& pattern, const RuleSet& rules) {
    const std::string& who = rival(level).name;
    if (!pattern) return who + " has no habit of its own. It was learning yours.";
    std::vector<std::string> cycle;
    for (const Choice& choice : pattern->cycle) cycle.push_back(rules.describe_landmark(choice));
    if (cycle.size() == 1) return fmt::format("{} mostly played {}.", who, cycle.front());
    if (!cycle.empty())
        return fmt::format("{} mostly went round and round: {}.", who, join(cycle, ", then "));
    const std::string after_win = reply_in_words(pattern->after_finch_win, rules);
    if (pattern->after_finch_win == pattern->after_finch_loss_or_tie)
        return fmt::format("{} mostly played {}.", who, after_win);
    return fmt::format("After a win, {} mostly played {}. Otherwise it played {}.", who, after_win,
                       reply_in_words(pattern->after_finch_loss_or_tie, rules));
}

}  // namespace arcade::duel
