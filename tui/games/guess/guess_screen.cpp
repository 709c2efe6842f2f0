// The screen on which the guessing game is played. It has three states: asking a match's opening
// questions, taking guesses, and showing a solved game.
#include <fmt/format.h>

#include "logic/base/text.hpp"
#include "tui/curses/dialogs.hpp"
#include "tui/curses/widgets/big.hpp"
#include "tui/curses/widgets/bird.hpp"
#include "tui/games/guess/guess_in_play.hpp"
#include "tui/games/guess/number_line.hpp"
#include "tui/games/guess/screens.hpp"
#include "tui/games/guess/words.hpp"

namespace arcade::guess {

using namespace curses;

namespace {

constexpr const char* how_to_play =
    "I think of a number, and you find it in as few tries as you can. After each try I say "
    "whether my number is higher or lower, and the number line shrinks to what is still "
    "possible.\n\n"
    "  From 1 to 100, try 50. \"Higher\" leaves 51 to 100, so try 75.\n\n"
    "Trying the middle each time is called halving, or binary search. It finds any number up to "
    "100 within 7 tries.\n\n"
    "Type a number and press Enter, or click the line and then Try. The up and down arrows change "
    "the number by one.";

/// The most characters that the player can type as an answer.
constexpr int max_answer_length = 11;

/// The most digits that are drawn in big letters. More would crowd out the rest of the screen.
constexpr std::size_t max_banner_digits = 4;
/// The largest number that has at most `max_banner_digits` digits.
constexpr int largest_banner_number = 9999;

/// Joins the lines of a message with spaces. The assignment's messages have fixed line breaks, but
/// the screen wraps text to fit the window.
std::string in_one_line(const std::string& lines) {
    const auto pieces = split(lines, "\n");
    return join({pieces.begin(), pieces.end()}, " ");
}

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
        if (!is_guessing() && !solved_round_) return "Match";
        return fmt::format("Game {} of {}",
                           solved_round_ ? solved_round_->number : game().game_number(),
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
                                            : buttons_.shortcuts("←→");
        if (game().summary().games() > 0) available.push_back({'q', "stop", [this] { stop(); }});
        return available;
    }

    bool is_typing() const override { return solved_round_ && !field_.empty(); }
    bool would_lose_game() const override {
        const bool is_mid_match =
            is_match() && game().question() == Question::guess && game().game_number() > 1;
        const bool is_mid_game = !solved_round_ && !tries_.empty();
        return is_mid_match || is_mid_game;
    }
    std::string on_close() override { return words::statistics(game().summary(), settings_.rules); }

    View view(const Context& context) override {
        if (solved_round_) return solved_view(context);
        return is_guessing() ? guessing_view(context) : question_view(context);
    }

    bool press(Key pressed) override {
        if (solved_round_) return press_when_solved(pressed);
        const auto step = direction(pressed);
        const bool is_for_buttons = step || (is_pick(pressed) && field_.empty());
        const bool moves_caret = pressed == key::left || pressed == key::right;
        if (!is_guessing() && is_for_buttons) return buttons_.press(pressed);
        if (is_pick(pressed)) {
            submit();
        } else if (step && !moves_caret) {
            adjust_number(step->x - step->y);  // The y axis points down, so the up arrow adds 1.
        } else {
            return edit_number(pressed);
        }
        return true;
    }

    void paste(char32_t character) override {
        if (!solved_round_) field_.insert(character);
    }

private:
    const Game& game() const { return guess_.game(); }
    bool is_match() const { return settings_.rules == Rules::match; }

    /// Returns true if the screen is waiting for the player's next guess.
    bool is_guessing() const { return !solved_round_ && game().question() == Question::guess; }

    /// Handles a key while a solved game is shown, and returns true if the key was used. The
    /// assignment lets the player type "yes" or "no" in full, so Y or N starts a typed answer that
    /// waits for Enter.
    bool press_when_solved(Key pressed) {
        const bool is_y_or_n =
            std::u32string_view(U"yYnN").find(pressed) != std::u32string_view::npos;
        const bool begins_answer = game().question() == Question::again && is_y_or_n;
        if (!is_typing() && !begins_answer) return buttons_.press(pressed);
        if (is_pick(pressed)) return false;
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
        screens().notify(words::refusal(game(), answer));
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
                    message_ = {words::refusal(game(), typed), style::bad};
                },
                [&](const SecretOutOfRange&) {
                    message_ = {"That range is too small for the fixed secrets.", style::bad};
                },
                [&](const Tried& tried) { add_try(tried); },
                [&](const Solved& solved) {
                    solved_round_ = solved.round;
                    screens().ignore_picks();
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
            message_ = {fmt::format("{} was already ruled out: it is from {} to {}.", tried.guess,
                                    tried.possible_before.low, tried.possible_before.high),
                        style::bad};
        }
    }

    /// Clears the solved game from the screen, and moves on to the next game.
    void next_game() {
        solved_round_.reset();
        tries_.clear();
        field_.set("");
        message_ = {};
        screens().finch().cancel_routine();
        if (game().question() == Question::again) guess_.play_again(true);
    }

    /// Ends play and shows the results. Asks first if a game or a match is unfinished.
    void stop() {
        const bool is_between_games = solved_round_ || tries_.empty();
        const char* const question = is_between_games
                                         ? "Stop here?\nThe match has games still to play."
                                         : "Stop here?\nAn unfinished game does not count.";
        confirm_if(would_lose_game(), screens(), question, "Stop", [this] { show_results(); });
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
            case Question::guess: items = {{"Next game", [this] { next_game(); }, 'n'}}; break;
            case Question::none:
                items = {{"See the results", [this] { show_results(); }, 'n'}};
                break;
            case Question::again:
                items = {{"Yes", [this] { next_game(); }}, {"No", [this] { show_results(); }}};
        }
        buttons_ = Menu(items);
    }

    /// Returns the screen that asks for a match's number of games or its range.
    View question_view(const Context& context) {
        const bool was_refused = !message_.text.empty();
        std::string question = words::games_question(was_refused);
        if (game().question() == Question::range)
            question = was_refused ? words::please_respond : words::range_question(game());
        const View typed = field_.empty()
                               ? text("")
                               : row({text("Press Enter for ", style::dim), field_.view(12)});
        return column(
            {speaking_bird(
                 context, words::greeting,
                 {.is_listening = !field_.empty(), .speech_width = 40, .speech_lines = 1}),
             context.has_art ? gap() : text(words::greeting), paragraph({message_}, 1),
             paragraph({{question, style::strong}}, 2), buttons_.buttons(context), typed});
    }

    /// The parts of the screen that differ between a game in progress and a solved game. Both use
    /// the same layout, so that nothing moves when the player finds the secret.
    struct Parts {
        View headline;   ///< The latest answer or the result, shown beside the Finch.
        Range possible;  ///< The numbers to highlight on the number line.
        std::function<void(int)> on_click;  ///< Receives a number that is clicked on the line.
        View tries;                         ///< The rows under the number line.
        std::vector<int> halving_tries;     ///< The guesses for the "Halving" column, if any.
        Span footnote;                      ///< A line of text under the tries.
        View controls;                      ///< The text field and buttons at the bottom.
    };

    /// Arranges `parts` around the number line and the picture of the Finch.
    View lay_out(const Context& context, const Parts& parts) const {
        const Range whole = game().whole_range();
        const View finch = bird(context, {.is_listening = !field_.empty()});
        const View headline =
            fixed_height(context.has_art ? context.size({6, 12, 18}) : 3,
                         row({max_width(unlimited, top(parts.headline)), space(2), finch}));
        const View lines =
            column({number_line(context, whole, parts.possible, parts.on_click), parts.tries});
        return page(
            context,
            {headline, gap(std::max(context.zoom, 1)),
             row({lines, halving_column(context, whole, parts.halving_tries)}),
             left(label(parts.footnote.text, parts.footnote.style)), gap(context.zoom),
             fixed_height(context.has_borders ? context.size({3, 3, 5}) : 1, parts.controls)});
    }

    /// Returns the screen for a game in progress.
    View guessing_view(const Context& context) {
        const Range whole = game().whole_range();
        Spans remark{message_};
        if (message_.text.empty()) {
            const std::string luck =
                is_match() ? in_one_line(words::good_luck(game().game_number())) + ' ' : "";
            remark = {{luck, style::strong}, {words::thinking}};
        }
        const bool shows_instructions = tries_.empty() && game().game_number() == 1;
        const View instructions = max_size(
            {unlimited, rows_reserved_for_tries(context)},
            max_width(64, paragraph({{in_one_line(words::instructions(whole.high)), style::dim}})));
        return lay_out(
            context, {.headline = flush_left({answer_banner(context), gap(context.has_art ? 1 : 0),
                                              left(paragraph(remark, 0, Align::left))}),
                      .possible = game().possible(),
                      .on_click = [this](int number) { field_.set(std::to_string(number)); },
                      .tries = shows_instructions ? instructions : try_rows(context, whole, tries_),
                      .controls = guess_controls(context)});
    }

    /// Returns a banner that shows the number being typed. If the player is not typing, the banner
    /// shows the answer to the latest try.
    View answer_banner(const Context& context) const {
        if (!field_.empty() || tries_.empty()) {
            const std::string digits =
                field_.text().size() > max_banner_digits ? "" : field_.text();
            return banner(context, {digits + '?', style::strong});
        }
        const bool has_long_numbers = game().whole_range().high > largest_banner_number;
        const Tried& last = tries_.back();
        View answer_word = banner(context, {name(last.answer), style_of(last.answer)});
        if (has_long_numbers || context.zoom > 0) return answer_word;
        return row(
            {banner(context, {std::to_string(last.guess), style::strong}), space(4), answer_word});
    }

    /// Returns the controls for entering a guess: the text field and its three buttons.
    View guess_controls(const Context& context) {
        const View field = row(
            {text(words::try_question, style::accent), text(" "), field_.view(max_answer_length)});
        return row({button(context, "−", Highlight::off, [this] { adjust_number(-1); }), space(),
                    panel(context, padded(field, 1), style::accent), space(),
                    button(context, "+", Highlight::off, [this] { adjust_number(1); }), space(),
                    button(context, "Try", Highlight::off, [this] { submit(); })});
    }

    /// Returns a sentence that compares the player's tries with the number that halving takes.
    static std::string comparison_with_halving(int player_tries, int halving_tries) {
        const int extra_tries = player_tries - halving_tries;
        std::string verdict = "the same as you";
        if (extra_tries > 0) verdict = fmt::format("{} fewer than you", extra_tries);
        if (extra_tries < 0) verdict = fmt::format("{} more than you", -extra_tries);
        return fmt::format("Halving would have taken {}, {}.", halving_tries, verdict);
    }

    /// Returns the screen for a solved game, which compares the player's tries with halving.
    View solved_view(const Context& context) {
        const int secret = solved_round_->secret;
        const std::vector<int> halving_tries = halving_guesses(game().whole_range(), secret);
        const Span comparison{comparison_with_halving(solved_round_->tries(),
                                                      static_cast<int>(halving_tries.size()))};

        const View secret_banner = secret > largest_banner_number
                                       ? View()
                                       : banner(context, {std::to_string(secret), style::good});
        const std::string result_text =
            words::result(*solved_round_, settings_.rules, words::Wording::corrected);
        const View result = paragraph(
            {{context.has_art ? "Got it!\n" : "", style::good}, {in_one_line(result_text)}}, 0,
            Align::left);
        const int spacing = context.has_art ? context.size(large_space) : 0;
        const View headline =
            max_height(0, row({top(secret_banner), space(spacing), top(left(result))}));

        View question;
        if (game().question() == Question::again) {
            constexpr int answer_width = 5;
            question =
                row({text(words::again_question, style::strong), text(" "),
                     min_width(answer_width, is_typing() ? field_.view(answer_width) : View())});
        }
        return lay_out(context, {.headline = headline,
                                 .possible = {.low = secret, .high = secret},
                                 .tries = try_rows(context, game().whole_range(), tries_),
                                 .halving_tries = halving_tries,
                                 .footnote = comparison,
                                 .controls = row({question, buttons_.buttons(context)})});
    }

    Settings settings_;
    GuessInPlay guess_;
    TextField field_{max_answer_length};
    Menu buttons_;
    Span message_;              ///< The reply to the player's latest answer. It may be empty.
    std::vector<Tried> tries_;  ///< The tries made in the game that is on screen.
    /// The game that has just been solved, which stays on screen until the player moves on. In a
    /// match, game() has already started the next game by then.
    std::optional<Round> solved_round_;
};

}  // namespace

void open_guess(ScreenStack& screens, const Settings& settings) {
    screens.open<GuessScreen>(settings);
}

}  // namespace arcade::guess
