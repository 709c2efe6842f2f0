// The guessing game on screen.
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
    std::string subtitle() const override {
        if (!is_match()) return "Classic";
        if (!guessing() && !solved_) return "Match";
        return fmt::format("Game {} of {}", solved_ ? solved_->number : game().number(),
                           game().length());
    }
    std::string help() const override { return how_to_play; }
    Shortcuts shortcuts() override {
        const Shortcut try_it{key::enter, "try", [this] { submit(); }};
        Shortcuts all = guessing() ? Shortcuts{note("0-9", "type"), note("↑↓", "adjust"), try_it}
                                   : buttons_.shortcuts("←→");
        if (is_typing())
            return {{key::enter, "answer", [this] { answer_again(); }},
                    {key::escape, "cancel", [this] { field_.set(""); }}};
        if (game().summary().games() > 0) all.push_back({'q', "stop", [this] { stop(); }});
        return all;
    }

    bool is_typing() const override { return solved_ && !field_.empty(); }
    bool at_risk() const override {
        const bool mid_match =
            is_match() && game().question() == Question::guess && game().number() > 1;
        return mid_match || (!solved_ && !steps_.empty());
    }
    std::string leave() override { return words::statistics(game().summary(), settings_.rules); }

    View view(const Context& context) override {
        if (solved_) return review(context);
        return guessing() ? guessing_view(context) : question_view(context);
    }

    bool press(Key pressed) override {
        if (solved_) return press_when_solved(pressed);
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

    /// The assignment has "yes" or "no" typed out, so a y or an n begins a word,
    /// and waits for Enter.
    bool press_when_solved(Key pressed) {
        const bool begins_answer =
            game().question() == Question::again &&
            std::u32string_view(U"yYnN").find(pressed) != std::u32string_view::npos;
        if (!is_typing() && !begins_answer) return buttons_.press(pressed);
        if (is_pick(pressed) || !field_.press(pressed)) return false;
        buttons_.select(lower(field_.text()).starts_with('n') ? 1 : 0);
        return true;
    }

    void answer_again() {
        const std::string answer = lower(field_.text());
        if (answer.starts_with('y')) return next_game();
        if (answer.starts_with('n')) return show_results();
        screens().notify(words::refusal(game(), answer));
    }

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
                    style_of(tried.answer)};
        if (tried.ruled_out()) {
            message_ = {fmt::format("{} was already ruled out: it is from {} to {}.", tried.guess,
                                    tried.before.low, tried.before.high),
                        style::bad};
        }
    }

    void next_game() {
        solved_.reset();
        steps_.clear();
        field_.set("");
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
                items = {{"Yes", [this] { next_game(); }}, {"No", [this] { show_results(); }}};
        }
        buttons_ = Menu(items);
    }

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
             context.art ? gap() : text(words::greeting), paragraph({message_}, 1),
             paragraph({{question, style::strong}}, 2), buttons_.buttons(context), typed});
    }

    /// The layout from the first try to the end of a game, so that nothing in it moves.
    struct Parts {
        View news;  ///< Beside the Finch.
        Range possible;
        std::function<void(int)> on_click;
        View tries;
        std::vector<int> halves;
        Span footnote;
        View controls;
    };

    View lay_out(const Context& context, const Parts& parts) const {
        const Range whole = game().whole_range();
        const View finch = bird(context, {.is_listening = !field_.empty()});
        const View news = keep_rows(context.art ? context.size({6, 12, 18}) : 3,
                                    row({max_width(unlimited, top(parts.news)), space(2), finch}));
        const View lines =
            column({number_line(context, whole, parts.possible, parts.on_click), parts.tries});
        return page(context,
                    {news, gap(std::max(context.zoom, 1)),
                     row({lines, halving_column(context, whole, parts.halves)}),
                     left(label(parts.footnote.text, parts.footnote.style)), gap(context.zoom),
                     keep_rows(context.borders ? context.size({3, 3, 5}) : 1, parts.controls)});
    }

    View guessing_view(const Context& context) {
        const Range whole = game().whole_range();
        Spans remark{message_};
        if (message_.text.empty()) {
            const std::string luck =
                is_match() ? in_one_line(words::good_luck(game().number())) + ' ' : "";
            remark = {{luck, style::strong}, {words::thinking}};
        }
        const bool is_opening = steps_.empty() && game().number() == 1;
        const View instructions = max_size(
            {unlimited, rows_for_steps(context)},
            max_width(64, paragraph({{in_one_line(words::instructions(whole.high)), style::dim}})));
        return lay_out(context,
                       {.news = flush_left({big_answer(context), gap(context.art ? 1 : 0),
                                            left(paragraph(remark, 0, Align::left))}),
                        .possible = game().possible(),
                        .on_click = [this](int number) { field_.set(std::to_string(number)); },
                        .tries = is_opening ? instructions : step_lines(context, whole, steps_),
                        .controls = entry(context)});
    }

    /// What is being typed, or else the last try and its answer.
    View big_answer(const Context& context) const {
        const bool is_long =
            game().whole_range().high > 9999;  // Its digits would crowd out the rest.
        if (!field_.empty() || steps_.empty())
            return banner(context,
                          {(field_.text().size() > 4 ? "" : field_.text()) + '?', style::strong});
        const Tried& last = steps_.back();
        View word = banner(context, {name(last.answer), style_of(last.answer)});
        if (is_long || context.zoom > 0) return word;
        return row({banner(context, {std::to_string(last.guess), style::strong}), space(4), word});
    }

    View entry(const Context& context) {
        const View field =
            row({text(words::try_question, style::accent), text(" "), field_.view(11)});
        return row({button(context, "−", false, [this] { adjust(-1); }), space(),
                    panel(context, padded(field, 1), style::accent), space(),
                    button(context, "+", false, [this] { adjust(1); }), space(),
                    button(context, "Try", false, [this] { submit(); })});
    }

    View review(const Context& context) {
        const std::vector<int> halves = halving(game().whole_range(), solved_->secret);
        const int spare = solved_->tries() - static_cast<int>(halves.size());
        const std::string verdict = spare == 0 ? "the same as you"
                                               : fmt::format("{} {} than you", std::abs(spare),
                                                             spare > 0 ? "fewer" : "more");
        const View secret = solved_->secret > 9999
                                ? View()
                                : banner(context, {std::to_string(solved_->secret), style::good});
        const View result =
            paragraph({{context.art ? "Got it!\n" : "", style::good},
                       {in_one_line(words::result(*solved_, settings_.rules, true))}},
                      0, Align::left);
        const Span comparison{
            fmt::format("Halving would have taken {}, {}.", halves.size(), verdict)};
        View question;
        if (game().question() == Question::again)
            question = row({text(words::again_question, style::strong), text(" "),
                            min_width(5, is_typing() ? field_.view(5) : View())});
        return lay_out(context,
                       {.news = max_height(
                            0, row({top(secret), space(context.art ? context.size(large_space) : 0),
                                    top(left(result))})),
                        .possible = {solved_->secret, solved_->secret},
                        .tries = step_lines(context, game().whole_range(), steps_),
                        .halves = halves,
                        .footnote = comparison,
                        .controls = row({question, buttons_.buttons(context)})});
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

}  // namespace arcade::guess
