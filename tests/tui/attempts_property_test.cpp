// Random players open, leave, save and load puzzles, while the test keeps its own account of help.
#include "tests/support/catch.hpp"
#include "tests/tui/arcade.hpp"
#include "tui/games/puzzle/puzzle_in_play.hpp"

namespace arcade::test {
namespace {

/// What the test knows of one player at one board, with no help from the program.
struct Known {
    bool has_begun = false;
    bool has_ended = false;
    bool had_hint = false;
    bool is_clean = true;  ///< Every move so far went on from the one before, with no hint.
    puzzle::Picks left_at;
};

class RandomPlayers {
public:
    explicit RandomPlayers(int seed) : random_(seed) {}

    void step() {
        if (!game_) open();
        const int what = random_.below(20);
        if (what < 3 || game_->game().position().finished()) {
            game_.reset();
            if (what == 0) arcade_.restart("--player " + session().player());
            if (what == 1) session().set_player(random_.below(2) == 0 ? "Ann" : "Bob");
        } else if (what == 3) {
            game_->save(file_);
            save_had_help_ = !known().is_clean || is_from_helped_save_;
            saved_by_ = is_from_helped_save_ ? "" : session().player();
        } else if (what == 4 && file_exists(file_)) {
            game_->load(file_);
            is_from_helped_save_ =
                save_had_help_ || (saved_by_ != session().player() && !place().empty());
        } else {
            play(what == 5);
        }
    }

    int hinted_endings = 0;
    int clean_endings = 0;

private:
    Session& session() { return arcade_.app().session(); }
    Known& known() { return known_[{session().player(), game_->attempt().challenge_id}]; }

    /// A first pick is nothing.
    puzzle::Picks place() const {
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
        const puzzle::Picks before = place();
        if (asks_for_hint) {
            game_->handle(puzzle::AskHint{});
        } else {
            game_->handle(puzzle::Pick{random_.pick(game_->game().position().choices())});
            if (place().empty()) return;
        }
        Known& own = known();
        if (asks_for_hint || is_from_helped_save_ || (own.has_begun && before != own.left_at))
            own.is_clean = false;
        own.has_begun = true;
        own.had_hint = own.had_hint || asks_for_hint;
        own.left_at = place();
        if (game_->game().position().finished()) check_ending(own);
    }

    void check_ending(Known& own) {
        const std::vector<Scoring> all = scorings(list_games());
        History on_disk(session().own_files().histories(), all);
        on_disk.catch_up();
        const Attempt* recorded = on_disk.ledger().with_key(game_->attempt().key);
        REQUIRE(recorded != nullptr);
        CHECK(recorded->try_number == game_->attempt().try_number);
        const bool is_first_ending = !std::exchange(own.has_ended, true);
        // On a level a later attempt starts clean, so only a first one must show the hint.
        if (own.had_hint && (!recorded->invites_retries() || recorded->try_number == 1)) {
            CHECK(recorded->is_helped());
            ++hinted_endings;
        }
        if (own.had_hint && is_first_ending) CHECK_THAT(game_->result_to_share(), !has("no help"));
        if (own.is_clean && is_first_ending) {
            CHECK((!recorded->is_helped() && recorded->try_number == 1));
            ++clean_endings;
        }
    }

    Random random_;
    Arcade arcade_{"--player Ann"};
    const Path file_ = arcade_.home().path() / "shared.puzzle";
    std::optional<puzzle::PuzzleInPlay> game_;
    std::map<std::pair<std::string, std::string>, Known> known_;
    // A save brings the help that its maker had, and another player's moves are help too.
    std::string saved_by_;
    bool save_had_help_ = false;
    bool is_from_helped_save_ = false;
};

}  // namespace

TEST_CASE("under any mix of ways in and out, help is neither lost nor made up") {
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
