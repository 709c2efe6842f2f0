// Random players open, leave, save and load puzzles. The test tracks for itself who has had help,
// and checks that the program's history agrees.
#include "tests/support/catch.hpp"
#include "tests/tui/arcade.hpp"
#include "tui/games/puzzle/puzzle_in_play.hpp"

namespace arcade::test {
namespace {

/// What one player has done on one board, as tracked by the test and not by the program.
struct ExpectedState {
    bool has_begun = false;
    bool has_ended = false;
    bool had_hint = false;
    bool is_clean = true;  ///< True if the player has never had a hint or gone back.
    puzzle::Picks picks_when_left;
};

/// Two players who share a computer and act at random.
class RandomPlayers {
public:
    explicit RandomPlayers(int seed) : random_(seed) {}

    /// Takes one random action: leaves the game, saves it, loads it, asks for a hint or makes a
    /// pick.
    void step() {
        if (!game_) open();
        const int action = random_.below(20);
        if (action < 3 || game_->game().position().finished()) {
            game_.reset();
            if (action == 0) arcade_.restart("--player " + session().player());
            if (action == 1) session().set_player(random_.below(2) == 0 ? "Ann" : "Bob");
        } else if (action == 3) {
            game_->save(file_);
            save_had_help_ = !expected().is_clean || is_from_helped_save_;
            saved_by_ = is_from_helped_save_ ? "" : session().player();
        } else if (action == 4 && file_exists(file_)) {
            game_->load(file_);
            is_from_helped_save_ =
                save_had_help_ || (saved_by_ != session().player() && !picks_so_far().empty());
        } else {
            play(action == 5);
        }
    }

    int hinted_endings = 0;
    int clean_endings = 0;

private:
    Session& session() { return arcade_.app().session(); }
    ExpectedState& expected() {
        return expected_[{session().player(), game_->attempt().challenge_id}];
    }

    /// Returns the game's picks, or an empty list until a move is made. A first pick is not a move.
    puzzle::Picks picks_so_far() const {
        return puzzle::has_moves(game_->game().played()) ? game_->game().played() : puzzle::Picks();
    }

    void open() {
        const std::array boards{puzzle::resuming(puzzle::level_board(3)),
                                puzzle::daily_board(parse_date("2026-12-23").value()),
                                puzzle::deal_board({.size = {3, 3}, .moves = 3}, 1)};
        game_.emplace(session(), puzzle::PuzzleOptions{}, random_.pick(boards));
        is_from_helped_save_ = false;
    }

    void play(bool asks_for_hint) {
        const puzzle::Picks before = picks_so_far();
        if (asks_for_hint) {
            game_->handle(puzzle::AskHint{});
        } else {
            game_->handle(puzzle::Pick{random_.pick(game_->game().position().choices())});
            if (picks_so_far().empty()) return;
        }
        ExpectedState& state = expected();
        if (asks_for_hint || is_from_helped_save_ ||
            (state.has_begun && before != state.picks_when_left))
            state.is_clean = false;
        state.has_begun = true;
        state.had_hint = state.had_hint || asks_for_hint;
        state.picks_when_left = picks_so_far();
        if (game_->game().position().finished()) check_ending(state);
    }

    /// Checks the history's record of the game that has just ended against `state`.
    void check_ending(ExpectedState& state) {
        const std::vector<ScoringRules> all = scorings(list_games());
        History on_disk(session().player_folders().history_files(), all);
        on_disk.catch_up();
        const Attempt* recorded = on_disk.ledger().with_id(game_->attempt().id);
        REQUIRE(recorded != nullptr);
        CHECK(recorded->try_number == game_->attempt().try_number);
        const bool is_first_ending = !std::exchange(state.has_ended, true);
        // On a level a later attempt starts clean, so only a first one must show the hint.
        if (state.had_hint && (!recorded->invites_retries() || recorded->try_number == 1)) {
            CHECK(recorded->is_helped());
            ++hinted_endings;
        }
        if (state.had_hint && is_first_ending)
            CHECK_THAT(game_->result_to_share(), !has("no help"));
        if (state.is_clean && is_first_ending) {
            CHECK((!recorded->is_helped() && recorded->try_number == 1));
            ++clean_endings;
        }
    }

    Random random_;
    Arcade arcade_{"--player Ann"};
    const Path file_ = arcade_.home().path() / "shared.puzzle";
    std::optional<puzzle::PuzzleInPlay> game_;
    std::map<std::pair<std::string, std::string>, ExpectedState> expected_;
    // Loading a save counts as help if its author had help, or if it has another player's moves.
    std::string saved_by_;
    bool save_had_help_ = false;
    bool is_from_helped_save_ = false;
};

}  // namespace

TEST_CASE("help is recorded correctly however games are opened, left, saved and loaded") {
    int hinted_endings = 0;
    int clean_endings = 0;
    for (int seed = 0; seed < 40; ++seed) {
        CAPTURE(seed);
        RandomPlayers players(seed);
        for (int step = 0; step < 80; ++step) players.step();
        hinted_endings += players.hinted_endings;
        clean_endings += players.clean_endings;
    }
    CHECK(std::min(hinted_endings, clean_endings) > 40);
}

}  // namespace arcade::test
