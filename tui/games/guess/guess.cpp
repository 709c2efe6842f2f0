#include "tui/games/guess/guess.hpp"

#include <span>

#include "tui/games/guess/guess_attempt.hpp"
#include "tui/games/guess/headless.hpp"
#include "tui/games/guess/screens.hpp"
#include "tui/games/guess/words.hpp"

namespace arcade::guess {
namespace {

/// Parses the value of --secrets, which is a list of numbers. Throws UsageError if one is invalid.
std::vector<int> read_secrets(std::string_view text) {
    std::vector<int> secrets;
    if (cli::means_unset(text)) return secrets;
    for (const std::string_view word : split(text, ", ")) {
        secrets.push_back(cli::read_number(word, 1, largest_classic_max));
    }
    return secrets;
}

/// Returns a flag whose value must be one of `numbers`.
cli::Flag number_flag(const char* name, const char* help, std::span<const int> numbers,
                      cli::Setting<std::optional<int>>& setting) {
    cli::Keywords<int> words;
    for (const int number : numbers) words.emplace_back(std::to_string(number), number);
    return cli::flag(name, join(cli::spellings(words), "|"), help,
                     cli::or_unset(cli::one_of(words)), setting);
}

/// The value of each flag of `guess`, and where it was set.
struct Flags {
    cli::Setting<Rules> rules{Settings().rules};
    cli::Setting<std::optional<int>> games;
    cli::Setting<std::optional<int>> range;
    cli::Setting<int> max{Settings().max};
    cli::Setting<std::vector<int>> secrets;
};

std::vector<cli::Flag> list_flags(Flags& flags) {
    return {cli::choice<Rules>("rules", "Play a match of 3 to 5 games, or play until you stop",
                               {{"match", Rules::match}, {"classic", Rules::classic}}, flags.rules),
            number_flag("games", "How many games the match has (default: ask)", match_lengths,
                        flags.games),
            number_flag("range", "The highest number in the match (default: ask)", match_ranges,
                        flags.range),
            cli::flag("max", "N", "The highest number under classic rules (default: 100)",
                      cli::number_from(1, largest_classic_max), flags.max),
            cli::flag("secrets", "A,B,...",
                      "Choose the secret numbers of the first games, for teaching", read_secrets,
                      flags.secrets)};
}

/// Returns the rules that the flags ask for. --max belongs to classic rules, and --games and
/// --range belong to a match. If one of these has a stronger source than the `rules` in a config
/// file, its own rules are used. Throws UsageError if a typed flag does not suit the rules.
Rules resolve_rules(const Flags& flags) {
    const cli::Source classic_source = flags.max.source;
    const cli::Source match_source =
        stronger(cli::source_if_set(flags.games), cli::source_if_set(flags.range));
    Rules rules = flags.rules.value;
    if (!flags.rules.source.is_built_in()) {
        if (classic_source.overrides(stronger(flags.rules.source, match_source)))
            rules = Rules::classic;
        if (match_source.overrides(stronger(flags.rules.source, classic_source)))
            rules = Rules::match;
    }
    if (rules == Rules::match && classic_source.is_typed())
        classic_source.refuse("this needs --rules classic. For a match, use --range");
    if (rules == Rules::classic && match_source.is_typed())
        match_source.refuse("this is for a match; add --rules match");
    return rules;
}

/// Returns the settings that the flags ask for. Throws UsageError if they contradict each other.
Settings resolve_settings(const Flags& flags) {
    Settings settings{.rules = resolve_rules(flags),
                      .max = flags.max.value,
                      .secrets = flags.secrets.value,
                      .games = flags.games.value,
                      .range = flags.range.value};
    const auto find_bad_secret = [&] {
        return find_secret_out_of_range(settings.secrets, settings.highest_possible());
    };
    if (!find_bad_secret()) return settings;

    // A secret is above the highest number allowed, so drop the setting with the weaker source.
    const cli::Source& limit_source =
        settings.rules == Rules::match ? flags.range.source : flags.max.source;
    if (limit_source.overrides(flags.secrets.source)) {
        settings.secrets.clear();
    } else if (flags.secrets.source.overrides(limit_source)) {
        settings.range.reset();
        settings.max = Settings().max;
    }
    if (const auto bad_secret = find_bad_secret())
        flags.secrets.source.refuse(words::explain(*bad_secret));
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
                {"finch-arcade guess --games 3 --range 100 --seed 7    # the same match for "
                 "everyone",
                 "finch-arcade guess --rules classic --max 1000",
                 R"(printf '50\n75\nno\n' | finch-arcade guess --rules classic --secrets 75)"},
            .flags = list_flags(flags_)};
        const auto play = [this](headless::Console& console) {
            play_headless(console, resolve_settings(flags_));
        };
        const auto open = [this](curses::ScreenStack& screens) {
            open_guess(screens, resolve_settings(flags_));
        };
        return {{.usage = usage, .run_headless = play, .open_screen = open}};
    }

    void check_flags() const override { resolve_settings(flags_); }
    ScoringRules scoring() const override { return guess::scoring(); }

    void open_from_menu(curses::ScreenStack& screens) const override {
        Session& session = screens.session();
        session.rewind_contest_seeds("guess");
        Settings settings = resolve_settings(flags_);
        const auto last_rules = rules_last_played(session.ledger());
        const bool flags_choose_rules =
            !flags_.rules.source.is_built_in() || settings.games || settings.range;
        if (last_rules && !flags_choose_rules) settings.rules = *last_rules;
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
