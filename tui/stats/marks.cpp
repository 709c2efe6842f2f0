#include "tui/stats/marks.hpp"

#include <algorithm>

#include "logic/base/text.hpp"
#include "tui/stats/report.hpp"

namespace arcade {
namespace {

/// The attempts that decide one column's marks.
struct Entries {
    /// The earliest attempt, which places and names the column.
    const Attempt* earliest = nullptr;
    /// The attempt that each pupil is marked on. It is null if the pupil has only shared attempts.
    std::map<const Pupil*, const Attempt*> by_pupil;
};

/// Returns true if a pupil should be marked on `later`, and not on their `earlier` attempt.
bool replaces(const Attempt& later, const Attempt& earlier) {
    if (!earlier.has_ended()) return true;
    const auto later_level = later.level_result();
    const auto earlier_level = earlier.level_result();
    return later_level && earlier_level && later_level->stars > earlier_level->stars;
}

/// Sorts one game's attempts into columns, and works out the marks.
class GameColumns {
public:
    GameColumns(const Report& report, const ScoringRules& scoring)
        : report_(report), scoring_(scoring) {
        for (const Pupil* pupil : report.pupils()) {
            for (const auto& attempt : pupil->shared_attempts) {
                if (Entries* entries = entries_for(*attempt)) entries->by_pupil[pupil] = nullptr;
            }
            for (const auto& attempt : pupil->ledger().attempts()) {
                Entries* entries = entries_for(*attempt);
                if (entries == nullptr) continue;
                const Attempt*& marked = entries->by_pupil[pupil];
                if (marked == nullptr || replaces(*attempt, *marked)) marked = attempt.get();
            }
        }
    }

    /// Appends a column for each challenge that two or more pupils attempted, apart from levels.
    void add_contests_to(std::vector<MarksColumn>& table) const {
        std::vector<const Entries*> contested;
        for (const auto& [id, entries] : by_challenge_id_) {
            // A game that was only copied from folder to folder is no contest.
            const bool has_own_attempt = std::ranges::any_of(
                entries.by_pupil, [](const auto& entry) { return entry.second != nullptr; });
            if (entries.by_pupil.size() > 1 && has_own_attempt) contested.push_back(&entries);
        }
        std::ranges::sort(contested, {}, [&](const Entries* entries) {
            return std::pair(entries->earliest->time, report_.label_of(*entries->earliest));
        });
        for (const Entries* entries : contested)
            table.push_back(column_for(*entries, MarksColumn::Kind::first_finish));
    }

    /// Appends a column for each level that anyone played, and then one for the total.
    void add_levels_to(std::vector<MarksColumn>& table) const {
        if (by_level_.empty()) return;
        MarksColumn total{
            .scoring = &scoring_, .kind = MarksColumn::Kind::total_stars, .label = "Total stars"};
        for (const auto& [number, entries] : by_level_) {
            table.push_back(column_for(entries, MarksColumn::Kind::level));
            for (const auto& [pupil, mark] : table.back().marks) {
                Mark& sum = total.marks[pupil];
                if (mark.attempt == nullptr) {
                    sum.note = mark.note;  // The total lacks the stars of a shared attempt.
                } else {
                    sum.score = sum.score.value_or(0) + mark.score.value_or(0);
                }
            }
        }
        table.push_back(std::move(total));
    }

private:
    /// Returns the entries of the column that the attempt belongs in, or nullptr if it is in none.
    Entries* entries_for(const Attempt& attempt) {
        if (attempt.game() != scoring_.game || !report_.period().covers(attempt)) return nullptr;
        const auto level = attempt.level_result();
        if (!level && attempt.challenge_id.empty()) return nullptr;
        Entries& entries =
            level ? by_level_[level->number] : by_challenge_id_[attempt.challenge_id];
        if (entries.earliest == nullptr || attempt.time < entries.earliest->time)
            entries.earliest = &attempt;
        return &entries;
    }

    /// Returns the mark for a pupil's best attempt at a level.
    static Mark level_mark(const Attempt& attempt) {
        if (!attempt.has_ended()) return {.note = "left", .attempt = &attempt};
        return {.score = attempt.level_result().value().stars, .attempt = &attempt};
    }

    /// Returns the mark for a pupil's first finish, or for their last attempt if none ended.
    static Mark contest_mark(const Attempt& attempt, bool anyone_was_unaided) {
        const auto [outcome, score, is_comparable] = attempt.current_result();
        const bool has_score = outcome && is_comparable;
        std::vector<std::string> notes;
        if (!has_score) notes.push_back(outcome.value_or("left"));
        if (attempt.try_number > 1) notes.push_back("try " + std::to_string(attempt.try_number));
        if (attempt.took_help) notes.emplace_back("help");
        const bool had_aids_on = !attempt.was_unaided().value_or(true);
        if (had_aids_on && anyone_was_unaided) notes.emplace_back("aided");
        return {.score = has_score ? score : std::nullopt,
                .note = join(notes, ", "),
                .attempt = &attempt};
    }

    /// Returns a column with a mark for each of the entries.
    MarksColumn column_for(const Entries& entries, MarksColumn::Kind kind) const {
        const bool anyone_was_unaided =
            std::ranges::any_of(entries.by_pupil, [](const auto& entry) {
                return entry.second != nullptr && entry.second->was_unaided().value_or(false);
            });
        MarksColumn column{
            .scoring = &scoring_, .kind = kind, .label = report_.label_of(*entries.earliest)};
        for (const auto& [pupil, attempt] : entries.by_pupil) {
            if (attempt == nullptr) {
                column.marks[pupil] = {.note = "shared"};
            } else if (kind == MarksColumn::Kind::level) {
                column.marks[pupil] = level_mark(*attempt);
            } else {
                column.marks[pupil] = contest_mark(*attempt, anyone_was_unaided);
            }
        }
        return column;
    }

    const Report& report_;
    const ScoringRules& scoring_;
    std::unordered_map<std::string_view, Entries> by_challenge_id_;  ///< Everything but the levels.
    std::map<int, Entries> by_level_;
};

}  // namespace

std::string MarksColumn::score_legend() const {
    if (kind != Kind::first_finish) return "the most stars earned (higher is better)";
    return scoring->score_description +
           (scoring->higher_is_better ? " (higher is better)" : " (lower is better)");
}

Mark mark_for(const MarksColumn& column, const Pupil& pupil) {
    const auto found = column.marks.find(&pupil);
    return found == column.marks.end() ? Mark{} : found->second;
}

std::vector<MarksColumn> make_table_of_marks(const Report& report) {
    std::vector<MarksColumn> table;
    for (const ScoringRules& scoring : report.scorings()) {
        const GameColumns columns(report, scoring);
        columns.add_contests_to(table);
        columns.add_levels_to(table);
    }
    return table;
}

}  // namespace arcade
