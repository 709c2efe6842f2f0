#include "tui/games/duel/duel.hpp"

#include "tui/games/duel/headless.hpp"
#include "tui/games/duel/screens.hpp"

namespace arcade::duel {
namespace {

std::vector<cli::Flag> flags(Settings& settings) {
    cli::Words<const RuleSet*> rules;
    for (const RuleSet* rule_set : rule_sets()) rules.emplace_back(rule_set->name, rule_set);
    return {cli::choice("rules", "What to duel with", rules, settings.rules),
            cli::choice<Strategy>("opponent", "A learning Finch predicts you",
                                  {{"random", Strategy::random}, {"learning", Strategy::learning}},
                                  settings.strategy),
            cli::flag("first-to", "N", "End when one side has this many wins, up to 999",
                      cli::number_from(1, 999), settings.first_to),
            cli::flag("level", "1..5", "A Finch of the ladder, first to 7 unless told",
                      cli::number_from(1, ladder_levels), settings.level)};
}

void check(Settings& settings, const cli::Sources& sources) {
    if (!settings.level || !sources.typed("opponent")) return;
    if (sources.typed("level"))
        sources.refuse("opponent", "each --level has an opponent of its own");
    settings.level.reset();  // What is typed beats the config.
}

}  // namespace

ArcadeGame arcade_game() {
    const auto settings = std::make_shared<Settings>();
    const cli::Command command{
        .name = "duel",
        .help = "Play against the Finch",
        .examples = {"finch-arcade duel --opponent learning    # a Finch that reads your habits",
                     "finch-arcade duel --rules cards --level 1    # the foot of the ladder",
                     R"(printf 'r\nfinch tilt\np\n' | finch-arcade duel --narrate)",
                     R"(printf '5 4 3\n' | finch-arcade duel --rules fighters --json --seed 7)"},
        .flags = flags(*settings),
        .check = [=](const cli::Sources& sources) { check(*settings, sources); },
        .run_headless = [=](headless::Console& console) { play_headless(console, *settings); },
        .open_screen = [=](curses::ScreenStack& screens) { open_duel(screens, *settings); }};
    return {.title = "Duel",
            .tagline = "Take on the Finch",
            .key = 'd',
            .commands = {command},
            .scoring = {.game = "duel",
                        .title = "Duel",
                        .noun = "duel",
                        .counts = {{"wins", "win"}, {"losses", "loss"}, {"ties", "tie"}},
                        .best = "most wins in a row",
                        .higher_is_better = true,
                        .make_progress = [] { return std::make_shared<LadderProgress>(); }},
            .open_from_menu = [=](curses::ScreenStack& screens) {
                choose_duel(screens, *settings, "", [] {});
            }};
}

}  // namespace arcade::duel
