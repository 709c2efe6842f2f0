#include "tui/games/puzzle/store/puzzle_attempt.hpp"

#include "logic/text.hpp"
#include "tui/games/puzzle/options.hpp"
#include "tui/games/puzzle/words.hpp"

namespace arcade::puzzle {
namespace {

Origin origin_in(const Record& record) {
    Origin origin{.label = record.note("label"),
                  .day = parse_date(record.note("date")),
                  .is_practice = record.note("practice") == "yes"};
    const int level = parse_int(record.note("level")).value_or(0);
    if (level >= 1 && level <= level_count) origin.level = level;
    for (const Difficulty difficulty : all_difficulties) {
        if (name(difficulty) == record.note("difficulty")) origin.difficulty = difficulty;
    }
    return origin;
}

}  // namespace

Attempt PuzzleAttempt::summary() const {
    const auto labelled = [&](const std::string& detail) {
        return origin.label.empty() ? detail : origin.label + " (" + detail + ')';
    };
    // A level or a day names one board. A seed or a title may be shared by several.
    const std::string detail = kind + (target ? ", target " + std::to_string(*target) : "");
    Attempt attempt{.label = origin.level || origin.day ? origin.label : labelled(detail),
                    .long_label = labelled(kind),
                    .score = short_by,
                    .took_help = took_help,
                    .is_level = origin.level.has_value(),
                    .number = number};
    if (outcome) {
        attempt.outcome = name(*outcome);
        attempt.result = short_by ? words::gap(0, *short_by) : name(*outcome);
    }
    return attempt;
}

int PuzzleAttempt::stars() const {
    if (outcome == Outcome::exact) return took_help ? 2 : most_stars;
    return outcome == Outcome::under ? 1 : 0;
}

Record to_record(const PuzzleAttempt& attempt, bool adds_to_totals) {
    const auto& [label, difficulty, level, day, is_practice] = attempt.origin;
    Record record{
        .game = game_name,
        .kind = attempt.kind,
        .id = attempt.board,
        .notes = {{"try", std::to_string(attempt.number)}, {"began", date_text(attempt.began)}},
        .adds_to_totals = adds_to_totals,
        .attempt = attempt.key};
    if (!label.empty()) record.notes["label"] = label;
    if (attempt.target) record.notes["target"] = std::to_string(*attempt.target);
    if (difficulty) record.notes["difficulty"] = name(*difficulty);
    if (level) record.notes["level"] = std::to_string(*level);
    if (day) record.notes["date"] = date_text(*day);
    if (is_practice) record.notes["practice"] = "yes";
    if (attempt.took_help) record.notes["helped"] = "yes";
    if (!attempt.outcome) return record;

    record.counts[name(*attempt.outcome)] = 1;
    record.notes["ending"] = attempt.summary().result;
    if (!attempt.is_helped() && attempt.outcome != Outcome::over) record.score = attempt.short_by;
    return record;
}

PuzzleAttempt attempt_in(const Record& record) {
    const auto began = parse_date(record.note("began"));
    PuzzleAttempt attempt{.key = record.attempt,
                          .board = record.id,
                          .kind = record.kind,
                          .target = parse_int(record.note("target")),
                          .origin = origin_in(record),
                          .number = parse_int(record.note("try")).value_or(1),
                          .began = began ? *began : local_date(record.time),
                          .took_help = record.note("helped") == "yes"};
    for (const Outcome outcome : {Outcome::exact, Outcome::under, Outcome::over}) {
        if (record.count(name(outcome)) > 0) attempt.outcome = outcome;
    }
    // An ending is stored as "exact", "3 under" or "3 over".
    const std::string ending = record.note("ending");
    const auto distance = parse_int(ending.substr(0, ending.find(' ')));
    if (attempt.outcome == Outcome::exact) {
        attempt.short_by = 0;
    } else if (distance && *distance > 0) {
        attempt.short_by = attempt.outcome == Outcome::over ? -*distance : *distance;
    } else if (record.score) {
        attempt.short_by = static_cast<int>(*record.score);
    }
    return attempt;
}

}  // namespace arcade::puzzle
