#include "tui/curses/drawing/view.hpp"

#include <algorithm>

namespace arcade::curses {
namespace {

/// A pointer to Extent::width or Extent::height, so that one function can serve rows and columns.
using Axis = int Extent::*;

/// Divides `room` cells along an axis among some views, and returns the share of each. Every view
/// gets its least size, even if that exceeds the room. The rest is shared evenly among the views
/// that can use more.
std::vector<int> share_out(int room, const std::vector<SizeRange>& ranges, Axis axis) {
    std::vector<int> shares;
    for (const SizeRange& range : ranges) {
        shares.push_back(range.least.*axis);
        room -= shares.back();
    }
    const auto hand_out = [&](const auto& is_eligible) {
        for (int room_before = 0; room > 0 && room != room_before;) {
            room_before = room;
            // Each view gets the same portion in turn. Large portions save passes.
            const int portion = std::max(room / static_cast<int>(ranges.size() + 1), 1);
            for (std::size_t index = 0; index < ranges.size() && room > 0; ++index) {
                if (shares[index] >= ranges[index].most.*axis || !is_eligible(ranges[index]))
                    continue;
                const int given = std::min(portion, ranges[index].most.*axis - shares[index]);
                shares[index] += given;
                room -= given;
            }
        }
    };
    // Spare rows go first to views that would otherwise scroll, and only then to gaps.
    const auto would_scroll = [](const SizeRange& range) {
        return range.least.height > 0 && range.most.height < unlimited;
    };
    if (axis == &Extent::height) hand_out(would_scroll);
    hand_out([](const SizeRange&) { return true; });
    return shares;
}

/// Returns true if the view at `index` in a column is a gap between two items of a list. Two views
/// count as such items if they have the same height.
bool is_list_gap(const std::vector<SizeRange>& ranges, std::size_t index) {
    if (index == 0 || index + 1 >= ranges.size()) return false;
    const auto& [least, most] = ranges[index];
    const bool is_gap = least.height == 0 && most.width == 0 && most.height < unlimited;
    const int item_height = ranges[index - 1].least.height;
    return is_gap && item_height > 0 && item_height == ranges[index + 1].least.height;
}

/// Shrinks all the gaps in each list to the height of the smallest. Without this step, a list that
/// is short of room would be double spaced at the top and single spaced at the bottom.
void even_out_list_gaps(const std::vector<SizeRange>& ranges, std::vector<int>& heights) {
    constexpr std::size_t gap_and_item = 2;
    for (std::size_t first = 0; first < ranges.size(); ++first) {
        std::size_t end = first;
        int smallest = unlimited;
        while (is_list_gap(ranges, end) && ranges[end].most.height == ranges[first].most.height) {
            smallest = std::min(smallest, heights[end]);
            end += gap_and_item;
        }
        for (std::size_t index = first; index < end; index += gap_and_item)
            heights[index] = smallest;
    }
}

/// Returns the size range of views that are placed one after another on the axis `along`.
SizeRange combined_range(const std::vector<SizeRange>& ranges, Axis along, Axis other) {
    SizeRange total;
    for (const SizeRange& range : ranges) {
        total.least.*along += range.least.*along;
        total.most.*along = std::min(total.most.*along + range.most.*along, unlimited);
        total.least.*other = std::max(total.least.*other, range.least.*other);
        total.most.*other = std::max(total.most.*other, range.most.*other);
    }
    return total;
}

std::vector<SizeRange> size_ranges_of(const Views& views, int width) {
    std::vector<SizeRange> ranges(views.size());
    std::ranges::transform(views, ranges.begin(),
                           [=](const View& view) { return view.size_range(width); });
    return ranges;
}

/// Returns `view` in an area from `least` to `most` columns wide, or wider if the view needs more.
View with_width_limits(const View& view, int least, int most) {
    const auto measure = [=](int width) {
        SizeRange range = view.size_range(std::min(width, most));
        range.least.width = std::max(range.least.width, least);
        range.most.width = std::max(range.least.width, most);
        return range;
    };
    return {measure, [=](const Canvas& canvas) { view.draw(canvas); }};
}

}  // namespace

View::View(Measure measure, Draw draw)
    : callbacks_(std::make_shared<Callbacks>(Callbacks{std::move(measure), std::move(draw)})) {}

View::View(SizeRange range, Draw draw) : View([range](int) { return range; }, std::move(draw)) {}

void View::draw(const Canvas& canvas) const {
    if (!callbacks_) return;
    const auto [least, most] = size_range(canvas.width());
    if (!canvas.size().can_contain(least)) canvas.mark_overflow();
    callbacks_->draw(canvas.centred_part(most));
}

View View::with_drawing(Draw draw) const {
    return {[view = *this](int width) { return view.size_range(width); }, std::move(draw)};
}

View text(const Spans& spans) {
    const Extent size{width_of(spans), 1};
    return {SizeRange{size, size}, [spans](const Canvas& canvas) { canvas.write({}, spans); }};
}

View text(const std::string& words, Style style) {
    return text(Spans{{words, style}});
}

View label(const std::string& words, Style style) {
    return {SizeRange{.least = {0, 1}, .most = {width_of(words), 1}},
            [=](const Canvas& canvas) { canvas.write({}, shorten(words, canvas.width()), style); }};
}

View paragraph(const Spans& spans, int min_rows, Align align) {
    constexpr int min_wrap_width = 16;
    const int unwrapped_width = width_of(spans);
    const auto measure = [=](int width) {
        const int rows =
            std::max<int>(wrap(spans, std::max(width, min_wrap_width)).size(), min_rows);
        return SizeRange{.least = {std::min(unwrapped_width, min_wrap_width), rows},
                         .most = {unwrapped_width, rows}};
    };
    const auto draw = [=](const Canvas& canvas) {
        int y = 0;
        for (const Spans& line : wrap(spans, canvas.width())) {
            const int spare = canvas.width() - width_of(line);
            canvas.write({align == Align::centre ? spare / 2 : 0, y}, line);
            ++y;
        }
    };
    return {measure, draw};
}

View column(const Views& views) {
    const auto measure = [views](int width) {
        return combined_range(size_ranges_of(views, width), &Extent::height, &Extent::width);
    };
    const auto draw = [views](const Canvas& canvas) {
        const std::vector<SizeRange> ranges = size_ranges_of(views, canvas.width());
        std::vector<int> heights = share_out(canvas.height(), ranges, &Extent::height);
        even_out_list_gaps(ranges, heights);
        int y = 0;
        for (std::size_t index = 0; index < views.size(); ++index) {
            views[index].draw(canvas.part({0, y, canvas.width(), heights[index]}));
            y += heights[index];
        }
    };
    return {measure, draw};
}

View row(const Views& views) {
    const auto measure = [views](int width) {
        std::vector<SizeRange> ranges = size_ranges_of(views, width);
        const auto widths = share_out(width, ranges, &Extent::width);
        for (std::size_t index = 0; index < views.size(); ++index) {
            // The view was measured at the full width, and may be taller in its own share.
            if (widths[index] < ranges[index].most.width)
                ranges[index] = views[index].size_range(widths[index]);
        }
        return combined_range(ranges, &Extent::width, &Extent::height);
    };
    const auto draw = [views](const Canvas& canvas) {
        const auto widths =
            share_out(canvas.width(), size_ranges_of(views, canvas.width()), &Extent::width);
        int x = 0;
        for (std::size_t index = 0; index < views.size(); ++index) {
            views[index].draw(canvas.part({x, 0, widths[index], canvas.height()}));
            x += widths[index];
        }
    };
    return {measure, draw};
}

View gap(int rows) {
    return {SizeRange{.most = {0, rows}}, [](const Canvas&) {}};
}

View space(int columns) {
    return {SizeRange{.most = {columns, 0}}, [](const Canvas&) {}};
}

View left(const View& view) {
    return preferred_width(unlimited, view).with_drawing([=](const Canvas& canvas) {
        view.draw(canvas.part({0, 0, view.size_range(canvas.width()).most.width, canvas.height()}));
    });
}

View right(const View& view) {
    return preferred_width(unlimited, view).with_drawing([=](const Canvas& canvas) {
        const int width = view.size_range(canvas.width()).most.width;
        view.draw(canvas.part({canvas.width() - width, 0, width, canvas.height()}));
    });
}

View top(const View& view) {
    return column({view, gap(unlimited)});
}

View flush_left(const Views& views) {
    Views lines(views.size());
    std::ranges::transform(views, lines.begin(), left);
    return column(views).with_drawing(
        [lines](const Canvas& canvas) { column(lines).draw(canvas); });
}

View row_with_centre(const View& first, const View& middle, const View& last) {
    const int side_width =
        std::max(first.size_range(unlimited).least.width, last.size_range(unlimited).least.width);
    return row({with_width_limits(first, side_width, unlimited), middle,
                with_width_limits(last, side_width, unlimited)});
}

View min_size(Extent size, const View& view) {
    const auto measure = [=](int /*width*/) {
        const Extent least = view.size_range(size.width).least;
        const Extent larger{std::max(size.width, least.width), std::max(size.height, least.height)};
        return SizeRange{larger, larger};
    };
    return {measure, [=](const Canvas& canvas) { view.draw(canvas); }};
}

View preferred_width(int width, const View& view) {
    return with_width_limits(view, 0, width);
}

View min_width(int width, const View& view) {
    return with_width_limits(view, width, width);
}

View preferred_height(int height, const View& view) {
    const auto measure = [=](int width) {
        SizeRange range = view.size_range(width);
        range.most.height = std::max(range.least.height, height);
        return range;
    };
    return {measure, [=](const Canvas& canvas) { view.draw(canvas); }};
}

View fixed_height(int height, const View& view) {
    const auto measure = [=](int width) {
        SizeRange range = view.size_range(width);
        range.least.height = range.most.height = height;
        return range;
    };
    return {measure, [=](const Canvas& canvas) { view.draw(canvas); }};
}

View max_size(Extent most, const View& view) {
    return {SizeRange{.most = most}, [view](const Canvas& canvas) { view.draw(canvas); }};
}

View made_to_fit(SizeRange range, const std::function<View(Extent)>& make) {
    return {range, [make](const Canvas& canvas) { make(canvas.size()).draw(canvas); }};
}

View padded(const View& view, int columns) {
    const View margin = min_size({columns, 0}, {});
    return row({margin, view, margin});
}

View painted(const View& view, Shade background) {
    return view.with_drawing([=](const Canvas& canvas) {
        canvas.paint(background);
        view.draw(canvas);
    });
}

View boxed(const View& view, Style style, const std::string& title, const Span& caption) {
    const auto measure = [view](int width) {
        const auto [least, most] = view.size_range(width - 2);
        return SizeRange{{least.width + 2, least.height + 2}, {most.width + 2, most.height + 2}};
    };
    const auto draw = [=](const Canvas& canvas) {
        const Extent inside{canvas.width() - 2, canvas.height() - 2};
        const auto draw_edge = [&](int y, const char* left_corner, const Span& words,
                                   const char* right_corner) {
            const std::string shown =
                words.text.empty() ? "" : ' ' + shorten(words.text, inside.width - 2) + ' ';
            const int line_width = inside.width - width_of(shown);
            canvas.write({0, y},
                         {{left_corner + repeat("─", line_width / 2), style},
                          {shown, words.style},
                          {repeat("─", line_width - line_width / 2) + right_corner, style}});
        };
        draw_edge(0, "╭", {title, style::strong}, "╮");
        for (int y = 1; y <= inside.height; ++y) {
            for (const int x : {0, inside.width + 1}) canvas.write({x, y}, "│", style);
        }
        draw_edge(inside.height + 1, "╰", caption, "╯");
        view.draw(canvas.centred_part(inside));
    };
    return {measure, draw};
}

View clickable(const View& view, const Action& click, const Action& hover) {
    return view.with_drawing([=](const Canvas& canvas) {
        canvas.on_click(click, hover);
        view.draw(canvas);
    });
}

View with_cursor(const View& view) {
    return view.with_drawing([=](const Canvas& canvas) {
        canvas.place_cursor();
        view.draw(canvas);
    });
}

View selectable(const View& view, bool selected) {
    return selected ? with_cursor(view) : view;
}

}  // namespace arcade::curses
