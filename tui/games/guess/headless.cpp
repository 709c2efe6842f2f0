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

/// Runs the guessing game as a dialogue of prompts and answers on a console.
class GuessDialogue {
public:
    GuessDialogue(Console& console, const Settings& settings)
        : console_(console), guess_(console.session(), settings) {}

    /// Asks questions until the games are over, the player quits or the input ends.
    void play() {
        if (is_match()) console_.say(words::greeting);
        print_events(guess_.start());
        while (guess_.game().question() != Question::none) {
            const auto answer = ask();
            if (!answer) return;
            last_answer_ = *answer;
            const Events events = submit_answer(*answer);
            print_events(events);
        }
    }

    /// Prints the statistics for the finished games.
    void print_summary() {
        const Summary summary = guess_.game().summary();
        console_.report('\n' + words::statistics(summary, guess_.game().settings().rules),
                        {{"event", "summary"},
                         {"games", summary.games()},
                         {"tries", summary.tries},
                         {"max_tries", summary.max_tries},
                         {"fewest", summary.games_with_fewest_tries},
                         {"closest", summary.games_with_closest_guesses}});
    }

private:
    bool is_match() const { return guess_.game().settings().rules == Rules::match; }

    /// Passes the player's text to the game as the answer to its current question, and returns the
    /// resulting events. `text` must not be empty.
    Events submit_answer(const std::string& text) {
        // No question accepts 0, so text that is not a number is refused like any invalid number.
        if (guess_.game().question() != Question::again)
            return guess_.answer(parse_int(text).value_or(0));
        const char first_letter = lower(text).front();
        if (first_letter != 'y' && first_letter != 'n') return {Refused{}};
        return guess_.play_again(first_letter == 'y');
    }

    /// Returns the prompt and the help text for the game's current question.
    Console::Question current_prompt() const {
        const Game& game = guess_.game();
        switch (game.question()) {
            case Question::games:
                return {.kind = "games",
                        .prompt = words::games_question(refusal_.has_value()) + '\n',
                        .help = "Type 3, 4 or 5."};
            case Question::range:
                return {.kind = "range",
                        .prompt = refusal_ ? *refusal_ + "  " + words::please_respond + '\n'
                                           : words::range_question(game) + '\n',
                        .help = "Type 50, 100, 200 or 500: the highest that my number can be."};
            case Question::again:
                return {.kind = "again",
                        .prompt = words::again_question + std::string(" "),
                        .help = "Type yes or no."};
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

    /// Asks the current question, and returns the answer. Returns nullopt if the player quits or
    /// the input ends.
    std::optional<std::string> ask() {
        Console::Question prompt = current_prompt();
        prompt.seed = guess_.seed();
        return console_.ask(prompt);
    }

    /// Prints each event, using the overload for its type.
    void print_events(const Events& events) {
        refusal_.reset();
        for (const Event& event : events) {
            std::visit([this](const auto& alternative) { this->print_event(alternative); }, event);
        }
    }

    void print_event(Refused /*refused*/) {
        refusal_ = words::explain_refusal(guess_.game(), last_answer_);
        // In plain text, the refusal of a range is printed as part of the next prompt instead.
        const bool is_part_of_prompt = guess_.game().question() == Question::range;
        if (console_.json() || !is_part_of_prompt) console_.refuse(*refusal_);
    }

    static void print_event(const SecretOutOfRange& error) {
        throw UsageError("--secrets: " + words::explain(error));
    }

    void print_event(Started started) {
        if (is_match()) console_.say('\n' + words::good_luck(started.game_number));
        if (started.game_number == 1) {
            if (is_match()) console_.say("");
            console_.say(words::instructions(guess_.game().settings().max));
        }
        console_.say(std::string("\n") + words::thinking);
    }

    void print_event(const Tried& tried) {
        if (tried.answer != Answer::correct) console_.say(name(tried.answer));
        console_.emit({{"event", "try"},
                       {"game", tried.game_number},
                       {"guess", tried.guess},
                       {"answer", name(tried.answer)}});
        if (tried.answer != Answer::correct) console_.narrate();
    }

    void print_event(const Solved& solved) {
        const SingleGame& played = solved.played;
        console_.report(words::result(played, guess_.game().settings().rules,
                                      words::SolvedSentence::assignment),
                        {{"event", "game"},
                         {"game", played.number},
                         {"tries", played.tries()},
                         {"average_off", played.average_off()}});
        console_.narrate();
    }

    Console& console_;
    GuessInPlay guess_;
    std::string last_answer_;             ///< The text of the player's latest answer.
    std::optional<std::string> refusal_;  ///< Why the latest answer was refused, if it was.
};

}  // namespace

void play_headless(Console& console, const Settings& settings) {
    console.keep_released_wording();
    GuessDialogue dialogue(console, settings);
    headless::run_then_report([&] { dialogue.play(); }, [&] { dialogue.print_summary(); });
}

}  // namespace arcade::guess
