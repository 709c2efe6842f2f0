// The duel in lines of text.
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "logic/text.hpp"
#include "tui/headless/commands.hpp"
#include "tui/session/duel_table.hpp"
#include "tui/words/words.hpp"

namespace arcade::headless {
namespace {

Json as_json(const duel::Choice& choice) {
    if (const auto* fighter = std::get_if<duel::Fighter>(&choice)) return fighter->points;
    return name(choice);
}

void show_hand(Console& console, const duel::Rules& rules) {
    if (!rules.deals_hands()) return;
    std::vector<std::string> cards;
    for (const duel::Choice& card : rules.options(duel::Side::you)) cards.push_back(name(card));
    console.say("Your hand: " + join(cards, " "));
    if (console.json()) console.emit({{"event", "hand"}, {"cards", cards}});
}

/// Builds only the form that is wanted, as a script may play a million of these.
void show_round(Console& console, const duel::Round& round) {
    if (!console.json()) {
        return console.say(fmt::format("You: {}. Finch: {}. {}", name(round.you), name(round.finch),
                                       words::verdict(round.result)));
    }
    console.emit({{"event", "round"},
                  {"you", as_json(round.you)},
                  {"finch", as_json(round.finch)},
                  {"result", std::array{"win", "loss", "tie"}[static_cast<int>(round.result)]}});
}

void play(Console& console, DuelTable& table) {
    const duel::RuleSet& rules = *table.settings().rules;
    console.say(
        fmt::format("{} against the Finch. Type quit to stop.\n{}\n", rules.title, rules.in_brief));
    const std::string prompt = std::string(rules.question) + ' ';
    for (;;) {
        const auto answer =
            console.ask("choice", prompt, [&] { show_hand(console, table.game().rules()); });
        if (!answer) return;
        match(
            table.play(*answer), [&](const Refused& refused) { console.refuse(refused.reason); },
            [&](const duel::Round& round) { show_round(console, round); });
    }
}

void conclude(Console& console, const duel::Game& game) {
    const duel::Score& score = game.score();
    Json summary{
        {"event", "summary"}, {"wins", score.wins}, {"losses", score.losses}, {"ties", score.ties}};
    if (const auto habit = game.habit()) summary["habit"] = *habit;
    console.report('\n' + words::statistics(game), summary);
}

}  // namespace

void play_duel(Console& console) {
    DuelTable table(console.session(), console.session().options().duel);
    play_then([&] { play(console, table); }, [&] { conclude(console, table.game()); });
}

}  // namespace arcade::headless
