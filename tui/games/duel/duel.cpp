#include "tui/games/duel/duel.hpp"

#include "tui/games/duel/headless.hpp"
#include "tui/games/duel/screens.hpp"

namespace arcade::duel {
namespace {

std::vector<cli::Flag> flags(Settings& settings) {
    cli::Words<const RuleSet*> rules;
    for (const RuleSet* rule_set : rule_sets()) rules.emplace_back(rule_set->name, rule_set);
    return {cli::choice("rules", "What to duel with", rules, settings.rules),
            cli::choice<Strategy>("opponent", "A learning Finch predicts you (rps only)",
                                  {{"random", Strategy::random}, {"learning", Strategy::learning}},
                                  settings.strategy)};
}

void check(Settings& settings, const cli::Sources& sources) {
    if (settings.strategy != Strategy::learning || settings.rules->learnable) return;
    if (sources.typed("opponent"))
        sources.refuse("opponent", "learning goes with --rules rps only");
    settings.strategy = Strategy::random;  // A default holds only where it can.
}

}  // namespace

ArcadeGame arcade_game() {
    const auto settings = std::make_shared<Settings>();
    const cli::Command command{
        .name = "duel",
        .help = "Play against the Finch",
        .examples = {"finch-arcade duel --opponent learning    # a Finch that reads your habits",
                     R"(printf 'r\nfinch tilt\np\n' | finch-arcade duel --narrate)",
                     R"(printf '5 4 3\n' | finch-arcade duel --rules fighters --json --seed 7)"},
        .flags = flags(*settings),
        .check = [=](const cli::Sources& sources) { check(*settings, sources); },
        .run_headless = [=](headless::Console& console) { play_headless(console, *settings); },
        .open_screen = [=](curses::ScreenStack& screens) { open_duel(screens, *settings); }};
    return {
        .title = "Duel",
        .tagline = "Take on the Finch",
        .key = 'd',
        .commands = {command},
        .scoring = {.game = "duel",
                    .title = "Duel",
                    .noun = "duel",
                    .counts = {{"wins", "win"}, {"losses", "loss"}, {"ties", "tie"}},
                    .best = "most wins in a row",
                    .higher_is_better = true},
        .open_from_menu = [=](curses::ScreenStack& screens) { choose_duel(screens, *settings); }};
}

}  // namespace arcade::duel
