#include "tui/games/duel/duel_attempt.hpp"

#include <charconv>

#include <fmt/format.h>

#include "logic/text.hpp"

namespace arcade::duel {
namespace {

/// "rps", "rps, learning" or "rps, level 2".
std::string kind_of(const Settings& settings) {
    if (settings.level) return fmt::format("{}, level {}", settings.rules->name, *settings.level);
    return settings.rules->name + (settings.is_learning() ? ", learning" : "");
}

/// Every release has stored the kind, and only the later ones its parts.
Settings settings_in(const Record& record) {
    Settings settings{.first_to = parse_int(record.note("first_to"))};
    if (settings.first_to < 1) settings.first_to.reset();
    for (const RuleSet* rules : rule_sets()) {
        if (record.kind.starts_with(rules->name)) settings.rules = rules;
    }
    if (record.kind.ends_with("learning")) settings.strategy = Strategy::learning;
    const int level = parse_int(record.note("level")).value_or(0);
    if (level >= 1 && level <= ladder_levels) settings.level = level;
    return settings;
}

}  // namespace

Attempt DuelAttempt::summary() const {
    Attempt attempt{.label = kind_of(settings),
                    .score = score.wins - score.losses,
                    .result = fmt::format("{} to {}", score.wins, score.losses),
                    .is_level = settings.level.has_value()};
    if (settings.first_to) attempt.label += fmt::format(", first to {}", *settings.first_to);
    if (seed && !settings.level) attempt.label += fmt::format(", seed {}", *seed);
    attempt.long_label = attempt.label;
    if (winner) {
        attempt.outcome = winner == Side::you ? "won" : "lost";
    } else if (!settings.finish_line()) {
        attempt.outcome = "finished";
    }
    return attempt;
}

Record to_record(const DuelAttempt& duel) {
    const auto& [settings, seed, score, winner] = duel;
    Record record{.game = "duel",
                  .kind = kind_of(settings),
                  .counts = {{"wins", score.wins}, {"losses", score.losses}, {"ties", score.ties}},
                  .attempt = new_attempt_key()};
    if (score.wins > 0) record.score = score.best_streak;
    if (seed) record.notes["seed"] = std::to_string(*seed);
    if (settings.first_to) record.notes["first_to"] = std::to_string(*settings.first_to);
    if (winner) record.notes["winner"] = name(*winner);
    if (settings.level) {
        record.notes["rules"] = settings.rules->name;
        record.notes["level"] = std::to_string(*settings.level);
    } else {
        record.id = id_for(duel.summary().label);
    }
    return record;
}

DuelAttempt duel_in(const Record& record) {
    DuelAttempt duel{settings_in(record)};
    duel.score.wins = record.count("wins");
    duel.score.losses = record.count("losses");
    duel.score.ties = record.count("ties");
    if (const std::string seed = record.note("seed"); !seed.empty())
        std::from_chars(seed.data(), seed.data() + seed.size(), duel.seed.emplace());
    for (const Side side : {Side::you, Side::finch}) {
        if (record.note("winner") == name(side)) duel.winner = side;
    }
    return duel;
}

void LadderProgress::add(const Record& record) {
    latest_ = duel_in(record);
    const Settings& settings = latest_->settings;
    if (settings.level && latest_->winner == Side::you)
        beaten_.emplace(settings.rules, *settings.level);
    if (settings.level && latest_->winner == Side::finch)
        ++losses_[{settings.rules, *settings.level}];
}

int LadderProgress::count_beaten(const RuleSet& rules) const {
    return static_cast<int>(
        std::ranges::count_if(beaten_, [&](const auto& win) { return win.first == &rules; }));
}

std::vector<Progress::Fact> LadderProgress::facts(Date /*today*/) const {
    std::vector<Fact> all;
    for (const RuleSet* rules : rule_sets()) {
        const int count = count_beaten(*rules);
        if (count == 0) continue;
        all.push_back(
            {"ladder_" + rules->name, count,
             fmt::format("Ladder ({}): {} of {} beaten", rules->name, count, ladder_levels)});
    }
    return all;
}

Scoring scoring() {
    return {.game = "duel",
            .title = "Duel",
            .noun = "duel",
            .counts = {{"wins", "win"}, {"losses", "loss"}, {"ties", "tie"}},
            .best = "most wins in a row",
            .higher_is_better = true,
            .attempt_in = [](const Record& record) { return duel_in(record).summary(); },
            .make_progress = [] { return std::make_shared<LadderProgress>(); }};
}

}  // namespace arcade::duel
