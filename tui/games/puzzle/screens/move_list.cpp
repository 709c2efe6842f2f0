#include "tui/games/puzzle/screens/move_list.hpp"

#include <fmt/format.h>

#include "tui/curses/widgets/tiles.hpp"
#include "tui/games/puzzle/words.hpp"

namespace arcade::puzzle {

using namespace curses;

namespace {

/// The text of one row of the list. The row reads "b1", "7", the operation's sign, "1 → 8", "+1".
struct MoveText {
    std::string cell;   ///< The cell that changes, or a word such as "next". It may be empty.
    std::string digit;  ///< The digit that the cell has before the move. It may be empty.
    /// The other digit, an arrow and the result. It may be empty.
    std::vector<std::string> after_sign;
    std::string sum_change;  ///< The change in the sum, such as "+3". It may be empty.
};

/// Builds the list of moves for one frame. Moves are indexed from 0.
class MoveListView {
public:
    MoveListView(const Context& context, const PuzzleScene& scene)
        : context_(context),
          scene_(scene),
          position_(scene.puzzle, scene.played),
          move_count_(static_cast<int>(scene.puzzle.operations.size())),
          current_move_(move_count_ - position_.moves_left()) {
        const auto cursor = scene.overlay.cursor;
        if (cursor && position_.has_preview(*cursor)) pick_at_cursor_ = cursor;
    }

    View view(Extent room) const {
        const int signs_per_row = room.width / 2;
        const int full_rows = count_full_rows(room.height, signs_per_row);
        // If there is room, the move that was just played stays visible above the current one.
        const int past_rows = full_rows > 2 ? 1 : 0;
        const int first = std::clamp(current_move_ - past_rows, 0, move_count_ - full_rows);
        Views rows;
        for (int move = first; move < first + full_rows; ++move)
            rows.push_back(move_row(move, room.width));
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

    /// Returns the full row for one move, such as "b1  7 + 1 → 8   +1". A narrow row leaves out the
    /// spaces, and then the change in the sum.
    View move_row(int move, int width) const {
        constexpr int spaced_width = 20;
        const std::string blank = width >= spaced_width ? " " : "";
        const MoveText details =
            move < current_move_ ? past_move_text(move) : future_move_text(move);
        const bool is_current = move == current_move_;
        const Style style = is_current ? style::strong : style::dim;
        // The signs of all the rows line up, after the longest cell name and a digit.
        const int name_width = width_of(name(Cell{position_.grid().size.rows - 1, 0}));
        const int sign_column = std::max(name_width + 2 + width_of(blank), width_of("next "));
        const int padding = sign_column - width_of(details.cell) - width_of(details.digit);
        Spans spans{{blank + details.cell + repeat(" ", padding) + details.digit + blank, style},
                    sign_of(move)};
        for (const std::string& part : details.after_sign) spans.push_back({blank + part, style});
        const std::string change = details.sum_change + blank;
        const bool has_room = width_of(spans) + width_of(" +9") <= width;
        const View line = row({left(text(spans)), has_room ? text(change, style) : View()});
        return is_current ? tile(context_, line, shade::amber, Highlight::on) : line;
    }

    /// Returns the text for picking cell `b` in this position.
    static MoveText move_effect_text(const Position& position, Cell b) {
        const Cell a = position.current().value();
        return {.cell = name(a),
                .digit = std::to_string(position.grid()[a]),
                .after_sign = {std::to_string(position.grid()[b]), "→",
                               std::to_string(position.preview(b))},
                .sum_change = words::with_sign(position.sum_after(b) - position.sum(), "−")};
    }

    /// Returns the text for a move that has been played.
    MoveText past_move_text(int move) const {
        // The first pick is not a move, so this move is the pick at index `move + 1`.
        const Picks before(scene_.played.begin(), scene_.played.begin() + move + 1);
        return move_effect_text(Position(scene_.puzzle, before), scene_.played[move + 1]);
    }

    /// Returns the text for a move that has not been played. The current move shows what picking
    /// the cell under the cursor would do.
    MoveText future_move_text(int move) const {
        if (move > current_move_) return {.cell = move == current_move_ + 1 ? "next" : ""};
        if (pick_at_cursor_) return move_effect_text(position_, *pick_at_cursor_);
        const auto a = position_.current();
        if (!a) return {.cell = "now"};
        return {.cell = name(*a), .digit = std::to_string(position_.grid()[*a])};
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
    const PuzzleScene& scene_;
    const Position position_;
    const int move_count_;
    const int current_move_;              ///< The index of the next move to be played.
    std::optional<Cell> pick_at_cursor_;  ///< The cell under the cursor, if it is a legal move.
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

View move_list(const Context& context, const PuzzleScene& scene, Extent room) {
    return MoveListView(context, scene).view(room);
}

}  // namespace arcade::puzzle
