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

const char* json_name(Result result) {
    switch (result) {
        case Result::win: return "win";
        case Result::loss: return "loss";
        case Result::tie: break;
    }
    return "tie";
}

Json as_json(const Choice& choice) {
    if (const auto* fighter = std::get_if<Fighter>(&choice)) return fighter->points;
    return name(choice);
}

std::vector<std::string> hand_of(const Rules& rules, Side side) {
    std::vector<std::string> cards;
    for (const Choice& card : rules.options(side)) cards.push_back(name(card));
    return cards;
}

/// From low to high. Each of yours has the number that plays it, which is its place in the deal, so
/// that one answer means one card in text and in JSON.
std::string hand_in_words(const Rules& rules, Side side) {
    const Choices& dealt = rules.options(side);
    std::vector<std::string> cards;
    for (const Choice& card : low_to_high(dealt)) {
        cards.push_back(words::in_full(card));
        if (side == Side::you)
            cards.back() +=
                fmt::format(" ({})", std::ranges::find(dealt, card) - dealt.begin() + 1);
    }
    return join(cards, ", ");
}

void show_hands(Console& console, const DuelInPlay& duel) {
    const Rules& rules = duel.game().rules();
    if (!rules.deals_hands()) return;
    if (!console.json()) {
        if (duel.shows_its_hand())
            console.say(duel.opponent_name() + "'s hand: " + hand_in_words(rules, Side::finch));
        return console.say("Your hand: " + hand_in_words(rules, Side::you));
    }
    Json event{{"event", "hand"}, {"cards", hand_of(rules, Side::you)}};
    if (duel.shows_its_hand()) event["finch_cards"] = hand_of(rules, Side::finch);
    console.emit(event);
}

/// A plain duel in a pipe gets one line a round.
bool is_talkative(const Console& console, const DuelInPlay& duel) {
    return console.is_narrating() || duel.settings().finish_line();
}

/// Builds only the form that is wanted, as a script may play a million of these.
void show_round(Console& console, const DuelInPlay& duel, const Round& round) {
    if (!console.json()) {
        console.say(fmt::format("You: {}. {}: {}. {}", words::in_full(round.you),
                                duel.opponent_name(), words::in_full(round.finch),
                                words::verdict(round.result, duel.opponent())));
        if (!duel.boast().empty() && is_talkative(console, duel))
            console.say('"' + duel.boast() + '"');
        const Score& score = duel.game().score();
        if (duel.settings().finish_line())
            console.say(
                fmt::format("Score: you {}, {} {}.", score.wins, duel.opponent(), score.losses));
        return;
    }
    Json event{{"event", "round"},
               {"you", as_json(round.you)},
               {"finch", as_json(round.finch)},
               {"result", json_name(round.result)}};
    if (!duel.boast().empty()) event["says"] = duel.boast();
    if (duel.game().is_match_point()) event["match_point"] = true;
    console.emit(event);
}

void play_round(Console& console, DuelInPlay& duel, const Choice& choice) {
    const Game& game = duel.game();
    const Round round = duel.play(choice).value();
    show_round(console, duel, round);
    if (!game.winner() && !game.is_match_point()) return;
    console.wait_for_show();
    if (game.winner()) {
        console.session().finch().perform(robot::Act::finale, colour(round.finch));
        return console.wait_for_show();
    }
    console.say(words::match_point(game.score(), duel.opponent()));
    duel.mark_match_point();
}

void play(Console& console, DuelInPlay& duel) {
    const RuleSet& rules = *duel.settings().rules;
    console.say(fmt::format("{} against {}. Type quit to stop.\n{}\n", rules.title, duel.opponent(),
                            rules.in_brief));
    const Console::Question question{
        .kind = "choice",
        .prompt = rules.question + ' ',
        .help = rules.in_brief + '\n' + rules.how_to_type,
        .seed = duel.seed(),
        .add_fields = [&](Json& event) { event["rules"] = rules.name; },
        .remind = [&] { show_hands(console, duel); }};
    console.narrate_by_default();
    console.call_finch(duel.opponent());
    if (const auto level = duel.settings().level) {
        console.say(fmt::format("Level {} is {}, {}. \"{}\"", *level, rival(*level).name,
                                rival(*level).manner, rival(*level).greeting));
    }
    if (const auto wins = duel.settings().finish_line())
        console.say("The first to " + counted(*wins, "win") + " takes the match.");
    while (!duel.game().winner()) {
        const auto answer = console.ask(question);
        if (!answer) return;
        match(
            rules.read(*answer, duel.game().rules().options(Side::you)),
            [&](const std::string& why_not) { console.refuse(why_not); },
            [&](const Choice& choice) { play_round(console, duel, choice); });
    }
}

void conclude(Console& console, const DuelInPlay& duel) {
    const Game& game = duel.game();
    const Score& score = game.score();
    Json summary{
        {"event", "summary"}, {"wins", score.wins}, {"losses", score.losses}, {"ties", score.ties}};
    if (const auto habit = game.habit())
        summary["habit"] = words::describe(*habit, duel.opponent());
    std::string text = '\n' + words::statistics(game, duel.opponent());
    if (const auto prediction_stats = game.prediction_stats()) {
        summary["guessed"] = prediction_stats->right;
        if (prediction_stats->rounds > 0 && is_talkative(console, duel))
            text += '\n' + words::describe(*prediction_stats);
    }
    if (duel.settings().finish_line())
        summary["winner"] = game.winner() ? Json(name(*game.winner())) : Json();
    if (game.winner()) text += '\n' + words::match_verdict(game, duel.opponent());
    if (const std::string lesson = duel.lesson(); !lesson.empty()) {
        summary["lesson"] = lesson;
        text += '\n' + lesson;
    }
    console.report(text, summary);
}

}  // namespace

void play_headless(Console& console, const Settings& settings) {
    DuelInPlay duel(console.session(), settings);
    headless::run_then_report([&] { play(console, duel); }, [&] { conclude(console, duel); });
}

}  // namespace arcade::duel
