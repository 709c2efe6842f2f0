#include "tui/games/puzzle/store/attempt_choice.hpp"

#include <algorithm>

namespace arcade::puzzle {

bool LastPosition::matches(const Picks& picks) const {
    const std::optional<Picks>& latest = in_this_run ? in_this_run : in_autosave;
    if (latest && !has_moves(*latest) && !has_moves(picks)) return true;
    return in_this_run == picks || in_autosave == picks;
}

int LastPosition::moves_made() const {
    return count_moves(in_this_run.value_or(in_autosave.value_or(Picks())));
}

AttemptChoice choose_attempt(const OpenedGame& game, const Ledger& ledger) {
    const Save& save = game.save;
    const bool is_where_left = game.last_position.matches(save.played);
    const Attempt* saved_attempt = ledger.with_id(save.attempt_id);
    const bool is_from_another_player = !save.attempt_id.empty() && saved_attempt == nullptr;

    // A hint that another player took, before going back to the start, has not helped this player.
    const bool brings_hint = save.helped && !(is_from_another_player && is_at_start(save));

    const bool names_own_attempt =
        is_where_left && saved_attempt != nullptr && saved_attempt->challenge_id == game.board_id;
    const auto* earlier = Ledger::as<PuzzleAttempt>(
        names_own_attempt ? saved_attempt : ledger.latest_attempt_at(game.board_id));
    const bool is_unfinished = earlier != nullptr && !earlier->outcome;

    if (is_unfinished && is_where_left) {
        return {.kind = AttemptChoice::Kind::continues, .attempt = earlier, .is_help = brings_hint};
    }
    // An unaided game allows no restart, so going back to its start is a new try.
    if (is_unfinished && is_at_start(save) && !game.is_unaided) {
        const int discarded = game.last_position.moves_made() - count_moves(save.played);
        return {.kind = AttemptChoice::Kind::restarts,
                .attempt = earlier,
                .moves_undone = std::max(discarded, 0),
                .is_help = brings_hint};
    }
    const bool brings_moves = is_from_another_player && !is_at_start(save) && !is_where_left;
    return {.kind = AttemptChoice::Kind::begins, .is_help = brings_hint || brings_moves};
}

bool moves_came_with_board(const OpenedGame& game, const Ledger& ledger) {
    if (!game.save.attempt_id.empty() || !has_moves(game.save.played)) return false;
    if (game.last_position.matches(game.save.played)) return false;
    return !ledger.may_have_saves_without_id(game.board_id);
}

int count_moves(const Picks& picks) {
    return has_moves(picks) ? static_cast<int>(picks.size()) - 1 : 0;
}

bool is_at_start(const Save& save) {
    return !has_moves(save.played) || std::ssize(save.played) <= save.given_pick_count;
}

}  // namespace arcade::puzzle
