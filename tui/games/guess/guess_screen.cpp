// The screen on which the guessing game is played. It has three states: asking a match's opening
// questions, taking guesses, and showing a solved game. The drawing is in guess_view.cpp.
#include <fmt/format.h>

#include "logic/base/text.hpp"
#include "tui/curses/dialogs.hpp"
#include "tui/games/guess/guess_in_play.hpp"
#include "tui/games/guess/guess_view.hpp"
#include "tui/games/guess/number_line.hpp"
#include "tui/games/guess/screens.hpp"
#include "tui/games/guess/words.hpp"

namespace arcade::guess {

using namespace curses;

namespace {

constexpr const char* how_to_play =
    "Find the Finch's secret number in as few tries as you can. After each try, the Finch says "
    "whether its number is higher or lower. The blue line shows the numbers that are still "
    "possible.\n\n"
    "  From 1 to 100, try 50. If the answer is \"higher\", 51 to 100 are left, so try 75.\n\n"
    "Always guessing the middle finds any number up to 100 within 7 tries. This method is called "
    "binary search.\n\n"
    "Type a number and press Enter, or click the line and then Try. The up and down arrows change "
    "the number by one.";

class GuessScreen : public Screen {
public:
    GuessScreen(ScreenStack& screens, const Settings& settings)
        : Screen(screens), settings_(settings), guess_(screens.session(), settings) {
        guess_.start();
        update_buttons();
    }

    std::string title() const override { return "Guess"; }
    std::string subtitle() const override {
        if (!is_match()) return "Classic";
        if (!is_guessing() && !solved_game_) return "Match";
        return fmt::format("Game {} of {}",
                           solved_game_ ? solved_game_->number : game().game_number(),
                           game().match_length());
    }
    std::string help() const override { return how_to_play; }
    Shortcuts shortcuts() override {
        if (is_typing()) {
            return {{key::enter, "answer", [this] { submit_play_again_answer(); }},
                    {key::escape, "cancel", [this] { field_.set(""); }}};
        }
        const Shortcut try_shortcut{key::enter, "try", [this] { submit(); }};
        Shortcuts available = is_guessing() ? Shortcuts{key_hint("0-9", "type"),
                                                        key_hint("↑↓", "adjust"), try_shortcut}
                                            : button_shortcuts();
        if (game().summary().games() > 0) available.push_back({'q', "stop", [this] { stop(); }});
        return available;
    }

    bool is_typing() const override { return solved_game_ && !field_.empty(); }
    bool would_lose_game() const override {
        const bool is_mid_match =
            is_match() && game().question() == Question::guess && game().game_number() > 1;
        const bool is_mid_game = !solved_game_ && !tries_.empty();
        return is_mid_match || is_mid_game;
    }
    std::string on_close() override { return words::statistics(game().summary(), settings_.rules); }

    View view(const Context& context) override {
        const GuessScene scene{.game = game(),
                               .tries = tries_,
                               .message = message_,
                               .field = field_,
                               .buttons = buttons_};
        if (solved_game_) return solved_view(context, scene, *solved_game_);
        if (!is_guessing()) return question_view(context, scene);
        return guessing_view(
            context, scene,
            {.set_number = [this](int number) { field_.set(std::to_string(number)); },
             .adjust_number = [this](int change) { adjust_number(change); },
             .submit = [this] { submit(); }});
    }

    bool press(Key pressed) override {
        if (solved_game_) return press_when_solved(pressed);
        const auto step = direction(pressed);
        const bool is_for_buttons = step || (is_enter_or_space(pressed) && field_.empty());
        const bool moves_caret = pressed == key::left || pressed == key::right;
        if (!is_guessing() && is_for_buttons) return buttons_.press(pressed);
        if (is_enter_or_space(pressed)) {
            submit();
        } else if (step && !moves_caret) {
            adjust_number(step->x - step->y);  // The y axis points down, so the up arrow adds 1.
        } else {
            return edit_number(pressed);
        }
        return true;
    }

    void paste(char32_t character) override {
        if (!solved_game_) field_.insert(character);
    }

private:
    const Game& game() const { return guess_.game(); }
    bool is_match() const { return settings_.rules == Rules::match; }

    /// Returns true if the screen is waiting for the player's next guess.
    bool is_guessing() const { return !solved_game_ && game().question() == Question::guess; }

    /// Returns the shortcuts for the buttons. If there is only one button, Enter is described by
    /// that button's label.
    Shortcuts button_shortcuts() {
        if (buttons_.size() > 1) return buttons_.shortcuts("←→");
        const MenuItem& button = buttons_.item(0);
        // Earlier releases used n here. The key still works, but is not listed.
        return {{key::enter, lower(button.label), button.action},
                help_only({'n', "", button.action})};
    }

    /// Handles a key while a solved game is shown, and returns true if the key was used. The
    /// assignment lets the player type "yes" or "no" in full, so Y or N starts a typed answer that
    /// waits for Enter.
    bool press_when_solved(Key pressed) {
        const bool is_y_or_n =
            std::u32string_view(U"yYnN").find(pressed) != std::u32string_view::npos;
        const bool begins_answer = game().question() == Question::again && is_y_or_n;
        if (!is_typing() && !begins_answer) return buttons_.press(pressed);
        if (is_enter_or_space(pressed)) return false;
        const bool was_used = field_.press(pressed);
        if (!was_used) return false;

        constexpr int yes_button = 0;
        constexpr int no_button = 1;
        buttons_.select(lower(field_.text()).starts_with('n') ? no_button : yes_button);
        return true;
    }

    /// Acts on the typed answer to "Do you want to play again?".
    void submit_play_again_answer() {
        const std::string answer = lower(field_.text());
        if (answer.starts_with('y')) return next_game();
        if (answer.starts_with('n')) return show_results();
        screens().notify(words::explain_refusal(game(), answer));
    }

    /// Passes a digit or an editing key to the text field, and returns true if the field used it.
    bool edit_number(Key pressed) {
        const bool is_character = pressed > ' ' && pressed < key::up && pressed != key::backspace;
        if (is_character && !digit_of(pressed)) return false;
        return field_.press(pressed);
    }

    /// Adds `change` to the typed number, keeping it within the whole range. If no number has been
    /// typed, starts at the lowest possible number when going up, or the highest when going down.
    void adjust_number(int change) {
        const Range possible = game().possible();
        const auto typed = parse_int(field_.text());
        const long long start = change > 0 ? possible.low : possible.high;
        const long long next = typed ? static_cast<long long>(*typed) + change : start;
        field_.set(std::to_string(std::clamp<long long>(next, 1, game().whole_range().high)));
    }

    /// Submits the typed number as the answer to the current question.
    void submit() {
        if (field_.empty()) {
            message_ = {"Type a number first.", style::bad};
        } else {
            // No question accepts 0, so text that is not a number is refused.
            answer(parse_int(field_.text()).value_or(0));
        }
    }

    /// Answers the current question with `number`, and updates the screen from the events.
    void answer(int number) {
        message_ = {};
        const std::string typed = field_.text();
        field_.set("");
        for (const Event& event : guess_.answer(number)) {
            match(
                event,
                [&](Refused) {
                    message_ = {words::explain_refusal(game(), typed), style::bad};
                },
                [&](const SecretOutOfRange&) {
                    message_ = {"A number in --secrets needs a larger range.", style::bad};
                },
                [&](const Tried& tried) { add_try(tried); },
                [&](const Solved& solved) {
                    solved_game_ = solved.played;
                    screens().ignore_enter_briefly();
                },
                [](Started) {});
        }
        update_buttons();
    }

    /// Adds a try to the list, and sets the message that tells the player its answer.
    void add_try(const Tried& tried) {
        tries_.push_back(tried);
        message_ = {fmt::format("My number is {} than {}.", name(tried.answer), tried.guess),
                    style_of(tried.answer)};
        if (tried.ruled_out()) {
            message_ = {fmt::format("{} was already ruled out. Try {} to {}.", tried.guess,
                                    tried.possible_before.low, tried.possible_before.high),
                        style::bad};
        }
    }

    /// Clears the solved game from the screen, and moves on to the next game.
    void next_game() {
        solved_game_.reset();
        tries_.clear();
        field_.set("");
        message_ = {};
        screens().finch().cancel_routine();
        if (game().question() == Question::again) guess_.play_again(true);
    }

    /// Ends play and shows the results. Asks first if a game or a match is unfinished.
    void stop() {
        const bool is_between_games = solved_game_ || tries_.empty();
        const char* const question =
            is_between_games ? "This match is not finished.\nYou will see the results so far."
                             : "This game is not finished.\nIt will not count in your results.";
        confirm_if(would_lose_game(), screens(), question, "Stop playing",
                   [this] { show_results(); });
    }

    /// Replaces this screen with the results screen.
    void show_results() {
        close();
        open_guess_results(screens(), game(), [&arcade = screens(), settings = settings_] {
            open_guess(arcade, settings);
        });
    }

    /// Rebuilds the buttons to suit the game's current question.
    void update_buttons() {
        std::vector<MenuItem> items;
        const auto add_number_buttons = [&](const auto& numbers) {
            for (const int number : numbers) {
                items.push_back({std::to_string(number), [this, number] { answer(number); }});
            }
        };
        switch (game().question()) {
            case Question::games: add_number_buttons(match_lengths); break;
            case Question::range: add_number_buttons(match_ranges); break;
            case Question::guess: items = {{"Next game", [this] { next_game(); }}}; break;
            case Question::none: items = {{"See the results", [this] { show_results(); }}}; break;
            case Question::again:
                items = {{"Yes", [this] { next_game(); }}, {"No", [this] { show_results(); }}};
        }
        buttons_ = Menu(items);
    }

    Settings settings_;
    GuessInPlay guess_;
    TextField field_{max_answer_length};
    Menu buttons_;
    Span message_;              ///< The reply to the player's latest answer. It may be empty.
    std::vector<Tried> tries_;  ///< The tries made in the game that is on screen.
    /// The game that has just been solved, which stays on screen until the player moves on. In a
    /// match, game() has already started the next game by then.
    std::optional<SingleGame> solved_game_;
};

}  // namespace

void open_guess(ScreenStack& screens, const Settings& settings) {
    screens.open<GuessScreen>(settings);
}

}  // namespace arcade::guess
