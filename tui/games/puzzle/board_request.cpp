#include "tui/games/puzzle/board_request.hpp"

#include "logic/puzzle/practice.hpp"
#include "tui/games/puzzle/store/progress.hpp"

namespace arcade::puzzle {

BoardRequest deal_board(const Settings& settings, std::uint64_t seed) {
    Random random(seed);
    return {.save = {deal(settings, random)},
            .origin = origin_of_random_board(settings, seed),
            .seed = seed,
            .has_chosen_target = settings.target.has_value()};
}

BoardRequest practice_board(Session& session) {
    const PuzzleProgress progress(session.ledger());
    const std::optional<BoardOrigin>& unfinished = progress.unfinished_practice();
    const int rank = progress.rank_to_play();
    const BoardOrigin origin =
        unfinished ? *unfinished
                   : origin_of_practice(rank, session.seeds(game_name).seed_for_new_game());
    Random random(origin.seed.value());
    return {.save = {deal_practice(origin.rank.value(), random)},
            .origin = origin,
            .seed = origin.seed,
            .resumes = true};
}

BoardRequest level_board(int number) {
    return {.save = {level(number)}, .origin = origin_of_level(number)};
}

BoardRequest daily_board(Date day) {
    return {.save = {daily(day)}, .origin = origin_of_day(day), .resumes = true};
}

BoardRequest saved_board(const Save& save) {
    return {.save = save, .origin = origin_of_file(save.puzzle), .has_chosen_target = true};
}

BoardRequest loaded_board(const LoadedPuzzle& loaded) {
    BoardRequest request = saved_board(loaded.save);
    request.is_format_3_or_later = loaded.is_format_3_or_later;
    return request;
}

BoardRequest resuming(BoardRequest request) {
    request.resumes = true;
    return request;
}

BoardRequest board_from_flags(Session& session, const PuzzleOptions& options) {
    if (options.level) return level_board(*options.level);
    if (options.daily) return daily_board(options.date.value_or(session.today()));
    if (options.files.empty())
        return deal_board(options.settings, session.seeds(game_name).seed_for_new_game());
    return loaded_board(file_from_flags(session, options));
}

LoadedPuzzle file_from_flags(Session& session, const PuzzleOptions& options) {
    const std::uint64_t seed = session.seeds(game_name).seed_for_new_game();
    session.seeds(game_name).mark_played(seed);
    LoadedPuzzle loaded =
        load_puzzle(options.files.front(), options.settings, options.overrides, Random(seed));
    if (!loaded.remarks.empty()) session.warn(loaded.remarks);
    if (!loaded.save.played.empty() && options.overrides != Overrides{}) {
        session.warn("This game is under way, so the flags do not change it.");
    }
    return loaded;
}

}  // namespace arcade::puzzle
