// A puzzle being played: picks, hints, undo and redo, over a start and a list of moves.
#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "logic/base/match.hpp"
#include "logic/puzzle/save.hpp"
#include "logic/puzzle/solver/solver.hpp"

namespace arcade::puzzle {

struct Pick {
    Cell cell;
};
struct AskHint {};
struct Undo {};
struct Redo {};
struct Restart {};
/// Undoes all but the first so many picks.
struct TakeBack {
    int keep;
};
using Command = std::variant<Pick, AskHint, Undo, Redo, Restart, TakeBack>;

/// The cell cannot be picked, and the game is as it was. Position::check_pick() says why.
struct BadPick {
    Cell cell;
};
enum class Refusal { nothing_to_undo, nothing_to_redo, nothing_to_hint, unaided };
struct Changed {};
struct Hinted {
    Solution solution;
    Cell cell() const { return solution.line.front(); }
};
struct Ended {};
using Event = std::variant<BadPick, Refusal, Changed, Hinted, Ended>;
using Events = std::vector<Event>;

class Game {
public:
    /// An unaided game allows only picks, and taking back the first.
    explicit Game(const Save& save, bool unaided = false);

    Events handle(const Command& command);

    const Puzzle& puzzle() const { return puzzle_; }
    const Position& position() const { return position_; }
    const Line& played() const { return played_; }
    bool helped() const { return helped_; }
    Save save() const;

    /// The best line known from the very start: never worse than a finished game's own.
    Solution best_line() const;

private:
    Events pick(Cell cell);
    Events redo();
    Events take_back(std::size_t picks);
    Events give_hint();
    void remember_line(const Line& rest);
    Line best_known_line(const Line& played) const;

    Puzzle puzzle_;
    Line played_;
    Line undone_;  ///< The picks taken back. The next to redo is last.
    Position position_;
    /// Every line that was hinted or played to the end, from the first pick. They are kept because
    /// a later search may not find one as good.
    std::vector<Line> known_lines_;
    std::optional<Solution> hint_;  ///< This position's hint, so that it is searched for once.
    int given_;
    bool helped_;
    bool unaided_;
};

}  // namespace arcade::puzzle
