#include "tui/games/guess/guess.hpp"

#include <span>

#include "tui/games/guess/headless.hpp"
#include "tui/games/guess/screens.hpp"
#include "tui/games/guess/words.hpp"

namespace arcade::guess {
namespace {

std::vector<int> read_secrets(std::string_view text) {
    std::vector<int> secrets;
    for (const std::string_view word : split(text, ", ")) {
        secrets.push_back(cli::read_number(word, 1, largest_max));
    }
    return secrets;
}

cli::Words<int> as_words(std::span<const int> numbers) {
    cli::Words<int> words;
    for (const int number : numbers) words.emplace_back(std::to_string(number), number);
    return words;
}

std::vector<cli::Flag> flags(Settings& settings) {
    return {
        cli::choice<Rules>("rules", "A match of 3 to 5 games, or play until you stop",
                           {{"match", Rules::match}, {"classic", Rules::classic}}, settings.rules),
        cli::choice("games", "How many games a match has, so it does not ask",
                    as_words(match_lengths), settings.games),
        cli::choice("range", "Its highest number, likewise", as_words(match_ranges),
                    settings.range),
        cli::flag("max", "N", "The highest number under classic rules (100)",
                  cli::number_from(1, largest_max), settings.max),
        cli::flag("secrets", "A,B,...", "Fix the first secrets, for teaching", read_secrets,
                  settings.secrets)};
}

void check(const Settings& settings, const cli::Sources& sources) {
    const bool is_match = settings.rules == Rules::match;
    if (is_match && sources.typed("max")) {
        sources.refuse("max", "a match asks for its range; add --rules classic");
    }
    for (const char* flag : {"games", "range"}) {
        if (!is_match && sources.typed(flag))
            sources.refuse(flag, "this is for a match; add --rules match");
    }
    if (const auto outside = check_secrets(settings.secrets, settings.highest_possible())) {
        sources.refuse("secrets", words::explain(*outside));
    }
}

}  // namespace

ArcadeGame arcade_game() {
    const auto settings = std::make_shared<Settings>();
    const cli::Command command{
        .name = "guess",
        .help = "Find the secret number",
        .examples = {"finch-arcade guess --games 3 --range 100 --seed 7    # one match for a class",
                     "finch-arcade guess --rules classic --max 1000",
                     R"(printf '50\n75\nno\n' | finch-arcade guess --rules classic --secrets 75)"},
        .flags = flags(*settings),
        .check = [=](const cli::Sources& sources) { check(*settings, sources); },
        .run_headless = [=](headless::Console& console) { play_headless(console, *settings); },
        .open_screen = [=](curses::ScreenStack& screens) { open_guess(screens, *settings); }};
    return {
        .title = "Guess",
        .tagline = command.help,
        .key = 'g',
        .commands = {command},
        .scoring = {.game = "guess",
                    .title = "Guess",
                    .noun = "game",
                    .counts = {{"tries", "try"}},
                    .best = "fewest tries",
                    .average = {{"average_off", "off by"}}},
        .open_from_menu = [=](curses::ScreenStack& screens) { choose_guess(screens, *settings); }};
}

}  // namespace arcade::guess
