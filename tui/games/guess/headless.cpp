#include "tui/games/guess/headless.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "logic/base/text.hpp"
#include "tui/errors.hpp"
#include "tui/games/guess/words.hpp"

namespace arcade::guess {
namespace {

using headless::Console;
using headless::Json;

class GuessDialogue {
public:
    GuessDialogue(Console& console, const Settings& settings)
        : console_(console), guess_(console.session(), settings) {}

    void play() {
        if (is_match()) console_.say(words::greeting);
        tell(guess_.start());
        while (guess_.game().question() != Question::none) {
            const auto answer = ask();
            if (!answer) return;
            typed_ = *answer;
            tell(handle(*answer));
        }
    }

    void conclude() {
        const Summary summary = guess_.game().summary();
        console_.report('\n' + words::statistics(summary, guess_.game().settings().rules),
                        {{"event", "summary"},
                         {"games", summary.games()},
                         {"tries", summary.tries},
                         {"max_tries", summary.max_tries},
                         {"fewest", summary.fewest},
                         {"closest", summary.closest}});
    }

private:
    bool is_match() const { return guess_.game().settings().rules == Rules::match; }

    Events handle(const std::string& text) {
        // No question allows 0, so text that is no number is refused like a wrong one.
        if (guess_.game().question() != Question::again)
            return guess_.answer(parse_int(text).value_or(0));
        const char initial = lower(text).front();
        if (initial != 'y' && initial != 'n') return {Refused{}};
        return guess_.play_again(initial == 'y');
    }

    Console::Question question() const {
        const Game& game = guess_.game();
        switch (game.question()) {
            case Question::games:
                return {"games", words::games_question(refusal_.has_value()) + '\n',
                        "Type 3, 4 or 5."};
            case Question::range:
                return {"range",
                        refusal_ ? *refusal_ + "  " + words::please_respond + '\n'
                                 : words::range_question(game) + '\n',
                        "Type 50, 100, 200 or 500: the highest that my number can be."};
            case Question::again:
                return {"again", words::again_question + std::string(" "), "Type yes or no."};
            default: break;
        }
        const int max = game.settings().max;
        return {.kind = "try",
                .prompt = words::try_question + std::string(" "),
                .help = fmt::format(
                    "Type a number from 1 to {}. I will say if mine is higher or lower.", max),
                .add_fields = [max](Json& event) {
                    event.update({{"min", 1}, {"max", max}});
                }};
    }

    std::optional<std::string> ask() {
        Console::Question next = question();
        next.seed = guess_.seed();
        return console_.ask(next);
    }

    void tell(const Events& events) {
        refusal_.reset();
        for (const Event& event : events) {
            std::visit([this](const auto& happened) { this->tell(happened); }, event);
        }
    }

    void tell(Refused /*refused*/) {
        refusal_ = words::refusal(guess_.game(), typed_);
        const bool shares_the_prompts_line = guess_.game().question() == Question::range;
        if (console_.json() || !shares_the_prompts_line) console_.refuse(*refusal_);
    }

    static void tell(const SecretOutside& outside) {
        throw UsageError("--secrets: " + words::explain(outside));
    }

    void tell(Started started) {
        if (is_match()) console_.say('\n' + words::good_luck(started.game));
        if (started.game == 1) {
            if (is_match()) console_.say("");
            console_.say(words::instructions(guess_.game().settings().max));
        }
        console_.say(std::string("\n") + words::thinking);
    }

    void tell(const Tried& tried) {
        if (tried.answer != Answer::correct) console_.say(name(tried.answer));
        console_.emit({{"event", "try"},
                       {"game", tried.game},
                       {"guess", tried.guess},
                       {"answer", name(tried.answer)}});
        if (tried.answer != Answer::correct) console_.narrate();
    }

    void tell(const Solved& solved) {
        const Round& round = solved.round;
        console_.report(words::result(round, guess_.game().settings().rules),
                        {{"event", "game"},
                         {"game", round.number},
                         {"tries", round.tries()},
                         {"average_off", round.average_off()}});
        console_.narrate();
    }

    Console& console_;
    GuessInPlay guess_;
    std::string typed_;                   ///< The last answer.
    std::optional<std::string> refusal_;  ///< Why it was refused, if it was.
};

}  // namespace

void play_headless(Console& console, const Settings& settings) {
    GuessDialogue dialogue(console, settings);
    headless::run_then_report([&] { dialogue.play(); }, [&] { dialogue.conclude(); });
}

}  // namespace arcade::guess
