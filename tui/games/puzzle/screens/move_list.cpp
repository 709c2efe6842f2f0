#include "tui/games/puzzle/screens/move_list.hpp"

#include <fmt/format.h>

#include "logic/puzzle/reach.hpp"
#include "tui/curses/widgets/tiles.hpp"
#include "tui/games/puzzle/words.hpp"

namespace arcade::puzzle {

using namespace curses;

namespace {

/// The text beside one move's sign in the list.
struct MoveText {
    std::string cell_change;  ///< The cell and its new digit, such as "b1 → 8". It may be empty.
    std::string sum_change;   ///< The change in the sum, such as "+3" or "up to +9".
};

/// Builds the list of moves for one frame. Moves are indexed from 0.
class MoveListView {
public:
    MoveListView(const Context& context, const Scene& scene)
        : context_(context),
          scene_(scene),
          position_(scene.puzzle, scene.played),
          move_count_(static_cast<int>(scene.puzzle.operations.size())),
          current_move_(move_count_ - position_.moves_left()) {
        const auto cursor = scene.overlay.cursor;
        if (cursor && position_.can_pick(*cursor)) pick_at_cursor_ = cursor;
    }

    View view(Extent room) const {
        const int signs_per_row = room.width / 2;
        const int full_rows = count_full_rows(room.height, signs_per_row);
        // If there is room, the move that was just played stays visible above the current one.
        const int past_rows = full_rows > 2 ? 1 : 0;
        const int first = std::clamp(current_move_ - past_rows, 0, move_count_ - full_rows);
        Views rows;
        for (int move = first; move < first + full_rows; ++move) rows.push_back(move_row(move));
        rows.push_back(later_signs(first + full_rows, signs_per_row, room.height - full_rows));
        return column(rows);
    }

private:
    /// Returns how many moves get a row of their own. Rows are given up, down to a minimum, until
    /// the signs of all the other moves fit below. The result does not depend on how many moves
    /// have been played, so the layout stays still during a game.
    int count_full_rows(int height, int signs_per_row) const {
        const int min_rows = std::min(height / 2, 6);
        const auto all_moves_fit = [&](int full_rows) {
            return full_rows + (height - full_rows) * signs_per_row >= move_count_;
        };
        int rows = std::min(move_count_, height);
        while (rows > min_rows && !all_moves_fit(rows)) --rows;
        return std::max(rows, 1);
    }

    /// Returns a move's operation sign. It is bright for the next few moves, which are the ones
    /// that the assignment requires the game to show.
    Span sign_of(int move) const {
        const bool is_upcoming = move >= current_move_ &&
                                 move < current_move_ + std::ssize(position_.coming_operations());
        return {operation_sign(scene_.puzzle.operations[move]),
                is_upcoming ? style::strong : style::dim};
    }

    /// Returns the full row for one move: its sign, and what it did or could do.
    View move_row(int move) const {
        const View padded_sign = padded(text({sign_of(move)}), 1);
        const Style style = move == current_move_ ? style::strong : style::dim;
        const MoveText details =
            move < current_move_ ? past_move_text(move) : future_move_text(move);
        return row({move == current_move_ ? tile(context_, padded_sign, shade::amber, Highlight::on)
                                          : padded_sign,
                    space(context_.has_art ? 2 : 1), left(text(details.cell_change, style)),
                    text(details.sum_change, move < current_move_ ? style::plain : style)});
    }

    /// Returns the text for picking cell `b` in this position.
    static MoveText move_effect_text(const Position& position, Cell b) {
        return {.cell_change =
                    fmt::format("{} → {}", name(position.current().value()), position.preview(b)),
                .sum_change = words::with_sign(position.sum_after(b) - position.sum(), "−")};
    }

    /// Returns the text for a move that has been played.
    MoveText past_move_text(int move) const {
        // The first pick is not a move, so this move is the pick at index `move + 1`.
        const Picks before(scene_.played.begin(), scene_.played.begin() + move + 1);
        return move_effect_text(Position(scene_.puzzle, before), scene_.played[move + 1]);
    }

    /// Returns the text for a move that has not been played, which gives the most that it could
    /// bring the sum toward the target. It assumes that the cell under the cursor is picked next,
    /// so the current move shows the exact effect of that pick.
    MoveText future_move_text(int move) const {
        const auto a = position_.current();
        if (move == current_move_ && a && pick_at_cursor_)
            return move_effect_text(position_, *pick_at_cursor_);
        // The limit is tighter if we know which digit the move will change.
        std::optional<Digit> digit;
        if (move == current_move_ && a) digit = position_.grid()[*a];
        const int move_after_pick = current_move_ + (a ? 1 : 0);
        if (move == move_after_pick && pick_at_cursor_) digit = position_.grid()[*pick_at_cursor_];
        const Reach reach = reach_of(scene_.puzzle.operations[move], digit);
        const int sum = pick_at_cursor_ ? position_.sum_after(*pick_at_cursor_) : position_.sum();
        if (sum > position_.target())
            return {.sum_change =
                        reach.down > 0 ? fmt::format("up to −{}", reach.down) : "can't drop"};
        return {.sum_change = reach.up > 0 ? fmt::format("up to +{}", reach.up) : "can't add"};
    }

    /// Returns the signs of the moves from `first` onward, packed into at most `rows` rows. If they
    /// do not all fit, shows one page of them, and uses the last row for a page button.
    View later_signs(int first, int signs_per_row, int rows) const {
        const bool has_pages = move_count_ - first > rows * signs_per_row;
        const int signs_per_page = (has_pages ? rows - 1 : rows) * signs_per_row;
        if (signs_per_page <= 0) return {};
        const int pages = std::max((move_count_ - first + signs_per_page - 1) / signs_per_page, 1);
        const int page_index = scene_.operations_page % pages;
        const int from = first + page_index * signs_per_page;
        const int to = std::min(from + signs_per_page, move_count_);
        Views lines;
        for (int start = from; start < to; start += signs_per_row) {
            Spans signs;
            for (int move = start; move < std::min(start + signs_per_row, to); ++move)
                signs.insert(signs.end(), {{" "}, sign_of(move)});
            lines.push_back(left(text(signs)));
        }
        if (!has_pages) return column(lines);
        const View page_button = left(
            text({{" ] ", style::accent}, {fmt::format("{} to {}", from + 1, to), style::dim}}));
        return column({fixed_height(rows - 1, top(column(lines))),
                       scene_.turn_page ? clickable(page_button, scene_.turn_page) : View()});
    }

    const Context& context_;
    const Scene& scene_;
    const Position position_;
    const int move_count_;
    const int current_move_;              ///< The index of the next move to be played.
    std::optional<Cell> pick_at_cursor_;  ///< The cell under the cursor, if it can be picked.
};

}  // namespace

const char* operation_sign(Operation operation) {
    switch (operation) {
        case Operation::add: return "+";
        case Operation::subtract: return "−";
        case Operation::multiply: return "×";
        case Operation::divide: break;
    }
    return "÷";
}

View move_list(const Context& context, const Scene& scene, Extent room) {
    return MoveListView(context, scene).view(room);
}

}  // namespace arcade::puzzle
