#include "tui/games/duel/headless.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "logic/events.hpp"
#include "logic/text.hpp"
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

void show_hand(Console& console, const Rules& rules) {
    if (!rules.deals_hands()) return;
    std::vector<std::string> cards;
    for (const Choice& card : rules.options(Side::you)) cards.push_back(name(card));
    console.say("Your hand: " + join(cards, " "));
    if (console.json()) console.emit({{"event", "hand"}, {"cards", cards}});
}

/// Builds only the form that is wanted, as a script may play a million of these.
void show_round(Console& console, const Round& round) {
    if (!console.json()) {
        return console.say(fmt::format("You: {}. Finch: {}. {}", name(round.you), name(round.finch),
                                       words::verdict(round.result)));
    }
    console.emit({{"event", "round"},
                  {"you", as_json(round.you)},
                  {"finch", as_json(round.finch)},
                  {"result", json_name(round.result)}});
}

void play(Console& console, DuelSession& duel) {
    const RuleSet& rules = *duel.settings().rules;
    console.say(
        fmt::format("{} against the Finch. Type quit to stop.\n{}\n", rules.title, rules.in_brief));
    const Console::Question question{
        .kind = "choice",
        .prompt = rules.question + ' ',
        .help = rules.in_brief + '\n' + rules.how_to_type,
        .seed = duel.seed(),
        .add_fields = [&](Json& event) { event["rules"] = rules.name; },
        .remind = [&] { show_hand(console, duel.game().rules()); }};
    console.narrate_by_default();
    for (;;) {
        const auto answer = console.ask(question);
        if (!answer) return;
        match(
            rules.read(*answer, duel.game().rules().options(Side::you)),
            [&](const std::string& why_not) { console.refuse(why_not); },
            [&](const Choice& choice) { show_round(console, duel.play(choice).value()); });
    }
}

void conclude(Console& console, const Game& game) {
    const Score& score = game.score();
    Json summary{
        {"event", "summary"}, {"wins", score.wins}, {"losses", score.losses}, {"ties", score.ties}};
    if (const auto habit = game.habit()) summary["habit"] = words::describe(*habit);
    console.report('\n' + words::statistics(game), summary);
}

}  // namespace

void play_headless(Console& console, const Settings& settings) {
    DuelSession duel(console.session(), settings);
    headless::run_then_report([&] { play(console, duel); },
                              [&] { conclude(console, duel.game()); });
}

}  // namespace arcade::duel
