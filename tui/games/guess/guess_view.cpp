#include "tui/games/guess/guess_view.hpp"

#include <fmt/format.h>

#include "logic/base/text.hpp"
#include "tui/curses/widgets/big.hpp"
#include "tui/curses/widgets/bird.hpp"
#include "tui/games/guess/number_line.hpp"
#include "tui/games/guess/words.hpp"

namespace arcade::guess {

using namespace curses;

namespace {

/// The most digits that are drawn in big letters. More would crowd out the rest of the screen.
constexpr std::size_t max_banner_digits = 4;
/// The largest number that has at most `max_banner_digits` digits.
constexpr int largest_banner_number = 9999;

/// The parts of the screen that differ between a game in progress and a solved game. Both use the
/// same layout, so that nothing moves when the player finds the secret.
struct GameParts {
    View headline;  ///< The latest answer or the result, shown beside the Finch.
    View scale;     ///< The number line or the axis, shown above the tries.
    std::vector<int> binary_search_tries;  ///< The guesses for the "Middle" column, if any.
    std::string footnote;                  ///< The text under the tries.
    View controls;                         ///< The text field and buttons at the bottom.
};

/// Returns `spans` as a paragraph at the left edge of the available room.
View left_paragraph(const Spans& spans, int min_rows = 0) {
    return left(paragraph(spans, min_rows, Align::left));
}

/// Returns `view` with the Finch on its right.
View beside_finch(const Context& context, const GuessScene& scene, const View& view) {
    if (!context.has_art) return top(view);
    const View finch = bird(context, {.is_listening = !scene.field.empty()});
    return row({preferred_width(unlimited, top(view)), space(2), top(finch)});
}

/// Returns `controls` in an area whose height is the same in every state of the screen.
View control_row(const Context& context, const View& controls) {
    return fixed_height(context.has_borders ? context.size({3, 3, 5}) : 1, controls);
}

/// Arranges `parts` around the chart of the player's tries.
View lay_out_game(const Context& context, const GuessScene& scene, const GameParts& parts) {
    const Range whole = scene.game.whole_range();
    const int headline_height = context.has_art ? context.size({6, 12, 18}) : 3;
    const View chart = column({parts.scale, try_rows(context, whole, scene.tries)});
    return page(context,
                {fixed_height(headline_height, beside_finch(context, scene, parts.headline)),
                 gap(std::max(context.zoom, 1)),
                 row({chart, binary_search_column(context, whole, parts.binary_search_tries)}),
                 left_paragraph({{parts.footnote}}, 1), gap(context.zoom),
                 control_row(context, parts.controls)});
}

/// Returns the reply to the latest answer or, if there is none, the words that start a game.
View remark_view(const GuessScene& scene) {
    if (!scene.message.text.empty()) return left_paragraph({scene.message});
    const bool is_match = scene.game.settings().rules == Rules::match;
    return left_paragraph(
        {{is_match ? "Good luck! " : "", style::strong}, {words::thinking, style::strong}});
}

/// Returns a banner that shows the number being typed. If the player is not typing, the banner
/// shows the answer to the latest try.
View answer_banner(const Context& context, const GuessScene& scene) {
    const std::string typed = scene.field.text();
    if (!typed.empty() || scene.tries.empty()) {
        const std::string digits = typed.size() > max_banner_digits ? "" : typed;
        return banner(context, {digits + '?', style::strong});
    }
    const bool has_long_numbers = scene.game.whole_range().high > largest_banner_number;
    const Tried& last = scene.tries.back();
    View answer_word = banner(context, {name(last.answer), style_of(last.answer)});
    if (has_long_numbers || context.zoom > 0) return answer_word;
    return row(
        {banner(context, {std::to_string(last.guess), style::strong}), space(4), answer_word});
}

/// Returns the controls for entering a guess: the text field and its three buttons.
View guess_controls(const Context& context, const GuessScene& scene, const GuessActions& actions) {
    const auto step_button = [&](const char* sign, int change) {
        return button(context, sign, Highlight::off,
                      [adjust = actions.adjust_number, change] { adjust(change); });
    };
    const View field = row(
        {text(words::try_question, style::accent), text(" "), scene.field.view(max_answer_length)});
    return row({step_button("−", -1), space(), panel(context, padded(field, 1), style::accent),
                space(), step_button("+", 1), space(),
                default_button(context, "Try", actions.submit)});
}

/// Returns the screen before the very first try, which has the instructions above the number line.
View opening_view(const Context& context, const GuessScene& scene, const GameParts& parts) {
    const View instructions =
        left_paragraph({{words::instructions(scene.game.whole_range().high), style::dim}});
    // In a large window the typed number is drawn big, so that a whole room can read it.
    const View typed = context.zoom > 0 ? left(answer_banner(context, scene)) : View();
    const View introduction =
        column({typed, gap(context.zoom), remark_view(scene), gap(), instructions});
    // This screen is as high as the game's, so that the controls stay where they are.
    const int height = lay_out_game(context, scene, parts).size_range(unlimited).most.height;
    return preferred_height(
        height,
        page(context, {preferred_height(context.size({9, 16, 24}),
                                        beside_finch(context, scene, introduction)),
                       gap(2), parts.scale, gap(unlimited), control_row(context, parts.controls)}));
}

/// Returns the sentences that report the solved game.
Spans result_sentences(const SingleGame& solved, Rules rules) {
    if (rules == Rules::classic)
        return {{words::result(solved, rules, words::SolvedSentence::corrected)}};
    return {{words::got_it_right(solved, words::SolvedSentence::corrected) + '\n'},
            {words::off_by(solved), style::dim}};
}

/// Returns the question of whether to play again, followed by any answer that has been typed.
View play_again_question(const GuessScene& scene) {
    constexpr int answer_width = 5;
    const View answer = scene.field.empty() ? View() : scene.field.view(answer_width);
    return row(
        {text(words::again_question, style::strong), text(" "), min_width(answer_width, answer)});
}

}  // namespace

View question_view(const Context& context, const GuessScene& scene) {
    const bool was_refused = !scene.message.text.empty();
    std::string question = words::games_question(was_refused);
    if (scene.game.question() == Question::range)
        question = was_refused ? words::please_respond : words::range_question(scene.game, "\n");
    const bool is_typing = !scene.field.empty();
    const View typed =
        is_typing
            ? row({text("Your answer: ", style::dim), scene.field.view(max_answer_length + 1)})
            : text("");
    return column(
        {speaking_bird(context, words::greeting,
                       {.is_listening = is_typing, .speech_width = 40, .speech_lines = 1}),
         context.has_art ? gap() : text(words::greeting), paragraph({scene.message}, 1),
         paragraph({{question, style::strong}}, 2), scene.buttons.buttons(context), typed});
}

View guessing_view(const Context& context, const GuessScene& scene, const GuessActions& actions) {
    const Game& game = scene.game;
    const GameParts parts{
        .headline = flush_left(
            {answer_banner(context, scene), gap(context.has_art ? 1 : 0), remark_view(scene)}),
        .scale = number_line(context, game.whole_range(), game.possible(), actions.set_number),
        .controls = guess_controls(context, scene, actions)};
    if (scene.tries.empty() && game.game_number() == 1) return opening_view(context, scene, parts);
    return lay_out_game(context, scene, parts);
}

View solved_view(const Context& context, const GuessScene& scene, const SingleGame& solved) {
    const Range whole = scene.game.whole_range();
    const std::vector<int> binary_search_tries = binary_search_guesses(whole, solved.secret);
    const std::string comparison =
        fmt::format("Always guessing the middle would take {}. You took {}.",
                    counted(binary_search_tries.size(), "try", "tries"), solved.tries());

    const View secret = solved.secret > largest_banner_number
                            ? View()
                            : banner(context, {std::to_string(solved.secret), style::good});
    Spans result = result_sentences(solved, scene.game.settings().rules);
    if (context.has_art) result.insert(result.begin(), {"Got it!\n", style::good});
    // Beside the Finch the sentences wrap early, so that no word is left alone on a line.
    constexpr int width_beside_finch = 36;
    const int result_width = context.has_art ? width_beside_finch : unlimited;
    const int spacing = context.has_art ? context.size(large_space) : 0;
    const View headline = preferred_height(
        0, row({top(secret), space(spacing),
                top(left(preferred_width(result_width, left_paragraph(result))))}));

    const View question =
        scene.game.question() == Question::again ? play_again_question(scene) : View();
    return lay_out_game(context, scene,
                        {.headline = headline,
                         .scale = number_axis(context, whole),
                         .binary_search_tries = binary_search_tries,
                         .footnote = comparison,
                         .controls = row({question, scene.buttons.buttons(context)})});
}

}  // namespace arcade::guess
