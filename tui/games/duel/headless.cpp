#include "tui/games/duel/headless.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "logic/base/match.hpp"
#include "logic/base/text.hpp"
#include "tui/games/duel/words.hpp"

namespace arcade::duel {
namespace {

using headless::Console;
using headless::Json;

/// Returns the name of the player's result in a JSON event.
const char* json_result_name(Result result) {
    switch (result) {
        case Result::win: return "win";
        case Result::loss: return "loss";
        case Result::tie: break;
    }
    return "tie";
}

/// Returns a choice for a JSON event. A fighter is an array of points, and any other is a name.
Json choice_as_json(const Choice& choice) {
    if (const auto* fighter = std::get_if<Fighter>(&choice)) return fighter->points;
    return name(choice);
}

/// Returns the short names of one side's cards, such as "QC", in the order in which they were
/// dealt.
std::vector<std::string> card_names_in_hand(const Rules& rules, Side side) {
    std::vector<std::string> cards;
    for (const Choice& card : rules.options(side)) cards.push_back(name(card));
    return cards;
}

/// Returns one side's hand in words, from the lowest card to the highest. Each of the player's
/// cards is followed by the number to type for it. That number is the card's position as dealt, not
/// as sorted, so that it means the same card in text as in JSON.
std::string hand_in_words(const Rules& rules, Side side) {
    const Choices& dealt = rules.options(side);
    std::vector<std::string> cards;
    for (const Choice& card : sorted_by_rank(dealt)) {
        std::string description = words::full_name(card);
        if (side == Side::you) {
            const auto position = std::ranges::find(dealt, card) - dealt.begin();
            description += fmt::format(" ({})", position + 1);
        }
        cards.push_back(std::move(description));
    }
    return join(cards, ", ");
}

/// Prints the player's hand, and the opponent's if it plays with its hand open. Prints nothing if
/// the rule set has no hands.
void print_hands(Console& console, const DuelInPlay& duel) {
    const Rules& rules = duel.game().rules();
    if (!rules.deals_hands()) return;
    if (!console.json()) {
        if (duel.shows_opponents_hand())
            console.say(duel.opponent_name() + "'s hand: " + hand_in_words(rules, Side::finch));
        return console.say("Your hand: " + hand_in_words(rules, Side::you));
    }
    Json event{{"event", "hand"}, {"cards", card_names_in_hand(rules, Side::you)}};
    if (duel.shows_opponents_hand()) event["finch_cards"] = card_names_in_hand(rules, Side::finch);
    console.emit(event);
}

/// Returns true if the text should include extras, such as the opponent's boasts. With
/// --no-narrate, a duel with no set length leaves them out, and prints just one line for each
/// round.
bool is_talkative(const Console& console, const DuelInPlay& duel) {
    return console.is_narrating() || duel.settings().wins_needed();
}

void print_round_as_text(Console& console, const DuelInPlay& duel, const Round& round) {
    console.say(fmt::format("You: {}. {}: {}. {}", words::full_name(round.you),
                            duel.opponent_name(), words::full_name(round.finch),
                            words::verdict(round.result, duel.opponent_in_sentence())));
    if (!duel.boast().empty() && is_talkative(console, duel)) console.say('"' + duel.boast() + '"');
    if (duel.settings().wins_needed()) {
        const Score& score = duel.game().score();
        console.say(fmt::format("Score: you {}, {} {}.", score.wins, duel.opponent_in_sentence(),
                                score.losses));
    }
}

void print_round_as_json(Console& console, const DuelInPlay& duel, const Round& round) {
    Json event{{"event", "round"},
               {"you", choice_as_json(round.you)},
               {"finch", choice_as_json(round.finch)},
               {"result", json_result_name(round.result)}};
    if (!duel.boast().empty()) event["says"] = duel.boast();
    if (duel.game().is_match_point()) event["match_point"] = true;
    console.emit(event);
}

/// Plays one round with the player's choice, which must be legal, and prints the result. If the
/// match is then won or at match point, the robot marks that too.
void play_round(Console& console, DuelInPlay& duel, const Choice& choice) {
    const Game& game = duel.game();
    const Round round = duel.play(choice).value();
    // Build only the form that will be printed, because a script may play a million rounds.
    if (console.json()) {
        print_round_as_json(console, duel, round);
    } else {
        print_round_as_text(console, duel, round);
    }
    if (!game.winner() && !game.is_match_point()) return;
    console.wait_for_routine();
    if (game.winner()) {
        console.session().finch().perform(robot::GameEvent::finale, colour(round.finch));
        return console.wait_for_routine();
    }
    console.say(words::match_point(game.score(), duel.opponent_in_sentence()));
    duel.announce_match_point();
}

/// Introduces the duel, and plays rounds until the match is won, the player quits or input ends.
void play_rounds(Console& console, DuelInPlay& duel) {
    const RuleSet& rules = *duel.settings().rules;
    console.say(fmt::format("{} against {}. Type quit to stop.\n{}\n", rules.title,
                            duel.opponent_in_sentence(), rules.summary));
    const Console::Question question{
        .kind = "choice",
        .prompt = rules.prompt + ' ',
        .help = rules.summary + '\n' + rules.input_help,
        .seed = duel.seed(),
        .add_fields = [&](Json& event) { event["rules"] = rules.name; },
        .before_prompt = [&] { print_hands(console, duel); }};
    console.narrate_by_default();
    console.set_narrated_name(duel.opponent_in_sentence());
    if (const auto rival_number = duel.settings().rival_number) {
        const Rival& opponent = rival(*rival_number);
        console.say(fmt::format("Level {} is {}, {}. \"{}\"", *rival_number, opponent.name,
                                opponent.personality, opponent.greeting));
    }
    if (const auto wins = duel.settings().wins_needed())
        console.say("The first to win " + counted(*wins, "round") + " wins the match.");
    while (!duel.game().winner()) {
        const auto answer = console.ask(question);
        if (!answer) return;
        const Choices& legal_choices = duel.game().rules().options(Side::you);
        match(
            rules.parse_choice(*answer, legal_choices),
            [&](const std::string& error_message) { console.refuse(error_message); },
            [&](const Choice& choice) { play_round(console, duel, choice); });
    }
}

/// Prints the totals, and whichever of the habit, the predictions, the winner and the clue apply.
void print_duel_summary(Console& console, const DuelInPlay& duel) {
    const Game& game = duel.game();
    const Score& score = game.score();
    Json summary{
        {"event", "summary"}, {"wins", score.wins}, {"losses", score.losses}, {"ties", score.ties}};
    if (const auto habit = game.habit())
        summary["habit"] = words::describe(*habit, duel.opponent_in_sentence());
    std::string text = '\n' + words::statistics(game, duel.opponent_in_sentence());
    if (const auto prediction_stats = game.prediction_stats()) {
        summary["guessed"] = prediction_stats->right;
        if (prediction_stats->rounds > 0 && is_talkative(console, duel))
            text += '\n' + words::describe(*prediction_stats);
    }
    if (duel.settings().wins_needed())
        summary["winner"] = game.winner() ? Json(name(*game.winner())) : Json();
    if (game.winner()) text += '\n' + words::match_verdict(game, duel.opponent_in_sentence());
    if (const std::string lesson = duel.rival_explanation(); !lesson.empty()) {
        summary["lesson"] = lesson;
        text += '\n' + lesson;
    }
    console.report(text, summary);
}

}  // namespace

void play_headless(Console& console, const Settings& settings) {
    DuelInPlay duel(console.session(), settings);
    headless::run_then_report([&] { play_rounds(console, duel); },
                              [&] { print_duel_summary(console, duel); });
}

}  // namespace arcade::duel
