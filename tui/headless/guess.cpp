// The guessing game in lines of text. The wording is the assignment's, to the letter.
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "logic/text.hpp"
#include "tui/errors.hpp"
#include "tui/headless/commands.hpp"
#include "tui/session/guess_table.hpp"
#include "tui/words/words.hpp"

namespace arcade::headless {
namespace {

using guess::Question;

class GuessDialogue {
public:
    explicit GuessDialogue(Console& console)
        : console_(console), table_(console.session(), console.session().options().guess) {}

    void play() {
        if (is_match()) console_.say("Let's play a number guessing game.");
        tell(table_.start());
        while (table_.game().question() != Question::none) {
            const auto answer = ask();
            if (!answer) return;
            tell(table_.answer(*answer));
        }
    }

    void conclude() {
        const guess::Summary summary = table_.game().summary();
        console_.report('\n' + words::statistics(summary, table_.game().settings().rules),
                        {{"event", "summary"},
                         {"games", summary.games()},
                         {"tries", summary.tries},
                         {"max_tries", summary.max_tries},
                         {"fewest", summary.fewest},
                         {"closest", summary.closest}});
    }

private:
    bool is_match() const { return table_.game().settings().rules == guess::Rules::match; }

    std::optional<std::string> ask() {
        switch (table_.game().question()) {
            case Question::games:
                return console_.ask("games", refusal_ ? "How many do you want to play?\n"
                                                      : "How many games do you want to play?\n");
            case Question::range:
                return console_.ask(
                    "range", refusal_ ? *refusal_ + "  Please respond:\n"
                                      : fmt::format("For these {} games, what is the range of "
                                                    "numbers we are going to use?  1 to __?\n",
                                                    table_.game().length()));
            case Question::again: return console_.ask("again", "Do you want to play again? ");
            default: return console_.ask("try", "Your try? ");
        }
    }

    void tell(const guess::Events& events) {
        refusal_.reset();
        for (const guess::Event& event : events) {
            std::visit([this](const auto& happened) { this->tell(happened); }, event);
        }
    }

    void tell(const Refused& refused) {
        refusal_ = refused.reason;
        const bool shares_the_prompts_line = table_.game().question() == Question::range;
        if (console_.json() || !shares_the_prompts_line) console_.refuse(refused.reason);
    }

    static void tell(const guess::SecretOutside& outside) {
        throw UsageError("--secrets: " + outside.reason);
    }

    void tell(guess::Started started) {
        if (is_match()) {
            console_.say(fmt::format("\nGood luck!\nGame {}{}:", started.game,
                                     started.game == 1 ? "" : " begins now"));
        }
        if (started.game == 1) {
            console_.say(
                fmt::format("{}This program allows you to play a game.\n"
                            "I will think of a number between 1 and {}\n"
                            "and will allow you to try to determine it.\n\n"
                            "For each try, I will tell you whether the\n"
                            "right answer is higher or lower than your\ntry.",
                            is_match() ? "\n" : "", table_.game().settings().max));
        }
        console_.say("\nI'm thinking of a number...");
    }

    void tell(const guess::Tried& tried) {
        if (tried.answer != guess::Answer::correct) console_.say(name(tried.answer));
        console_.emit({{"event", "try"},
                       {"game", tried.game},
                       {"guess", tried.guess},
                       {"answer", name(tried.answer)}});
    }

    void tell(const guess::Solved& solved) {
        const guess::Round& round = solved.round;
        console_.report(is_match()
                            ? fmt::format("\nGame {}:\nYou got it right {}.\n"
                                          "You were off by an average of {} per guess.",
                                          round.number, counted(round.tries(), "guess", "guesses"),
                                          words::average_off(round))
                            : fmt::format("Game #{}: You got it right in {}\n", round.number,
                                          counted(round.tries(), "try", "tries")),
                        {{"event", "game"},
                         {"game", round.number},
                         {"tries", round.tries()},
                         {"average_off", round.average_off()}});
    }

    Console& console_;
    GuessTable table_;
    std::optional<std::string> refusal_;  ///< Of the last answer.
};

}  // namespace

void play_guess(Console& console) {
    GuessDialogue dialogue(console);
    play_then([&] { dialogue.play(); }, [&] { dialogue.conclude(); });
}

}  // namespace arcade::headless
