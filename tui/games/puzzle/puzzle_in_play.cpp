#include "tui/games/puzzle/puzzle_in_play.hpp"

#include <utility>

#include "logic/text.hpp"
#include "tui/errors.hpp"
#include "tui/games/puzzle/store/saves.hpp"
#include "tui/games/puzzle/words.hpp"

namespace arcade::puzzle {
namespace {

void react(robot::Finch& finch, Outcome outcome) {
    switch (outcome) {
        case Outcome::exact: return finch.perform(robot::Act::cheers, colours::green);
        case Outcome::under: return finch.perform(robot::Act::nods, colours::amber);
        case Outcome::over: return finch.perform(robot::Act::groans, colours::red);
    }
}

/// The same for every game of one puzzle, in every release.
std::string fingerprint(const Puzzle& puzzle) {
    std::vector<int> numbers{puzzle.grid.size.rows, puzzle.grid.size.columns, puzzle.target};
    numbers.insert(numbers.end(), puzzle.grid.digits.begin(), puzzle.grid.digits.end());
    for (const Operation operation : puzzle.operations) numbers.push_back(symbol(operation));
    return std::to_string(hash_of(numbers));
}

}  // namespace

std::optional<Save> typed_start(Session& session, const PuzzleOptions& options) {
    if (options.level) return level_save(*options.level);
    if (options.daily) return daily_save(options.date.value_or(today()));
    if (options.files.empty()) return {};
    const std::uint64_t seed = session.seed_for(game_name);
    session.use_seed(game_name, seed);
    const Loaded loaded =
        load_puzzle(options.files.front(), options.settings, options.overrides, Random(seed));
    if (!loaded.chosen.empty()) session.warn(loaded.chosen);
    if (!loaded.save.played.empty() && options.overrides != Overrides{}) {
        session.warn("This game is under way, so the flags do not change it.");
    }
    return loaded.save;
}

std::optional<Save> find_unfinished(const Session& session) {
    if (session.options().no_history) return {};
    return find_unfinished(session.data_folder());
}

PuzzleInPlay::PuzzleInPlay(Session& session, const PuzzleOptions& options,
                           const std::optional<Save>& save)
    : settings(options.settings), session_(session), unaided_(options.unaided) {
    session_.try_to_store([&] {
        for (const Path& place : {session_.data_folder(), saves_folder()})
            remove_stale_drafts(place);
    });
    if (save) {
        start(*save);
    } else {
        deal();
    }
}

void PuzzleInPlay::deal() {
    // A config's target may have been meant for a board file of another size.
    set_size(settings, settings.size, session_.warn);
    if (seed_) session_.use_seed(game_name, *seed_);
    seed_ = wanted_seed ? *std::exchange(wanted_seed, {}) : session_.seed_for(game_name);
    Random random(*seed_);
    const Puzzle dealt = puzzle::deal(settings, random);
    // Dealing the same board again is a restart by another name.
    begin({.puzzle = dealt, .helped = session_.tried().contains(fingerprint(dealt))},
          settings.target.has_value());
    label_ = deal_label(settings, *seed_);
    if (!settings.moves && !settings.target) difficulty_ = settings.difficulty;
}

void PuzzleInPlay::start(Save save) {
    // A second go at a day's puzzle must not be shared as "no help".
    if (const auto day = date_of(save.puzzle); day && save.played.empty()) {
        save.helped = save.helped || session_.tried().contains(fingerprint(save.puzzle)) ||
                      session_.load_progress<PuzzleProgress>().has_finished(*day);
    }
    begin(save, true);
}

void PuzzleInPlay::load(const Path& path) {
    const Loaded loaded = load_puzzle(path, {.difficulty = settings.difficulty});
    if (!loaded.chosen.empty()) session_.warn(loaded.chosen);
    begin(loaded.save, true);
    saved_at_ = path;
    named_save_ = game_->played();
    if (path.parent_path() == saves_folder()) name_ = shown(path.stem());
}

void PuzzleInPlay::save(const Path& path) {
    if (path.filename() == session_.history_path().filename() ||
        path.filename() == config_file_name) {
        throw FileError("cannot write " + shown(path) +
                        ": that is the name of one of the program's own files");
    }
    save_puzzle(path, game_->save());
    saved_at_ = path;
    named_save_ = game_->played();
    name_ = shown(path.stem());
}

Events PuzzleInPlay::handle(const Command& command) {
    Events events = game_->handle(command);
    const Event& first = events.front();
    if (std::holds_alternative<BadPick>(first) || std::holds_alternative<Refusal>(first))
        return events;
    if (seed_) session_.use_seed(game_name, *seed_);
    session_.tried().insert(fingerprint(game_->puzzle()));
    if (std::holds_alternative<Ended>(events.back())) {
        react(session_.finch(), game_->position().outcome());
        record();
        drop_autosave();
    } else if (has_moves(game_->played())) {
        // After a restart the old moves stay on disk, until a new one is made.
        autosave();
    }
    return events;
}

void PuzzleInPlay::drop_autosave() {
    if (autosave_) session_.try_to_store([&] { autosave_->drop(); });
}

void PuzzleInPlay::begin(const Save& save, bool target_is_given) {
    game_.emplace(save, unaided_);
    label_ = name_ = save.puzzle.title;
    level_ = level_of(save.puzzle);
    date_ = date_of(save.puzzle);
    difficulty_ = difficulty_in_label(label_);
    streak_ = 0;
    warning_.reset();
    if (target_is_given && save.played.empty()) {
        if (const auto reach = check_reach(save.puzzle))
            warning_ = words::explain(save.puzzle, *reach);
    }
    named_save_.clear();
    autosave_.reset();
    session_.try_to_store([&] { autosave_.emplace(session_.data_folder(), save); });
}

void PuzzleInPlay::autosave() {
    if (!autosave_) return;
    session_.try_to_store([&] {
        Save save = game_->save();
        if (difficulty_) save.puzzle.title = label_;  // So that a continued game still knows it.
        if (const auto name = autosave_->write(save)) {
            session_.warn("Your earlier puzzle is in the saves, as " + *name + '.');
        }
    });
}

bool PuzzleInPlay::unsaved() const {
    const bool is_saved = game_->played() == named_save_ && file_exists(saved_at_);
    return has_moves(game_->played()) && !game_->position().finished() && !is_saved;
}

void PuzzleInPlay::record() {
    const Position& end = game_->position();
    const Size size = end.grid().size;
    const Outcome outcome = end.outcome();
    Record record{
        .game = game_name,
        .kind = name(size) + ", " + counted(std::ssize(game_->puzzle().operations), "move"),
        .counts = {{name(outcome), 1}},
        .id = fingerprint(game_->puzzle())};
    if (!game_->helped() && outcome != Outcome::over) {
        record.score = end.target() - end.sum();
    }
    record.notes["ending"] = words::gap(end.sum(), end.target());
    if (!label_.empty()) record.notes["label"] = label_;
    if (game_->helped()) record.notes["helped"] = "yes";
    if (difficulty_) record.notes["difficulty"] = name(*difficulty_);
    if (date_) record.notes["date"] = date_text(*date_);
    if (level_) record.notes["level"] = std::to_string(*level_);
    if (level_ || date_) {
        auto progress = session_.load_progress<PuzzleProgress>();
        record.beats_earlier = level_ && stars() > progress.stars(*level_);
        progress.add(record);
        streak_ = date_ ? progress.streak(*date_) : 0;
    }
    session_.record(record);
}

std::string PuzzleInPlay::line_to_share() const {
    const Position& end = game_->position();
    if (!date_ || !end.finished()) return {};
    return "Finch Arcade " + date_text(*date_) + ": " + words::gap(end.sum(), end.target()) +
           (game_->helped() ? ", with help" : ", no help") +
           (streak_ > 1 ? ", " + std::to_string(streak_) + " days running" : "");
}

}  // namespace arcade::puzzle
