#include "tui/games/duel/duel_attempt.hpp"

#include <fmt/format.h>

#include "tui/storage/ledger/fields.hpp"

namespace arcade::duel {
namespace {

/// Returns the kind of duel, such as "rps", "rps, learning" or "rps, level 2". The player has a
/// separate best score for each kind.
std::string describe_kind(const Settings& settings) {
    if (settings.rival_number)
        return fmt::format("{}, level {}", settings.rules->name, *settings.rival_number);
    return settings.rules->name + (settings.is_learning() ? ", learning" : "");
}

/// Returns all that makes two duels the same challenge: the rules, opponent, length and seed.
/// Challenge ids are hashes of this text, and scripts have seen them, so it must never change.
std::string describe_duel(const Settings& settings, std::optional<std::uint64_t> seed) {
    std::string description = describe_kind(settings);
    if (const auto wins = settings.wins_needed())
        description += fmt::format(", first to {}", *wins);
    return seed ? fmt::format("{}, seed {}", description, *seed) : description;
}

/// Returns the rule set with this name. Throws std::out_of_range if there is none.
const RuleSet* find_rule_set(const std::string& name) {
    for (const RuleSet* rules : rule_sets()) {
        if (rules->name == name) return rules;
    }
    throw std::out_of_range("rules");
}

/// Reads the duel's fields from a record of the history. Throws if the record is damaged.
std::unique_ptr<Attempt> read_attempt(const nlohmann::json& record) {
    const Settings settings{
        .rules = find_rule_set(record.at("rules")),
        .strategy = flag_field(record, "learning") ? Strategy::learning : Strategy::random,
        .first_to = number_field(record, "first_to", 1),
        .rival_number = number_field(record, "level", 1, rival_count)};
    auto duel = std::make_unique<DuelAttempt>(settings, field<std::uint64_t>(record, "seed"));
    duel->score.wins = number_field(record, "wins").value();
    duel->score.losses = number_field(record, "losses").value();
    duel->score.ties = number_field(record, "ties").value();
    duel->score.best_streak = number_field(record, "best_streak").value();
    duel->winner = enum_field(record, "winner", std::array{Side::you, Side::finch});
    duel->is_stopped = flag_field(record, "stopped");
    return duel;
}

/// Adds the duels in the period, and the progress on each ladder, to `scores`.
void add_up(const Ledger& ledger, const Period& period, GameScores& scores) {
    for (const DuelAttempt* duel : ledger.all<DuelAttempt>()) {
        if (!period.covers(*duel)) continue;
        const Score& score = duel->score;
        const bool may_be_best = score.wins > 0 && duel->may_set_best();
        scores.count_game(describe_kind(duel->settings), {score.wins, score.losses, score.ties},
                          may_be_best ? std::optional(score.best_streak) : std::nullopt);
    }
    const LadderProgress ladder(ledger, period);
    for (const RuleSet* rules : rule_sets()) {
        const int count = ladder.count_beaten(*rules);
        if (count == 0) continue;
        scores.extra_statistics.push_back(
            {"ladder_" + rules->name, count,
             fmt::format("Ladder ({}): {} of {} beaten", rules->name, count, rival_count)});
    }
}

}  // namespace

DuelAttempt::DuelAttempt(const Settings& duel_settings, std::optional<std::uint64_t> duel_seed)
    : settings(duel_settings), seed(duel_seed) {
    if (seed) challenge_id = id_for(describe_duel(settings, seed));
}

AttemptResult DuelAttempt::current_result() const {
    AttemptResult result{.score = score.wins - score.losses};
    if (is_stopped && !settings.wins_needed()) result.outcome = "finished";
    if (winner) result.outcome = winner == Side::you ? "won" : "lost";
    return result;
}

std::string DuelAttempt::result_in_words() const {
    return fmt::format("{} to {}", score.wins, score.losses);
}

std::string DuelAttempt::label() const {
    return describe_duel(settings, seed);
}

void DuelAttempt::write(nlohmann::ordered_json& record) const {
    record["rules"] = settings.rules->name;
    if (settings.strategy == Strategy::learning && !settings.rival_number)
        record["learning"] = true;
    set_field(record, "level", settings.rival_number);
    set_field(record, "first_to", settings.first_to);
    set_field(record, "seed", seed);
    record["wins"] = score.wins;
    record["losses"] = score.losses;
    record["ties"] = score.ties;
    record["best_streak"] = score.best_streak;
    if (winner) record["winner"] = name(*winner);
    if (is_stopped) record["stopped"] = true;
}

LadderProgress::LadderProgress(const Ledger& ledger, const Period& period) {
    for (const DuelAttempt* duel : ledger.all<DuelAttempt>()) {
        const Settings& settings = duel->settings;
        if (!settings.rival_number || !duel->winner || !period.covers(*duel)) continue;
        const Rung rung{.rules = settings.rules, .rival_number = *settings.rival_number};
        const int first_to = duel->old_rules.counts_at_any_length ? wins_to_beat_rival
                                                                  : settings.wins_needed().value();
        if (beats_rival(*duel->winner, first_to)) beaten_rivals_.insert(rung);
        if (duel->winner == Side::finch) ++losses_[rung];
    }
}

bool LadderProgress::has_beaten(const RuleSet& rules, int rival_number) const {
    return beaten_rivals_.contains({.rules = &rules, .rival_number = rival_number});
}

int LadderProgress::times_lost(const RuleSet& rules, int rival_number) const {
    const auto found = losses_.find({.rules = &rules, .rival_number = rival_number});
    return found == losses_.end() ? 0 : found->second;
}

int LadderProgress::count_beaten(const RuleSet& rules) const {
    return static_cast<int>(std::ranges::count(beaten_rivals_, &rules, &Rung::rules));
}

ScoringRules scoring() {
    return {.game = std::string(DuelAttempt::game_name),
            .title = "Duel",
            .noun = "duel",
            .counts = {{"wins", "win"}, {"losses", "loss"}, {"ties", "tie"}},
            .best_description = "most wins in a row",
            .score_description = "wins minus losses",
            .higher_is_better = true,
            .read = read_attempt,
            .add_up = add_up};
}

}  // namespace arcade::duel
