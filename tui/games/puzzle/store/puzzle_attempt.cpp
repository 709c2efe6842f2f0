#include "tui/games/puzzle/store/puzzle_attempt.hpp"

#include "logic/base/text.hpp"
#include "logic/puzzle/practice.hpp"
#include "tui/games/puzzle/words.hpp"
#include "tui/storage/ledger/fields.hpp"

namespace arcade::puzzle {
namespace {

std::optional<Date> date_field(const nlohmann::json& line, const char* name) {
    const auto text = field<std::string>(line, name);
    if (!text) return {};
    const auto date = parse_date(*text);
    if (!date) throw std::out_of_range(name);
    return date;
}

}  // namespace

Standing PuzzleAttempt::standing() const {
    if (!outcome) return {};
    return {
        .outcome = name(*outcome), .score = short_by, .is_comparable = outcome != Outcome::over};
}

std::string PuzzleAttempt::result_in_words() const {
    return short_by ? words::gap_to_target(0, *short_by) : name(outcome.value());
}

std::string PuzzleAttempt::kind() const {
    return name(size) + ", " + counted(moves, "move");
}

std::string PuzzleAttempt::label() const {
    // A level or a day names one board. A seed or a title may be shared by several.
    std::string source = origin.label();
    if (origin.level || origin.day) return source;
    std::string detail = kind();
    if (target) detail += ", target " + std::to_string(*target);
    if (given > 0) detail += ", from move " + std::to_string(given);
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

void PuzzleAttempt::write(nlohmann::ordered_json& line) const {
    line["board"] = challenge_id;
    line["rows"] = size.rows;
    line["columns"] = size.columns;
    line["moves"] = moves;
    set_field(line, "target", target);
    if (given > 0) line["given"] = given;
    if (!origin.title.empty()) line["title"] = origin.title;
    set_field(line, "seed", origin.seed);
    if (origin.difficulty) line["difficulty"] = name(*origin.difficulty);
    if (origin.is_custom) line["custom"] = true;
    if (origin.is_practice) line["practice"] = true;
    set_field(line, "rank", origin.rank);
    set_field(line, "level", origin.level);
    if (origin.day) line["day"] = date_text(*origin.day);
    if (origin.day && began) line["began"] = date_text(*began);
    if (outcome) line["outcome"] = name(*outcome);
    set_field(line, "short_by", short_by);
    set_field(line, "wrong_move", wrong_move);
    if (is_given_up) line["given_up"] = true;
}

std::unique_ptr<Attempt> read_attempt(const nlohmann::json& line) {
    auto attempt = std::make_unique<PuzzleAttempt>();
    attempt->challenge_id = text_field(line, "board");
    attempt->size = {number_field(line, "rows").value(), number_field(line, "columns").value()};
    attempt->moves = number_field(line, "moves").value();
    attempt->target = number_field(line, "target");
    attempt->given = number_field(line, "given").value_or(0);
    attempt->origin = {.title = text_field(line, "title"),
                       .seed = field<std::uint64_t>(line, "seed"),
                       .difficulty = word_field(line, "difficulty", all_difficulties),
                       .is_custom = flag_field(line, "custom"),
                       .is_practice = flag_field(line, "practice"),
                       .rank = number_field(line, "rank", 1, top_rank),
                       .level = number_field(line, "level", 1, level_count),
                       .day = date_field(line, "day")};
    if (attempt->origin.day) attempt->began = date_field(line, "began");
    attempt->outcome =
        word_field(line, "outcome", std::array{Outcome::exact, Outcome::under, Outcome::over});
    attempt->short_by = number_field(line, "short_by", -max_count);
    attempt->wrong_move = number_field(line, "wrong_move");
    attempt->is_given_up = flag_field(line, "given_up");
    return attempt;
}

}  // namespace arcade::puzzle
