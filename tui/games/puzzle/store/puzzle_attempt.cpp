#include "tui/games/puzzle/store/puzzle_attempt.hpp"

#include "logic/base/text.hpp"
#include "logic/puzzle/practice.hpp"
#include "tui/games/puzzle/words.hpp"
#include "tui/storage/ledger/fields.hpp"

namespace arcade::puzzle {
namespace {

/// Returns the date in a record's field, or nullopt if the field is missing. Throws if the field is
/// not a valid date.
std::optional<Date> date_field(const nlohmann::json& record, const char* name) {
    const auto text = field<std::string>(record, name);
    if (!text) return {};
    const auto date = parse_date(*text);
    if (!date) throw std::out_of_range(name);
    return date;
}

}  // namespace

AttemptResult PuzzleAttempt::current_result() const {
    if (!outcome) return {};
    return {
        .outcome = name(*outcome), .score = short_by, .is_comparable = outcome != Outcome::over};
}

std::string PuzzleAttempt::result_in_words() const {
    if (!short_by) return name(outcome.value());
    // Only the difference between the sum and the target matters, so the sum can be given as 0.
    return words::gap_to_target(0, *short_by);
}

std::optional<LevelResult> PuzzleAttempt::level_result() const {
    if (!origin.level) return std::nullopt;
    return LevelResult{.number = *origin.level, .stars = stars()};
}

std::string PuzzleAttempt::size_and_moves() const {
    return name(size) + ", " + counted(moves, "move");
}

std::string PuzzleAttempt::label() const {
    // A level or a day identifies one board. Several boards can share a seed or a title, so those
    // labels need more detail.
    std::string source = origin.label();
    if (origin.level || origin.day) return source;
    std::string detail = size_and_moves();
    if (target) detail += ", target " + std::to_string(*target);
    if (given_pick_count > 0) detail += ", from move " + std::to_string(given_pick_count);
    return source.empty() ? detail : source + " (" + detail + ')';
}

LabelQuality PuzzleAttempt::label_quality() const {
    if (origin.level || origin.day) return LabelQuality::unique;
    if (origin.label().empty()) return target ? LabelQuality::detailed : LabelQuality::bare;
    return target ? LabelQuality::titled_and_detailed : LabelQuality::titled;
}

int PuzzleAttempt::stars() const {
    return outcome ? stars_for({.outcome = *outcome, .had_help = took_help}) : 0;
}

void PuzzleAttempt::write(nlohmann::ordered_json& record) const {
    record["board"] = challenge_id;
    record["rows"] = size.rows;
    record["columns"] = size.columns;
    record["moves"] = moves;
    set_field(record, "target", target);
    if (given_pick_count > 0) record["given"] = given_pick_count;
    if (!origin.title.empty()) record["title"] = origin.title;
    set_field(record, "seed", origin.seed);
    if (origin.difficulty) record["difficulty"] = name(*origin.difficulty);
    if (origin.is_custom) record["custom"] = true;
    if (origin.is_practice) record["practice"] = true;
    set_field(record, "rank", origin.rank);
    set_field(record, "level", origin.level);
    if (origin.day) record["day"] = date_text(*origin.day);
    if (origin.day && began) record["began"] = date_text(*began);
    if (outcome) record["outcome"] = name(*outcome);
    set_field(record, "short_by", short_by);
    set_field(record, "wrong_move", first_mistake);
    if (is_given_up) record["given_up"] = true;
    set_field(record, "unaided", unaided);
}

std::unique_ptr<Attempt> read_attempt(const nlohmann::json& record) {
    auto attempt = std::make_unique<PuzzleAttempt>();
    attempt->challenge_id = text_field(record, "board");
    attempt->size = {number_field(record, "rows").value(), number_field(record, "columns").value()};
    attempt->moves = number_field(record, "moves").value();
    attempt->target = number_field(record, "target");
    attempt->given_pick_count = number_field(record, "given").value_or(0);
    attempt->origin = {.title = text_field(record, "title"),
                       .seed = field<std::uint64_t>(record, "seed"),
                       .difficulty = enum_field(record, "difficulty", all_difficulties),
                       .is_custom = flag_field(record, "custom"),
                       .is_practice = flag_field(record, "practice"),
                       .rank = number_field(record, "rank", 1, top_rank),
                       .level = number_field(record, "level", 1, level_count),
                       .day = date_field(record, "day")};
    if (attempt->origin.day) attempt->began = date_field(record, "began");
    attempt->outcome =
        enum_field(record, "outcome", std::array{Outcome::exact, Outcome::under, Outcome::over});
    attempt->short_by = number_field(record, "short_by", -max_count);
    attempt->first_mistake = number_field(record, "wrong_move");
    attempt->is_given_up = flag_field(record, "given_up");
    attempt->unaided = field<bool>(record, "unaided");
    return attempt;
}

}  // namespace arcade::puzzle
