// The table of cases for whether opening a puzzle continues, restarts or begins an attempt.
#include "tui/games/puzzle/store/attempt_choice.hpp"

#include "logic/base/text.hpp"
#include "tests/support/catch.hpp"

namespace arcade::puzzle {
namespace {

Picks picks_named(const std::string& names) {
    Picks picks;
    for (const std::string_view cell : split(names)) picks.push_back(parse_cell(cell).value());
    return picks;
}

/// What the player's history holds for the board. Their attempt has the key "mine".
enum class Earlier { nothing, unfinished, finished };

Ledger ledger_with(Earlier earlier) {
    Ledger ledger;
    if (earlier == Earlier::nothing) return ledger;
    auto attempt = std::make_unique<PuzzleAttempt>();
    attempt->id = "mine";
    attempt->challenge_id = "board";
    if (earlier == Earlier::finished) attempt->outcome = Outcome::under;
    ledger.add(std::move(attempt));
    return ledger;
}

struct OpeningCase {
    const char* story;
    Earlier earlier;
    const char* key_in_file;
    const char* picks_in_file;
    bool file_had_hint = false;
    bool is_unaided = false;
    const char* expected;
};

std::string choice_in_words(const AttemptChoice& choice) {
    std::string words =
        std::array{"continues", "restarts", "begins"}.at(static_cast<int>(choice.kind));
    if (choice.moves_undone > 0) words += ", undoing " + std::to_string(choice.moves_undone);
    return choice.is_help ? words + ", with help" : words;
}

}  // namespace

TEST_CASE("opening a puzzle continues, restarts or begins an attempt") {
    using enum Earlier;
    constexpr bool hint = true;
    constexpr bool no_hint = false;
    constexpr bool unaided = true;
    constexpr bool aided = false;
    // An unfinished attempt was left at a1 b1 c1, which is two moves.
    const OpeningCase opening = GENERATE_COPY(values<OpeningCase>({
        {"a new board", nothing, "", "", no_hint, aided, "begins"},
        {"one's autosave", unfinished, "mine", "a1 b1 c1", no_hint, aided, "continues"},
        {"one's autosave, unaided", unfinished, "mine", "a1 b1 c1", no_hint, unaided, "continues"},
        {"a save after a hint", unfinished, "mine", "a1 b1 c1", hint, aided,
         "continues, with help"},
        {"the start again", unfinished, "", "", no_hint, aided, "restarts, undoing 2"},
        {"only a first pick", unfinished, "mine", "b2", no_hint, aided, "restarts, undoing 2"},
        {"the start again, unaided", unfinished, "", "", no_hint, unaided, "begins"},
        {"one's older save", unfinished, "mine", "a1 b1", no_hint, aided, "begins"},
        {"the start after an ending", finished, "", "", no_hint, aided, "begins"},
        {"one's save after an ending", finished, "mine", "a1 b1", no_hint, aided, "begins"},
        {"a classmate's moves", nothing, "theirs", "a1 b1", no_hint, aided, "begins, with help"},
        {"a classmate's hint, undone", nothing, "theirs", "", hint, aided, "begins"},
        {"a classmate's equal moves", unfinished, "theirs", "a1 b1 c1", no_hint, aided,
         "continues"},
    }));
    INFO(opening.story);
    OpenedGame game{.board_id = "board", .is_unaided = opening.is_unaided};
    game.save.played = picks_named(opening.picks_in_file);
    game.save.helped = opening.file_had_hint;
    game.save.attempt_id = opening.key_in_file;
    if (opening.earlier == unfinished) game.last_position.in_autosave = picks_named("a1 b1 c1");

    const Ledger ledger = ledger_with(opening.earlier);
    const AttemptChoice choice = choose_attempt(game, ledger);
    CHECK(choice_in_words(choice) == opening.expected);
    CHECK((choice.attempt == nullptr) == (choice.kind == AttemptChoice::Kind::begins));
}

TEST_CASE("the moves in a file belong to its board, unless the player is known to have made them") {
    const Ledger ledger = ledger_with(Earlier::unfinished);
    OpenedGame game{.board_id = "board"};
    game.save.played = picks_named("a1 b1");
    CHECK(moves_came_with_board(game, ledger));

    OpenedGame with_id = game;
    with_id.save.attempt_id = "theirs";
    CHECK_FALSE(moves_came_with_board(with_id, ledger));

    game.last_position.in_this_run = game.save.played;
    CHECK_FALSE(moves_came_with_board(game, ledger));
}

}  // namespace arcade::puzzle
