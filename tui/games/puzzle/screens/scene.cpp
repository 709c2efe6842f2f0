#include "tui/games/puzzle/screens/scene.hpp"

#include "tui/curses/widgets/big.hpp"
#include "tui/curses/widgets/bird.hpp"
#include "tui/games/puzzle/screens/ending_card.hpp"
#include "tui/games/puzzle/screens/move_list.hpp"
#include "tui/games/puzzle/words.hpp"

namespace arcade::puzzle {

using namespace curses;

namespace {

/// The fewest rows that are kept for the footer, which has the caption and any buttons.
constexpr int min_footer_rows = 3;
/// The width of the list of moves when the board needs all the room that it can get.
constexpr int narrow_side_width = 11;

/// Returns the smallest size at which `view` can be drawn, if it may be `width` columns wide.
Extent least_size(const View& view, int width = unlimited) {
    return view.size_range(width).least;
}

/// Returns the words beside the sum, such as "9 to go", "on target" or "3 over".
Span gap_label(const Position& position) {
    if (position.outcome() == Outcome::exact) return {"on target", style::dim};
    if (position.finished() || position.outcome() == Outcome::over)
        return {words::gap_to_target(position.sum(), position.target()),
                style_of(position.outcome())};
    return {std::to_string(position.target() - position.sum()) + " to go", style::dim};
}

/// Returns the sum and its distance from the target, in a view whose size never changes.
View sum_view(const Context& context, const Position& position) {
    constexpr int gap_label_width = 11;
    return row({labelled_number(context, "Sum", position.sum(), max_target(position.grid().size),
                                style::strong),
                text("   "), min_width(gap_label_width, left(text({gap_label(position)})))});
}

/// Returns the number of moves left. On a projector, the current operation is drawn big beside it.
View moves_left_view(const Context& context, const Position& position, int moves) {
    View count =
        labelled_number(context, "Moves left", position.moves_left(), moves, style::accent);
    if (context.zoom == 0 || position.finished()) return count;
    const Span sign{operation_sign(position.operations().front()), style::warm};
    return row({text("Now  "), big_text(context, sign, 1), text("     "), count});
}

/// Returns the menu as the largest row of buttons that fits in `room`.
View button_row(const Context& context, Menu& menu, Extent room) {
    Context narrow = context.at_zoom(0);
    narrow.has_art = false;
    for (const Context& look : {context, context.at_zoom(0), narrow}) {
        const View buttons = menu.buttons(look);
        const Extent size = least_size(buttons);
        const int gaps = menu.size() - 1;
        if (room.can_contain({size.width + gaps, size.height})) return buttons;
    }
    narrow.has_borders = false;
    return menu.buttons(narrow);
}

/// The sizes of the parts of a scene, in the order in which they are stacked.
struct SceneSizes {
    int tip_rows = 0;
    int board_rows = 0;  ///< The height of the area in which the grid is centred.
    int footer_rows = 0;
    int board_width = 0;  ///< The width of the area in which the grid is centred.
    int gap_width = 0;    ///< The number of empty columns between the board and the side panel.
    int side_width = 0;

    int width() const { return board_width + gap_width + side_width; }
};

/// Lays out and draws one frame of a scene. The sizes depend on the window and the puzzle, but not
/// on the moves that have been played, so the layout stays still during a game.
class SceneView {
public:
    SceneView(const Context& context, BoardView& board, const PuzzleScene& scene)
        : context_(context),
          board_(board),
          scene_(scene),
          position_(scene.puzzle, scene.played),
          target_(labelled_number(context, "Target", position_.target(), position_.target(),
                                  style::warm)),
          sum_(sum_view(context, position_)),
          caption_(paragraph(scene.caption, 0, Align::left)),
          finch_(bird(context, {.is_listening = position_.current() && !position_.finished(),
                                .scale = {1, 1, 2}})) {
        if (!scene.level_tip.empty())
            tip_ = paragraph({{scene.level_tip, {Tone::accent}}}, 0, Align::left);
    }

    void draw(const Canvas& window) const {
        SceneSizes sizes = sizes_for(window.size());
        const View grid =
            board_.view(context_, position_, scene_.overlay, grid_room(window.size(), sizes));
        share_spare_room(window.size(), least_size(grid), sizes);
        const int board_top = sizes.tip_rows + header_rows();
        const int footer_top = board_top + sizes.board_rows + sum_rows();
        const Canvas canvas = window.centred_part({sizes.width(), footer_top + sizes.footer_rows});

        top(left(tip_)).draw(canvas.part({0, 0, sizes.width(), sizes.tip_rows}));
        const Canvas header = canvas.part({0, sizes.tip_rows, sizes.width(), header_rows()});
        target_.draw(header.part({0, 0, sizes.board_width, header_rows()}));
        right(moves_left_view(context_, position_, move_count())).draw(header);
        grid.draw(canvas.part({0, board_top, sizes.board_width, sizes.board_rows}));
        if (sum_rows() > 0)
            sum_.draw(canvas.part({0, footer_top - sum_rows(), sizes.board_width, sum_rows()}));

        Rect side{sizes.board_width + sizes.gap_width, board_top, sizes.side_width,
                  footer_top - board_top};
        Rect footer{0, footer_top, sizes.width(), sizes.footer_rows};
        if (needs_footer_for_finch(side, footer)) {
            side.height += footer.height;
            footer.width = side.x;
        }
        side_view({side.width, side.height}).draw(canvas.part(side));
        draw_footer(canvas.part(footer));
    }

private:
    int move_count() const { return static_cast<int>(scene_.puzzle.operations.size()); }
    int header_rows() const { return least_size(target_).height; }
    /// Returns true on a projector, where the big sum shares the footer to leave the board its
    /// rows.
    bool is_sum_in_footer() const { return context_.zoom > 0; }
    int sum_rows() const { return is_sum_in_footer() ? 0 : least_size(sum_).height; }
    int sum_width_in_footer() const { return is_sum_in_footer() ? least_size(sum_).width + 1 : 0; }

    /// Returns the fewest rows in which the footer's contents fit, if it is `width` columns wide.
    int footer_rows_needed(int width) const {
        const int caption_rows =
            scene_.caption.empty() ? 0 : least_size(caption_, width - sum_width_in_footer()).height;
        return caption_rows + (scene_.buttons != nullptr ? 1 : 0);
    }

    /// Returns the room that is left for the grid in a window, once the other parts have theirs.
    Extent grid_room(Extent window, const SceneSizes& sizes) const {
        return {window.width - sizes.gap_width - sizes.side_width,
                window.height - sizes.tip_rows - header_rows() - sum_rows() - sizes.footer_rows};
    }

    /// Returns the least sizes of the parts around the board. The side panel is narrowed if its
    /// usual width would hide a column of the board.
    SceneSizes sizes_for(Extent window) const {
        const int width = std::min(context_.size({76, 114, 170}), window.width);
        SceneSizes sizes{.tip_rows = least_size(tip_, width).height,
                         .footer_rows = std::max(min_footer_rows, footer_rows_needed(width)),
                         .gap_width = context_.has_art ? context_.size({2, 4, 8}) : 1,
                         .side_width = context_.has_art ? context_.size({22, 34, 44}) : 15};
        const int min_grid_width = BoardView::min_width_for(context_, position_.grid().size);
        if (context_.zoom == 0 && grid_room(window, sizes).width < min_grid_width) {
            sizes.gap_width = 1;
            sizes.side_width = narrow_side_width;
        }
        sizes.board_width = width - sizes.gap_width - sizes.side_width;
        return sizes;
    }

    /// Sizes the board's area for `grid`, and hands out the rows that are left: first an empty row
    /// below the tip, then a taller footer, and then room around the grid.
    void share_spare_room(Extent window, Extent grid, SceneSizes& sizes) const {
        int spare = std::max(grid_room(window, sizes).height - grid.height, 0);
        const auto grow = [&](int& rows, int wanted) {
            const int extra = std::clamp(wanted - rows, 0, spare);
            rows += extra;
            spare -= extra;
        };
        sizes.board_width = std::max(sizes.board_width, grid.width);
        sizes.board_rows = grid.height;
        if (sizes.tip_rows > 0) grow(sizes.tip_rows, 2);
        grow(sizes.footer_rows, context_.has_borders ? context_.size({4, 5, 7}) : 0);
        grow(sizes.board_rows, std::max(grid.height + 2, context_.size({14, 25, 38})));
    }

    /// Returns true if the Finch fits under the ending's banner and list only by taking the right
    /// end of the footer, and the caption can spare that room.
    bool needs_footer_for_finch(Rect side, Rect footer) const {
        constexpr int banner_rows = 3;
        const int rows = banner_rows + move_count() + least_size(finch_).height;
        return context_.has_art && !is_sum_in_footer() && side.width >= least_size(finch_).width &&
               rows > side.height && rows <= side.height + footer.height &&
               footer.height > min_footer_rows && footer_rows_needed(side.x) <= footer.height;
    }

    /// Returns the panel to the right of the board: a heading or the result, the list of moves, and
    /// the Finch if there is room.
    View side_view(Extent room) const {
        View heading;
        if (scene_.result) {
            heading = verdict_view(context_, *scene_.result, room.width);
        } else if (context_.has_borders) {
            heading = left(text(" Operations", style::dim));
        }
        const int rows = room.height - least_size(heading).height;
        const Extent below_list{room.width, rows - move_count()};
        return column({heading, move_list(context_, scene_, {room.width, rows}), gap(unlimited),
                       below_list.can_contain(least_size(finch_)) ? finch_ : View()});
    }

    /// Draws the caption, with any buttons below it. On a projector, the sum is at their left.
    void draw_footer(const Canvas& footer) const {
        const int indent = sum_width_in_footer();
        if (is_sum_in_footer())
            column({gap(), left(sum_), gap(unlimited)})
                .draw(footer.part({0, 0, indent, footer.height()}));
        const Canvas rest = footer.part({indent, 0, unlimited, unlimited});
        const View caption = scene_.caption.empty() ? View() : left(caption_);
        if (scene_.buttons == nullptr) return column({gap(), caption, gap(unlimited)}).draw(rest);
        const Extent room{rest.width(), rest.height() - least_size(caption, rest.width()).height};
        const View buttons = left(button_row(context_, *scene_.buttons, room));
        column({gap(), caption, gap(unlimited), buttons}).draw(rest);
    }

    const Context context_;
    BoardView& board_;
    const PuzzleScene scene_;
    const Position position_;
    const View target_;
    const View sum_;
    const View caption_;
    const View finch_;
    View tip_;  ///< A level's tip. It is an empty view for any other board.
};

}  // namespace

View scene_view(const Context& context, BoardView& board, const PuzzleScene& scene) {
    const SceneView view(context, board, scene);
    return {SizeRange{.least = {0, 4}, .most = {unlimited, unlimited}},
            [view](const Canvas& canvas) { view.draw(canvas); }};
}

Style style_of(Outcome outcome) {
    switch (outcome) {
        case Outcome::exact: return style::good;
        case Outcome::under: return style::warm;
        case Outcome::over: break;
    }
    return style::bad;
}

}  // namespace arcade::puzzle
