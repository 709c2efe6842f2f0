#include "tui/session/puzzle_table.hpp"

#include <utility>

#include "logic/text.hpp"
#include "robot/reactions.hpp"
#include "tui/storage/saves.hpp"

namespace arcade {
namespace {

/// The same for every game of one puzzle, in every release.
std::string fingerprint(const puzzle::Puzzle& puzzle) {
    std::uint64_t hash = 0;
    const auto mix = [&](int number) { hash = Random(hash + number).next(); };
    for (const int number : {puzzle.grid.size.rows, puzzle.grid.size.columns, puzzle.target})
        mix(number);
    for (const puzzle::Digit digit : puzzle.grid.digits) mix(digit);
    for (const puzzle::Operation operation : puzzle.operations) mix(symbol(operation));
    return std::to_string(hash);
}

}  // namespace

std::optional<puzzle::Save> load_typed_file(Session& session) {
    const Options& options = session.options();
    if (options.file.empty()) return {};
    puzzle::Save save = load_puzzle(options.file, options.puzzle, options.file_overrides,
                                    Random(session.next_seed()));
    if (!save.played.empty() && options.file_overrides != puzzle::Overrides{}) {
        session.warn("This game is under way, so the flags do not change it.");
    }
    return save;
}

PuzzleTable::PuzzleTable(Session& session, const std::optional<puzzle::Save>& save)
    : settings(session.options().puzzle), session_(session) {
    if (save) {
        begin(*save, true);
    } else {
        deal();
    }
}

void PuzzleTable::deal() {
    if (settings.target && check_target(*settings.target, settings.size)) settings.target.reset();
    const std::uint64_t seed = session_.next_seed();
    Random random(seed);
    begin({puzzle::deal(settings, random)}, settings.target.has_value());
    label_ = name(settings.difficulty) + ", seed " + std::to_string(seed);
}

void PuzzleTable::load(const Path& path) {
    begin(load_puzzle(path, {.difficulty = settings.difficulty}), true);
    saved_at_ = path;
    named_save_ = game_->played();
    if (path.parent_path() == saves_folder()) name_ = shown(path.stem());
}

void PuzzleTable::save(const Path& path) {
    save_puzzle(path, game_->save());
    saved_at_ = path;
    named_save_ = game_->played();
    name_ = shown(path.stem());
}

puzzle::Events PuzzleTable::handle(const puzzle::Command& command) {
    puzzle::Events events = game_->handle(command);
    if (std::holds_alternative<Refused>(events.front())) return events;
    if (std::holds_alternative<puzzle::Ended>(events.back())) {
        react(session_.finch(), game_->position().outcome());
        record();
        drop_autosave();
    } else if (game_->in_progress()) {
        // After a restart the old moves stay on disk, until a new one is made.
        autosave();
    }
    return events;
}

void PuzzleTable::drop_autosave() {
    session_.keep([&] {
        if (owns_autosave()) unlink(autosave_path().c_str());
    });
}

void PuzzleTable::begin(const puzzle::Save& save, bool check_target) {
    game_.emplace(save);
    label_ = name_ = save.puzzle.title;
    warning_ = check_target && save.played.empty() ? check_reach(save.puzzle) : std::nullopt;
    named_save_.clear();
    autosave_ = save;
}

void PuzzleTable::autosave() {
    session_.keep([&] {
        make_folder(autosave_path().parent_path());
        if (file_exists(autosave_path()) && !owns_autosave()) {
            const std::string name = set_autosave_aside();
            if (std::exchange(set_aside_as_, name) != name)
                session_.warn("Your earlier puzzle is in the saves, as " + name + '.');
        }
        const puzzle::Save save = game_->save();
        save_puzzle(autosave_path(), save);
        autosave_ = save;
    });
}

bool PuzzleTable::unsaved() const {
    return game_->in_progress() && (game_->played() != named_save_ || !file_exists(saved_at_));
}

bool PuzzleTable::owns_autosave() const {
    const auto kept = load_autosave();
    return kept && kept->puzzle == autosave_.puzzle && kept->played == autosave_.played;
}

void PuzzleTable::record() {
    const puzzle::Position& end = game_->position();
    const puzzle::Size size = end.grid().size;
    const puzzle::Outcome outcome = end.outcome();
    Record record{
        .game = "puzzle",
        .kind = name(size) + ", " + counted(std::ssize(game_->puzzle().operations), "move"),
        .counts = {{name(outcome), 1}},
        .id = fingerprint(game_->puzzle())};
    if (!game_->helped() && outcome != puzzle::Outcome::over) {
        record.score = end.target() - end.sum();
    }
    session_.record(record);
}

}  // namespace arcade
