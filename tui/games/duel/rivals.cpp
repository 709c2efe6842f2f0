#include "tui/games/duel/rivals.hpp"

#include <fmt/format.h>

#include "logic/text.hpp"

namespace arcade::duel {
namespace {

std::string reply_in_words(Routine::Reply reply, const RuleSet& rules) {
    switch (reply) {
        case Routine::Reply::copy_yours: return rules.describe_same_as("your last");
        case Routine::Reply::step_from_yours: return rules.describe_step_from("your last");
        case Routine::Reply::repeat_own: return rules.describe_same_as("its own last");
        case Routine::Reply::step_from_own: break;
    }
    return rules.describe_step_from("its own last");
}

}  // namespace

const Rival& rival(int level) {
    static const std::array<Rival, ladder_levels> rivals{{
        {"Pip", "cheerful and stubborn", "I know what I like!", "It never fails!",
         "Next time it will work!", "Count how often Pip makes each choice."},
        {"Tock", "steady as a clock", "Tick, tock. Begin.", "Right on time.", "A cog has slipped.",
         "Read Tock's choices in threes."},
        {"Echo", "always watching you", "After you. No, after you!", "Thanks for the idea!",
         "You tricked me!", "Compare each of Echo's choices with yours from the round before."},
        {"Bramble", "moody", "Do not ruffle me.", "Ha! That is better.", "Now I am cross.",
         "Look at what Bramble does after it wins, and then at what it does otherwise."},
        {"Sage", "quiet, and learning", "Show me how you think.", "As I thought.", "Interesting...",
         "Sage reads your habits, so keep none. Or keep one just long enough to fool it."},
    }};
    return rivals.at(level - 1);
}

std::string explain_habit(int level, const std::optional<Routine>& routine, const RuleSet& rules) {
    const std::string& who = rival(level).name;
    if (!routine) return who + " has no habit of its own. It was learning yours.";
    std::vector<std::string> cycle;
    for (const Choice& choice : routine->cycle) cycle.push_back(rules.describe_landmark(choice));
    if (cycle.size() == 1) return fmt::format("{} mostly played {}.", who, cycle.front());
    if (!cycle.empty())
        return fmt::format("{} mostly went round and round: {}.", who, join(cycle, ", then "));
    const std::string after_win = reply_in_words(routine->after_its_win, rules);
    if (routine->after_its_win == routine->after_other)
        return fmt::format("{} mostly played {}.", who, after_win);
    return fmt::format("After a win, {} mostly played {}. Otherwise it played {}.", who, after_win,
                       reply_in_words(routine->after_other, rules));
}

}  // namespace arcade::duel
