#include "tui/games/duel/duel_attempt.hpp"

#include <fmt/format.h>

#include "tui/storage/ledger/fields.hpp"

namespace arcade::duel {
namespace {

/// "rps", "rps, learning" or "rps, level 2".
std::string kind_of(const Settings& settings) {
    if (settings.level) return fmt::format("{}, level {}", settings.rules->name, *settings.level);
    return settings.rules->name + (settings.is_learning() ? ", learning" : "");
}

/// Returns all that makes two duels the same challenge: the rules, opponent, length and seed.
/// Challenge ids are hashes of this text, and scripts have seen them, so it must never change.
std::string describe_duel(const Settings& settings, std::optional<std::uint64_t> seed) {
    std::string words = kind_of(settings);
    if (const auto wins = settings.wins_needed()) words += fmt::format(", first to {}", *wins);
    return seed ? fmt::format("{}, seed {}", words, *seed) : words;
}

const RuleSet* rules_named(const std::string& name) {
    for (const RuleSet* rules : rule_sets()) {
        if (rules->name == name) return rules;
    }
    throw std::out_of_range("rules");
}

std::unique_ptr<Attempt> read_attempt(const nlohmann::json& line) {
    const Settings settings{
        .rules = rules_named(line.at("rules")),
        .strategy = flag_field(line, "learning") ? Strategy::learning : Strategy::random,
        .first_to = number_field(line, "first_to", 1),
        .level = number_field(line, "level", 1, ladder_levels)};
    auto duel = std::make_unique<DuelAttempt>(settings, field<std::uint64_t>(line, "seed"));
    duel->score.wins = number_field(line, "wins").value();
    duel->score.losses = number_field(line, "losses").value();
    duel->score.ties = number_field(line, "ties").value();
    duel->score.best_streak = number_field(line, "best_streak").value();
    duel->winner = word_field(line, "winner", std::array{Side::you, Side::finch});
    duel->is_stopped = flag_field(line, "stopped");
    return duel;
}

void add_up(const Ledger& ledger, const Period& period, GameScores& scores) {
    for (const DuelAttempt* duel : ledger.all<DuelAttempt>()) {
        if (!period.covers(*duel)) continue;
        const Score& score = duel->score;
        const bool competes = score.wins > 0 && duel->may_set_best();
        scores.count(kind_of(duel->settings), {score.wins, score.losses, score.ties},
                     competes ? std::optional(score.best_streak) : std::nullopt);
    }
    const LadderProgress ladder(ledger, period);
    for (const RuleSet* rules : rule_sets()) {
        const int count = ladder.count_beaten(*rules);
        if (count == 0) continue;
        scores.facts.push_back(
            {"ladder_" + rules->name, count,
             fmt::format("Ladder ({}): {} of {} beaten", rules->name, count, ladder_levels)});
    }
}

}  // namespace

DuelAttempt::DuelAttempt(const Settings& duel_settings, std::optional<std::uint64_t> duel_seed)
    : settings(duel_settings), seed(duel_seed) {
    if (seed) challenge_id = id_for(describe_duel(settings, seed));
}

Standing DuelAttempt::standing() const {
    Standing standing{.score = score.wins - score.losses};
    if (is_stopped && !settings.wins_needed()) standing.outcome = "finished";
    if (winner) standing.outcome = winner == Side::you ? "won" : "lost";
    return standing;
}

std::string DuelAttempt::result_in_words() const {
    return fmt::format("{} to {}", score.wins, score.losses);
}

std::string DuelAttempt::label() const {
    return describe_duel(settings, seed);
}

void DuelAttempt::write(nlohmann::ordered_json& line) const {
    line["rules"] = settings.rules->name;
    if (settings.strategy == Strategy::learning && !settings.level) line["learning"] = true;
    set_field(line, "level", settings.level);
    set_field(line, "first_to", settings.first_to);
    set_field(line, "seed", seed);
    line["wins"] = score.wins;
    line["losses"] = score.losses;
    line["ties"] = score.ties;
    line["best_streak"] = score.best_streak;
    if (winner) line["winner"] = name(*winner);
    if (is_stopped) line["stopped"] = true;
}

LadderProgress::LadderProgress(const Ledger& ledger, const Period& period) {
    for (const DuelAttempt* duel : ledger.all<DuelAttempt>()) {
        const Settings& settings = duel->settings;
        if (!settings.level || !duel->winner || !period.covers(*duel)) continue;
        const int length =
            duel->exceptions.counts_at_any_length ? ladder_match : settings.wins_needed().value();
        if (beats_ladder_opponent(*duel->winner, length))
            beaten_.emplace(settings.rules, *settings.level);
        if (duel->winner == Side::finch) ++losses_[{settings.rules, *settings.level}];
    }
}

int LadderProgress::count_beaten(const RuleSet& rules) const {
    return static_cast<int>(
        std::ranges::count_if(beaten_, [&](const auto& win) { return win.first == &rules; }));
}

Scoring scoring() {
    return {.game = std::string(DuelAttempt::game_name),
            .title = "Duel",
            .noun = "duel",
            .counts = {{"wins", "win"}, {"losses", "loss"}, {"ties", "tie"}},
            .best = "most wins in a row",
            .score = "wins less losses",
            .higher_is_better = true,
            .read = read_attempt,
            .add_up = add_up};
}

}  // namespace arcade::duel
