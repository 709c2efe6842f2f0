#include "tui/games/guess/guess.hpp"

#include <span>

#include "tui/games/guess/guess_attempt.hpp"
#include "tui/games/guess/headless.hpp"
#include "tui/games/guess/screens.hpp"
#include "tui/games/guess/words.hpp"

namespace arcade::guess {
namespace {

std::vector<int> read_secrets(std::string_view text) {
    std::vector<int> secrets;
    if (cli::means_unset(text)) return secrets;
    for (const std::string_view word : split(text, ", ")) {
        secrets.push_back(cli::read_number(word, 1, largest_max));
    }
    return secrets;
}

/// A flag that takes one of a few numbers.
cli::Flag number_flag(const char* name, const char* help, std::span<const int> numbers,
                      cli::Setting<std::optional<int>>& setting) {
    cli::Keywords<int> words;
    for (const int number : numbers) words.emplace_back(std::to_string(number), number);
    return cli::flag(name, join(cli::spellings(words), "|"), help,
                     cli::or_unset(cli::one_of(words)), setting);
}

struct Flags {
    cli::Setting<Rules> rules{Settings().rules};
    cli::Setting<std::optional<int>> games;
    cli::Setting<std::optional<int>> range;
    cli::Setting<int> max{Settings().max};
    cli::Setting<std::vector<int>> secrets;
};

std::vector<cli::Flag> list_flags(Flags& flags) {
    return {cli::choice<Rules>("rules", "A match of 3 to 5 games, or play until you stop",
                               {{"match", Rules::match}, {"classic", Rules::classic}}, flags.rules),
            number_flag("games", "How many games the match has (default: ask)", match_lengths,
                        flags.games),
            number_flag("range", "The highest number in the match (default: ask)", match_ranges,
                        flags.range),
            cli::flag("max", "N", "The highest number under classic rules (default: 100)",
                      cli::number_from(1, largest_max), flags.max),
            cli::flag("secrets", "A,B,...", "Fix the first secrets, for teaching", read_secrets,
                      flags.secrets)};
}

/// `max` is for classic rules, and `games` and `range` are for a match. From a stronger source,
/// they bring their rules with them, in place of a config's.
Rules settle_rules(const Flags& flags) {
    const cli::Source for_classic = flags.max.source;
    const cli::Source for_match =
        stronger(cli::source_if_set(flags.games), cli::source_if_set(flags.range));
    Rules rules = flags.rules.value;
    if (!flags.rules.source.is_built_in()) {
        if (for_classic.overrides(stronger(flags.rules.source, for_match))) rules = Rules::classic;
        if (for_match.overrides(stronger(flags.rules.source, for_classic))) rules = Rules::match;
    }
    if (rules == Rules::match && for_classic.is_typed())
        for_classic.refuse("this needs --rules classic. For a match, use --range");
    if (rules == Rules::classic && for_match.is_typed())
        for_match.refuse("this is for a match; add --rules match");
    return rules;
}

Settings settle(const Flags& flags) {
    Settings settings{.rules = settle_rules(flags),
                      .max = flags.max.value,
                      .secrets = flags.secrets.value,
                      .games = flags.games.value,
                      .range = flags.range.value};
    const auto find_outside = [&] {
        return find_secret_out_of_range(settings.secrets, settings.highest_possible());
    };
    if (!find_outside()) return settings;

    // The secrets and their limit disagree, so the weaker gives way.
    const cli::Source& limit =
        settings.rules == Rules::match ? flags.range.source : flags.max.source;
    if (limit.overrides(flags.secrets.source)) {
        settings.secrets.clear();
    } else if (flags.secrets.source.overrides(limit)) {
        settings.range.reset();
        settings.max = Settings().max;
    }
    if (const auto outside = find_outside()) flags.secrets.source.refuse(words::explain(*outside));
    return settings;
}

class ArcadeGuess : public ArcadeGame {
public:
    GameListing listing() const override {
        return {.title = "Guess",
                .tagline = "Find the secret number",
                .invitation = "I'll think of a number. How fast can you find it?",
                .key = 'g'};
    }

    std::vector<ArcadeCommand> commands() override {
        const cli::Command usage{
            .name = "guess",
            .help = "Find the secret number",
            .examples =
                {"finch-arcade guess --games 3 --range 100 --seed 7    # one match for a class",
                 "finch-arcade guess --rules classic --max 1000",
                 R"(printf '50\n75\nno\n' | finch-arcade guess --rules classic --secrets 75)"},
            .flags = list_flags(flags_)};
        const auto play = [this](headless::Console& console) {
            play_headless(console, settle(flags_));
        };
        const auto open = [this](curses::ScreenStack& screens) {
            open_guess(screens, settle(flags_));
        };
        return {{.usage = usage, .run_headless = play, .open_screen = open}};
    }

    void check_flags() const override { settle(flags_); }
    Scoring scoring() const override { return guess::scoring(); }

    void open_from_menu(curses::ScreenStack& screens) const override {
        Session& session = screens.session();
        // A seed in the game's own section of a config sets a contest, so the menu starts with it.
        if (session.options().seeds_by_game.contains("guess")) session.seeds("guess").rewind();
        Settings settings = settle(flags_);
        const auto latest = rules_last_played(session.ledger());
        const bool is_set = !flags_.rules.source.is_built_in() || settings.games || settings.range;
        if (latest && !is_set) settings.rules = *latest;
        open_guess_chooser(screens, settings);
    }

    std::unique_ptr<curses::ScoresPage> scores_page(curses::ScreenStack& screens) const override {
        return make_scores_page(screens);
    }

private:
    Flags flags_;
};

}  // namespace

std::unique_ptr<ArcadeGame> make_arcade_game() {
    return std::make_unique<ArcadeGuess>();
}

}  // namespace arcade::guess
