// The guessing game on screen.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "logic/text.hpp"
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

/// The assignment's words are broken into lines for a printer. On screen they are wrapped afresh.
std::string in_one_line(const std::string& lines) {
    const auto pieces = split(lines, "\n");
    return join({pieces.begin(), pieces.end()}, " ");
}

class GuessScreen : public Screen {
public:
    GuessScreen(ScreenStack& screens, const Settings& settings)
        : Screen(screens), settings_(settings), guess_(screens.session(), settings) {
        guess_.start();
        offer_buttons();
    }

    std::string title() const override { return "Guess"; }
    std::string subtitle() const override { return is_match() ? "match" : "classic"; }
    std::string help() const override { return how_to_play; }
    Shortcuts shortcuts() override {
        const Shortcut try_it{key::enter, "try", [this] { submit(); }};
        Shortcuts all = guessing() ? Shortcuts{note("0-9", "type"), note("↑↓", "adjust"), try_it}
                                   : buttons_.shortcuts("←→");
        if (game().summary().games() > 0) all.push_back({'q', "stop", [this] { stop(); }});
        return all;
    }

    bool at_risk() const override {
        const bool mid_match =
            is_match() && game().question() == Question::guess && game().number() > 1;
        return mid_match || (!solved_ && !steps_.empty());
    }
    std::string leave() override {
        return words::fair_statistics(game().summary(), settings_.rules);
    }

    View view(const Context& context) override {
        if (solved_) return review(context);
        return guessing() ? guessing_view(context) : question_view(context);
    }

    bool press(Key pressed) override {
        if (solved_) return buttons_.press(pressed);
        const auto step = direction(pressed);
        const bool is_for_buttons = step || (is_pick(pressed) && field_.empty());
        const bool moves_caret = pressed == key::left || pressed == key::right;
        if (!guessing() && is_for_buttons) return buttons_.press(pressed);
        if (is_pick(pressed)) {
            submit();
        } else if (step && !moves_caret) {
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
        const bool is_character = pressed > ' ' && pressed < key::up && pressed != key::backspace;
        return (!is_character || digit_of(pressed)) && field_.press(pressed);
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
            answer(parse_int(field_.text()).value_or(0));  // No question allows 0.
        }
    }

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
                [&](const SecretOutside&) {
                    message_ = {"That range is too small for the fixed secrets.", style::bad};
                },
                [&](const Tried& tried) { add_step(tried); },
                [&](const Solved& solved) {
                    solved_ = solved.round;
                    screens().ignore_picks();
                },
                [](Started) {});
        }
        offer_buttons();
    }

    void add_step(const Tried& tried) {
        steps_.push_back(tried);
        message_ = {fmt::format("My number is {} than {}.", name(tried.answer), tried.guess),
                    style::warm};
        if (tried.ruled_out()) {
            message_ = {fmt::format("{} was already ruled out: you knew that it is from {} to {}.",
                                    tried.guess, tried.before.low, tried.before.high),
                        style::bad};
        }
    }

    void next_game() {
        solved_.reset();
        steps_.clear();
        message_ = {};
        screens().finch().settle();
        if (game().question() == Question::again) guess_.play_again(true);
    }

    void stop() {
        confirm_if(at_risk(), screens(),
                   solved_ || steps_.empty() ? "Stop here?\nThe match has games still to play."
                                             : "Stop here?\nAn unfinished game does not count.",
                   "Stop", [this] { show_results(); });
    }

    void show_results() {
        close();
        open_guess_results(screens(), game(), [&arcade = screens(), settings = settings_] {
            open_guess(arcade, settings);
        });
    }

    void offer_buttons() {
        std::vector<MenuItem> items;
        const auto offer = [&](const auto& numbers) {
            for (const int number : numbers) {
                items.push_back({std::to_string(number), [this, number] { answer(number); }});
            }
        };
        switch (game().question()) {
            case Question::games: offer(match_lengths); break;
            case Question::range: offer(match_ranges); break;
            case Question::guess: items = {{"Next game", [this] { next_game(); }, 'n'}}; break;
            case Question::none:
                items = {{"See the results", [this] { show_results(); }, 'n'}};
                break;
            case Question::again:
                items = {{"Yes", [this] { next_game(); }, 'y'},
                         {"No", [this] { show_results(); }, 'n'}};
        }
        buttons_ = Menu(items);
    }

    View question_view(const Context& context) {
        const std::string question = game().question() == Question::games
                                         ? words::games_question(!message_.text.empty())
                                         : words::range_question(game());
        const View typed = field_.empty()
                               ? text("")
                               : row({text("Press Enter for ", style::dim), field_.view(12)});
        return column({bird(context, "Let's play!", !field_.empty()), text(words::greeting), gap(),
                       paragraph({message_}, 1), paragraph({{question, style::strong}}), gap(),
                       buttons_.buttons(context), typed});
    }

    std::string speech() const {
        if (solved_) return fmt::format("Yes, it was {}!", solved_->secret);
        if (steps_.empty()) return words::thinking;
        return capitalised(name(steps_.back().answer)) + '!';
    }

    /// The Finch stands beside the lines at a desk. In a big window they take the whole width, and
    /// it stands above them, beside `big_part`.
    View with_finch(const Context& context, const View& big_part, const View& lines) const {
        const View finch = bird(context, speech(), !field_.empty());
        if (context.zoom > 0) return column({row({max_width(unlimited, big_part), finch}), lines});
        return max_width(context.art ? 100 : unlimited,
                         row({lines, space(context.art ? 1 : 0), finch}));
    }

    View guessing_view(const Context& context) {
        const Range whole = game().whole_range();
        const std::string of = is_match() ? fmt::format(" of {}", game().length()) : "";
        const std::string possible =
            counted(game().possible().count(), "number") + " still possible";
        View heading =
            text({{fmt::format("Game {}{}.  ", game().number(), of), style::strong}, {possible}});
        if (steps_.empty() && is_match())
            heading = text(in_one_line(words::good_luck(game().number())), style::strong);

        const bool is_opening = steps_.empty() && game().number() == 1;
        const View instructions = paragraph({{in_one_line(words::instructions(whole.high))}});
        const View opening = column({gap(), max_width(64, instructions), gap(3)});
        const View below = is_opening ? opening : step_lines(whole, steps_);
        const auto type_it = [this](int number) { field_.set(std::to_string(number)); };
        const View lines = column({number_line(context, whole, game().possible(), type_it), below});
        const Span remark =
            message_.text.empty() && !context.art ? Span{words::thinking} : message_;
        return column({gap(), heading, gap(), with_finch(context, big_answer(context), lines),
                       paragraph({remark}, is_opening ? 1 : 2), entry(context)});
    }

    /// What is being typed, or else the last try and its answer.
    View big_answer(const Context& context) const {
        if (!field_.empty() || steps_.empty())
            return banner(context, {field_.text() + '?', style::strong});
        const Tried& last = steps_.back();
        return column({banner(context, {std::to_string(last.guess), style::strong}), gap(),
                       banner(context, {name(last.answer), style::warm})});
    }

    View entry(const Context& context) {
        const View field =
            context.borders
                ? boxed(row({space(2), field_.view(12), space(2)}), style::accent,
                        words::try_question)
                : row({text(words::try_question, style::accent), text(" "), field_.view(12)});
        return row({button(context, "−", false, [this] { adjust(-1); }), space(), field, space(),
                    button(context, "+", false, [this] { adjust(1); }), space(),
                    button(context, "Try", false, [this] { submit(); })});
    }

    View review(const Context& context) {
        const std::vector<int> halves = halving(game().whole_range(), solved_->secret);
        const int spare = solved_->tries() - static_cast<int>(halves.size());
        const std::string verdict = spare == 0 ? "the same as you"
                                               : fmt::format("{} {} than you", std::abs(spare),
                                                             spare > 0 ? "fewer" : "more");
        const std::string halved = fmt::format(
            "Halving would have taken {}, {}:", counted(std::ssize(halves), "try", "tries"),
            verdict);
        const View got_it = banner(context, {"GOT IT!", style::good});
        const View big_part = column(
            {got_it, gap(), banner(context, {std::to_string(solved_->secret), style::strong})});
        const View question = game().question() == Question::again
                                  ? text(words::again_question + std::string("  "), style::strong)
                                  : View();
        return column(
            {context.zoom == 0 ? got_it : View(),
             paragraph({{in_one_line(words::result(*solved_, settings_.rules)), style::strong}}),
             with_finch(context, big_part, step_lines(game().whole_range(), steps_)),
             paragraph({{halved}}),
             label(fmt::format("{}", fmt::join(halves, " → ")), style::accent),
             row({question, buttons_.buttons(context)})});
    }

    Settings settings_;
    GuessInPlay guess_;
    TextField field_{11};
    Menu buttons_;
    Span message_;
    std::vector<Tried> steps_;
    std::optional<Round> solved_;  ///< Stays on screen until the player moves on.
};

}  // namespace

void open_guess(ScreenStack& screens, const Settings& settings) {
    screens.open<GuessScreen>(settings);
}

void choose_guess(ScreenStack& screens, const Settings& settings) {
    const auto under = [&](Rules rules) {
        Settings chosen = settings;
        chosen.rules = rules;
        if (check_secrets(chosen.secrets, chosen.highest_possible())) chosen.secrets.clear();
        return [&screens, chosen] { open_guess(screens, chosen); };
    };
    const std::vector<MenuItem> items{
        {"Match", under(Rules::match), '1', "3 to 5 games, and you set the range"},
        {"Classic", under(Rules::classic), '2', "Play until you want to stop"}};
    screens.open<ChoiceDialog>("Guess", "Which rules?", items, static_cast<int>(settings.rules));
}

}  // namespace arcade::guess
