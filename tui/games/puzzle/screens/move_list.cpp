#include "tui/games/puzzle/screens/move_list.hpp"

#include <fmt/format.h>

#include "logic/puzzle/reach.hpp"
#include "tui/curses/widgets/tiles.hpp"
#include "tui/games/puzzle/words.hpp"

namespace arcade::puzzle {

using namespace curses;

namespace {

class MoveList {
public:
    MoveList(const Context& context, const Scene& scene)
        : context_(context),
          scene_(scene),
          position_(scene.puzzle, scene.played),
          moves_(static_cast<int>(scene.puzzle.operations.size())),
          present_(moves_ - position_.moves_left()) {
        const auto cursor = scene.marks.cursor;
        if (cursor && position_.can_pick(*cursor)) pointed_ = cursor;
    }

    View view(Extent room) const {
        const int in_a_row = room.width / 2;
        // The shares of lines and signs depend only on the whole game, so they never change.
        int lines = std::min(moves_, room.height);
        while (lines > std::min(room.height / 2, 6) &&
               lines + (room.height - lines) * in_a_row < moves_)
            --lines;
        lines = std::max(lines, 1);
        const int first = std::clamp(present_ - (lines > 2 ? 1 : 0), 0, moves_ - lines);
        Views rows;
        for (int move = first; move < first + lines; ++move) rows.push_back(line(move));
        rows.push_back(later_signs(first + lines, in_a_row, room.height - lines));
        return column(rows);
    }

private:
    /// The assignment's next few are the bright ones.
    Span sign_of(int move) const {
        const bool is_near =
            move >= present_ && move < present_ + std::ssize(position_.coming_operations());
        return {sign(scene_.puzzle.operations[move]), is_near ? style::strong : style::dim};
    }

    View line(int move) const {
        const View mark = padded(text({sign_of(move)}), 1);
        const Style style = move == present_ ? style::strong : style::dim;
        const auto [what, change] = move < present_ ? what_it_did(move) : what_it_can_do(move);
        return row({move == present_ ? tile(context_, mark, shade::amber, Highlight::on) : mark,
                    space(context_.has_art ? 2 : 1), left(text(what, style)),
                    text(change, move < present_ ? style::plain : style)});
    }

    static std::pair<std::string, std::string> effect(const Position& position, Cell b) {
        return {fmt::format("{} → {}", name(position.current().value()), position.preview(b)),
                words::with_sign(position.sum_after(b) - position.sum(), "−")};
    }

    std::pair<std::string, std::string> what_it_did(int move) const {
        const Picks before(scene_.played.begin(), scene_.played.begin() + move + 1);
        return effect(Position(scene_.puzzle, before), scene_.played[move + 1]);
    }

    /// It takes it that the cell under the cursor is picked.
    std::pair<std::string, std::string> what_it_can_do(int move) const {
        const auto a = position_.current();
        if (move == present_ && a && pointed_) return effect(position_, *pointed_);
        std::optional<Digit> digit;
        if (move == present_ && a) digit = position_.grid()[*a];
        if (move == present_ + (a ? 1 : 0) && pointed_) digit = position_.grid()[*pointed_];
        const Reach reach = reach_of(scene_.puzzle.operations[move], digit);
        const int sum = pointed_ ? position_.sum_after(*pointed_) : position_.sum();
        if (sum > position_.target())
            return {"", reach.down > 0 ? fmt::format("up to −{}", reach.down) : "can't drop"};
        return {"", reach.up > 0 ? fmt::format("up to +{}", reach.up) : "can't add"};
    }

    View later_signs(int first, int in_a_row, int rows) const {
        const bool has_pages = moves_ - first > rows * in_a_row;
        const int in_a_page = (has_pages ? rows - 1 : rows) * in_a_row;
        if (in_a_page <= 0) return {};
        const int pages = std::max((moves_ - first + in_a_page - 1) / in_a_page, 1);
        const int from = first + scene_.operations_page % pages * in_a_page;
        const int to = std::min(from + in_a_page, moves_);
        Views lines;
        for (int start = from; start < to; start += in_a_row) {
            Spans signs;
            for (int move = start; move < std::min(start + in_a_row, to); ++move)
                signs.insert(signs.end(), {{" "}, sign_of(move)});
            lines.push_back(left(text(signs)));
        }
        if (!has_pages) return column(lines);
        const View turn = left(
            text({{" ] ", style::accent}, {fmt::format("{} to {}", from + 1, to), style::dim}}));
        return column({fixed_height(rows - 1, top(column(lines))),
                       scene_.turn_page ? clickable(turn, scene_.turn_page) : View()});
    }

    const Context& context_;
    const Scene& scene_;
    const Position position_;
    const int moves_;
    const int present_;            ///< Counted from 0.
    std::optional<Cell> pointed_;  ///< The cursor, if it is on a legal pick.
};

}  // namespace

const char* sign(Operation operation) {
    switch (operation) {
        case Operation::add: return "+";
        case Operation::subtract: return "−";
        case Operation::multiply: return "×";
        case Operation::divide: break;
    }
    return "÷";
}

View move_list(const Context& context, const Scene& scene, Extent room) {
    return MoveList(context, scene).view(room);
}

}  // namespace arcade::puzzle
