#include "tui/games/duel/duel.hpp"

#include "tui/games/duel/duel_attempt.hpp"
#include "tui/games/duel/headless.hpp"
#include "tui/games/duel/rivals.hpp"
#include "tui/games/duel/screens.hpp"

namespace arcade::duel {
namespace {

/// The largest value of --first-to.
constexpr int max_first_to = 999;

/// The value of each flag of `duel`, and where it was set.
struct Flags {
    cli::Setting<const RuleSet*> rules{Settings().rules};
    cli::Setting<Strategy> opponent{Settings().strategy};
    cli::Setting<std::optional<int>> first_to;
    cli::Setting<std::optional<int>> rival_number;
};

/// Returns the values that --opponent accepts.
cli::Keywords<Strategy> strategy_words() {
    return {{"random", Strategy::random}, {"learning", Strategy::learning}};
}

/// Parses the value of --opponent. Throws UsageError if it is invalid. If the value is the name of
/// a Finch on the ladder, the message says which --level plays that Finch.
Strategy read_opponent(std::string_view text) {
    for (int rival_number = 1; rival_number <= rival_count; ++rival_number) {
        const std::string& name = rival(rival_number).name;
        if (lower(trim(text)) == lower(name))
            throw UsageError("to play " + name + ", use --level " + std::to_string(rival_number) +
                             " instead");
    }
    return cli::read_word(text, strategy_words());
}

std::vector<cli::Flag> list_flags(Flags& flags) {
    cli::Keywords<const RuleSet*> rules;
    for (const RuleSet* rule_set : rule_sets()) rules.emplace_back(rule_set->name, rule_set);
    return {
        cli::choice("rules", "Play rock paper scissors (default), fighters or cards", rules,
                    flags.rules),
        cli::flag("opponent", join(cli::spellings(strategy_words()), "|"),
                  "The Finch plays at random (default), or learns your habits", read_opponent,
                  flags.opponent),
        cli::flag("first-to", "N", "End the match when one side has N wins, from 1 to 999",
                  cli::or_unset(cli::number_from(1, max_first_to)), flags.first_to),
        cli::flag("level", "1..5", "Play one of five named Finches, first to 7. Level 1 is easiest",
                  cli::or_unset(cli::number_from(1, rival_count)), flags.rival_number)};
}

/// Returns the settings that the flags ask for. A ladder level has its own opponent, so only one of
/// --level and --opponent applies. The one from the stronger source is used, and within one config
/// file the level is used. Throws UsageError if both were typed.
Settings resolve_settings(const Flags& flags) {
    const cli::Source level_source = cli::source_if_set(flags.rival_number);
    if (level_source.is_typed() && flags.opponent.source.is_typed())
        flags.opponent.source.refuse("each --level has an opponent of its own");
    const bool ignores_level = flags.opponent.source.overrides(level_source);
    return {.rules = flags.rules.value,
            .strategy = flags.opponent.value,
            .first_to = flags.first_to.value,
            .rival_number = ignores_level ? std::nullopt : flags.rival_number.value};
}

/// Returns the settings that the flags ask for. Any setting that no flag or config file gives is
/// copied from the player's last duel.
Settings resolve_with_last_duel(const Flags& flags, const Ledger& ledger) {
    Settings settings = resolve_settings(flags);
    const auto duels = ledger.all<DuelAttempt>();
    if (duels.empty()) return settings;
    const Settings& last = duels.back()->settings;
    if (flags.rules.source.is_built_in()) settings.rules = last.rules;
    if (flags.first_to.source.is_built_in()) settings.first_to = last.first_to;
    if (flags.rival_number.source.is_built_in() && flags.opponent.source.is_built_in()) {
        settings.rival_number = last.rival_number;
        settings.strategy = last.strategy;
    }
    return settings;
}

class ArcadeDuel : public ArcadeGame {
public:
    GameListing listing() const override {
        return {.title = "Duel",
                .tagline = "Rock, paper, scissors and more",
                .invitation = "Signs, fighters or cards. Can you beat us all?",
                .key = 'd'};
    }

    std::vector<ArcadeCommand> commands() override {
        const cli::Command usage{
            .name = "duel",
            .help = "Play against the Finch",
            .examples =
                {"finch-arcade duel --opponent learning    # the Finch learns your habits",
                 "finch-arcade duel --rules cards --level 1    # the easiest opponent",
                 R"(printf 'r\nfinch tilt\np\n' | finch-arcade duel)",
                 R"(printf '5 4 3\n' | finch-arcade duel --rules fighters --json --seed 7)"},
            .flags = list_flags(flags_)};
        const auto play = [this](headless::Console& console) {
            play_headless(console, resolve_settings(flags_));
        };
        const auto open = [this](curses::ScreenStack& screens) {
            open_duel(screens, resolve_settings(flags_));
        };
        return {{.usage = usage, .run_headless = play, .open_screen = open}};
    }

    void check_flags() const override { resolve_settings(flags_); }
    ScoringRules scoring() const override { return duel::scoring(); }

    void open_from_menu(curses::ScreenStack& screens) const override {
        Session& session = screens.session();
        session.rewind_contest_seeds("duel");
        const Settings settings = resolve_with_last_duel(flags_, session.ledger());
        open_duel_chooser(screens, settings, "", [] {});
    }

    std::unique_ptr<curses::ScoresPage> scores_page(curses::ScreenStack& screens) const override {
        return make_scores_page(screens);
    }

private:
    Flags flags_;
};

}  // namespace

std::unique_ptr<ArcadeGame> make_arcade_game() {
    return std::make_unique<ArcadeDuel>();
}

}  // namespace arcade::duel
