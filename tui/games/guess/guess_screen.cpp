#include "tui/games/guess/guess_screen.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "logic/text.hpp"
#include "tui/curses/widgets/banner.hpp"
#include "tui/curses/widgets/bird.hpp"
#include "tui/curses/widgets/dialogs.hpp"
#include "tui/games/guess/guess_results.hpp"
#include "tui/games/guess/number_line.hpp"
#include "tui/games/guess/session.hpp"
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
    "the number by one. q stops, and shows your results.";

class GuessScreen : public Screen {
public:
    GuessScreen(App& app, const Settings& settings)
        : Screen(app), settings_(settings), guess_(app.session(), settings) {
        guess_.start();
        offer_buttons();
    }

    std::string title() const override { return "Guess"; }
    std::string subtitle() const override { return is_match() ? "match" : "classic"; }
    std::string help() const override { return how_to_play; }
    KeyHints keys() const override {
        KeyHints hints{{"←→", "move"}, {"Enter", "pick", key::enter}};
        if (guessing()) hints = {{"0-9", "type"}, {"↑↓", "adjust"}, {"Enter", "try", key::enter}};
        hints.insert(hints.end(), {{"Esc", "back", key::escape}, {"q", "stop", 'q'}});
        return hints;
    }

    bool at_risk() const override {
        const bool mid_match = is_match() && game().question() == Question::guess && solved_;
        return mid_match || (!solved_ && !steps_.empty());
    }
    std::string leave() override { return words::statistics(game().summary(), settings_.rules); }

    void draw(const Canvas& body) override {
        const Canvas canvas = stage(body);
        if (!solved_ && !guessing()) return draw_question(canvas);
        draw_steps(canvas.part({0, 7, 61, 8}), game().whole_range(), steps_);
        draw_bird(canvas, {61, 7}, app().finch().status());
        return solved_ ? draw_review(canvas) : draw_guessing(canvas);
    }

    bool press(Key pressed) override {
        const auto step = direction(pressed);
        if (pressed == 'q') {
            stop();
        } else if (solved_ || (!guessing() && (step || (is_pick(pressed) && field_.empty())))) {
            return buttons_.press(pressed);
        } else if (is_pick(pressed)) {
            submit();
        } else if (step && (step->y != 0 || pressed < key::up)) {
            adjust(step->x - step->y);
        } else {
            return type(pressed);
        }
        return true;
    }

    void paste(char32_t character) override {
        if (!solved_) field_.insert(character);
    }

private:
    const Game& game() const { return guess_.game(); }
    bool is_match() const { return settings_.rules == Rules::match; }
    bool guessing() const { return !solved_ && game().question() == Question::guess; }

    bool type(Key pressed) {
        const bool letter = pressed > ' ' && pressed < key::up && pressed != key::backspace &&
                            (pressed < '0' || pressed > '9');
        if (!letter) {
            const bool edited = field_.press(pressed);
            buttons_.select(field_.text());
            return edited;
        }
        if (pressed != '?' && pressed != 'b' && pressed != 'w') {
            message_ = {"Type a number, using the digits 0 to 9.", style::bad};
        }
        return false;
    }

    void adjust(int by) {
        const Range possible = game().possible();
        const auto typed = parse_int(field_.text());
        const long long edge = by > 0 ? possible.low : possible.high;
        const long long next = typed ? 0LL + *typed + by : edge;
        field_.set(std::to_string(std::clamp<long long>(next, 1, game().whole_range().high)));
    }

    void submit() {
        if (field_.empty()) {
            message_ = {"Type a number first.", style::bad};
        } else {
            answer(field_.text());
        }
    }

    void answer(const std::string& text) {
        message_ = {};
        field_.set("");
        const Range before = game().possible();
        for (const Event& event : guess_.answer(parse_int(text).value_or(0))) {
            match(
                event,
                [&](Refused) {
                    message_ = {words::refusal(game(), text), style::bad};
                },
                [&](const SecretOutside&) {
                    message_ = {"That range is too small for the fixed secrets.", style::bad};
                },
                [&](const Tried& tried) { note(tried, before); },
                [&](const Solved& solved) { solved_ = solved.round; }, [](Started) {});
        }
        offer_buttons();
    }

    void note(const Tried& tried, Range before) {
        steps_.push_back({tried, before.after(tried.guess, tried.answer)});
        message_ = {fmt::format("My number is {} than {}.", name(tried.answer), tried.guess),
                    style::warm};
        if (tried.ruled_out) {
            message_ = {fmt::format("{} was already ruled out: you knew that it is from {} to {}.",
                                    tried.guess, before.low, before.high),
                        style::bad};
        }
    }

    void next_game() {
        solved_.reset();
        steps_.clear();
        message_ = {};
        app().finch().settle();
        if (game().question() == Question::again) guess_.play_again(true);
    }

    void stop() {
        if (!at_risk()) return show_results();
        confirm(app(), "Stop here?\nAn unfinished game does not count.", "Stop",
                [this] { show_results(); });
    }

    void show_results() {
        close();
        if (game().summary().games() == 0) return app().quit();
        open_guess_results(app(), game(), [&arcade = app(), settings = settings_] {
            open_guess(arcade, settings);
        });
    }

    void offer_buttons() {
        std::vector<MenuItem> items;
        const auto offer = [&](const auto& numbers) {
            for (const int number : numbers) {
                items.push_back(
                    {std::to_string(number), [this, number] { answer(std::to_string(number)); }});
            }
        };
        switch (game().question()) {
            case Question::games: offer(match_lengths); break;
            case Question::range: offer(match_ranges); break;
            case Question::guess: items = {{"Next game", [this] { next_game(); }}}; break;
            case Question::none: items = {{"See the results", [this] { show_results(); }}}; break;
            case Question::again:
                items = {{"Play again", [this] { next_game(); }, 'y'},
                         {"See the results", [this] { show_results(); }, 'n'}};
        }
        buttons_ = Menu(items);
    }

    void draw_question(const Canvas& canvas) {
        draw_bird(canvas, {(canvas.width() - bird_size.x) / 2, 2}, app().finch().status());
        canvas.centred(8, "Let's play a number guessing game.");
        canvas.centred(10,
                       game().question() == Question::games ? "How many games do you want to play?"
                                                            : "How high can my number go?",
                       style::strong);
        buttons_.draw_buttons(canvas.part({0, 12, canvas.width(), 3}));
        if (!field_.empty()) {
            field_.draw(
                canvas.part({canvas.text({24, 16}, "Press Enter for ", style::dim), 16, 12, 1}));
        }
        canvas.centred(18, {message_});
    }

    void draw_guessing(const Canvas& canvas) {
        const std::string of = is_match() ? fmt::format(" of {}", game().length()) : "";
        canvas.centred(
            1,
            {{fmt::format("Game {}{}.  ", game().number(), of), style::strong},
             {fmt::format("I'm thinking of a number from 1 to {}.", game().whole_range().high)}});
        draw_number_line(canvas.part({0, 3, canvas.width(), 2}), game().whole_range(),
                         game().possible(),
                         [this](int number) { field_.set(std::to_string(number)); });
        canvas.centred(5, counted(game().possible().count(), "number") + " still possible",
                       style::dim);
        canvas.centred(16, {message_});

        const Canvas row = canvas.part({20, 18, 41, 3});
        draw_button(row.part({0, 0, 5, 3}), "−", false, [this] { adjust(-1); });
        field_.draw(row.part({6, 0, 18, 3}).box(style::accent, "Your try").middle(12, 1));
        draw_button(row.part({25, 0, 5, 3}), "+", false, [this] { adjust(1); });
        draw_button(row.part({31, 0, 9, 3}), "Try", false, [this] { submit(); });
    }

    void draw_review(const Canvas& canvas) {
        draw_banner(canvas, 1, {"GOT IT!", style::good});
        canvas.centred(5,
                       fmt::format("Game {}: {} in {}, off by {} on average.", solved_->number,
                                   solved_->secret, counted(solved_->tries(), "try", "tries"),
                                   words::average_off(*solved_)),
                       style::strong);
        const std::vector<int> halves = halving(game().whole_range(), solved_->secret);
        const int spare = solved_->tries() - static_cast<int>(halves.size());
        const std::string verdict = spare == 0 ? "the same as you"
                                               : fmt::format("{} {} than you", std::abs(spare),
                                                             spare > 0 ? "fewer" : "more");
        canvas.centred(16, fmt::format("Halving would have taken {}, {}:",
                                       counted(std::ssize(halves), "try", "tries"), verdict));
        canvas.centred(17, fmt::format("{}", fmt::join(halves, " → ")), style::accent);
        buttons_.draw_buttons(canvas.part({0, 18, canvas.width(), 3}));
    }

    Settings settings_;
    GuessSession guess_;
    TextField field_{11};
    Menu buttons_;
    Span message_;
    std::vector<Step> steps_;
    std::optional<Round> solved_;  ///< Stays on screen until the player moves on.
};

}  // namespace

void open_guess(App& app, const Settings& settings) {
    app.open<GuessScreen>(settings);
}

void choose_guess(App& app, const Settings& settings) {
    const auto under = [&](Rules rules) {
        Settings chosen = settings;
        chosen.rules = rules;
        if (check_secrets(chosen.secrets, chosen.max)) chosen.secrets.clear();
        return [&app, chosen] { open_guess(app, chosen); };
    };
    const std::vector<MenuItem> items{
        {"Match", under(Rules::match), '1', "3 to 5 games, and you set the range"},
        {"Classic", under(Rules::classic), '2', "Play until you want to stop"}};
    app.open<ChoiceDialog>("Guess", "Which rules?", items, static_cast<int>(settings.rules));
}

}  // namespace arcade::guess
