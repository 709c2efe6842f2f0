#include "tui/curses/drawing/view.hpp"

#include <algorithm>

namespace arcade::curses {
namespace {

/// Extent::width or Extent::height.
using Axis = int Extent::*;

std::vector<int> share_out(int room, const std::vector<Need>& needs, Axis axis) {
    std::vector<int> shares;
    for (const Need& need : needs) {
        shares.push_back(need.least.*axis);
        room -= shares.back();
    }
    const auto hand_out = [&](const auto& is_served) {
        for (int before = 0; room > 0 && room != before;) {
            before = room;
            // Each gets the same in turn. A large helping saves turns while there is plenty.
            const int helping = std::max(room / static_cast<int>(needs.size() + 1), 1);
            for (std::size_t at = 0; at < needs.size() && room > 0; ++at) {
                if (shares[at] >= needs[at].most.*axis || !is_served(needs[at])) continue;
                const int given = std::min(helping, needs[at].most.*axis - shares[at]);
                shares[at] += given;
                room -= given;
            }
        }
    };
    // Rows go first to what would otherwise scroll, and only then to gaps.
    if (axis == &Extent::height)
        hand_out(
            [](const Need& need) { return need.least.height > 0 && need.most.height < unlimited; });
    hand_out([](const Need&) { return true; });
    return shares;
}

/// What views need when they stand one after another along an axis.
Need combined(const std::vector<Need>& needs, Axis along, Axis other) {
    Need total;
    for (const Need& need : needs) {
        total.least.*along += need.least.*along;
        total.most.*along = std::min(total.most.*along + need.most.*along, unlimited);
        total.least.*other = std::max(total.least.*other, need.least.*other);
        total.most.*other = std::max(total.most.*other, need.most.*other);
    }
    return total;
}

std::vector<Need> needs_of(const Views& views, int width) {
    std::vector<Need> needs(views.size());
    std::ranges::transform(views, needs.begin(),
                           [=](const View& view) { return view.need(width); });
    return needs;
}

/// The same view, asking for a width within these limits.
View with_width(const View& view, int least, int most) {
    const auto measure = [=](int width) {
        Need need = view.need(std::min(width, most));
        need.least.width = std::max(need.least.width, least);
        need.most.width = std::max(need.least.width, most);
        return need;
    };
    return {measure, [=](const Canvas& canvas) { view.draw(canvas); }};
}

}  // namespace

View::View(Measure measure, Draw draw)
    : parts_(std::make_shared<Parts>(Parts{std::move(measure), std::move(draw)})) {}

View::View(Need need, Draw draw) : View([need](int) { return need; }, std::move(draw)) {}

void View::draw(const Canvas& canvas) const {
    if (!parts_) return;
    const auto [least, most] = need(canvas.width());
    if (!canvas.size().holds(least)) canvas.mark_overflow();
    parts_->draw(canvas.middle(most));
}

View View::drawn_by(Draw draw) const {
    return {[view = *this](int width) { return view.need(width); }, std::move(draw)};
}

View text(const Spans& spans) {
    const Extent size{width_of(spans), 1};
    return {Need{size, size}, [spans](const Canvas& canvas) { canvas.write({}, spans); }};
}

View text(const std::string& words, Style style) {
    return text(Spans{{words, style}});
}

View label(const std::string& words, Style style) {
    return {Need{{0, 1}, {width_of(words), 1}},
            [=](const Canvas& canvas) { canvas.write({}, shorten(words, canvas.width()), style); }};
}

View paragraph(const Spans& spans, int least_rows, Align align) {
    constexpr int narrowest = 16;
    const int whole = width_of(spans);
    const auto measure = [=](int width) {
        const int rows = std::max<int>(wrap(spans, std::max(width, narrowest)).size(), least_rows);
        return Need{{std::min(whole, narrowest), rows}, {whole, rows}};
    };
    const auto draw = [=](const Canvas& canvas) {
        int y = 0;
        for (const Spans& line : wrap(spans, canvas.width())) {
            const int spare = canvas.width() - width_of(line);
            canvas.write({align == Align::centre ? spare / 2 : 0, y++}, line);
        }
    };
    return {measure, draw};
}

View column(const Views& views) {
    const auto measure = [views](int width) {
        return combined(needs_of(views, width), &Extent::height, &Extent::width);
    };
    const auto draw = [views](const Canvas& canvas) {
        const auto heights =
            share_out(canvas.height(), needs_of(views, canvas.width()), &Extent::height);
        for (int at = 0, y = 0; at < std::ssize(views); y += heights[at++]) {
            views[at].draw(canvas.part({0, y, canvas.width(), heights[at]}));
        }
    };
    return {measure, draw};
}

View row(const Views& views) {
    const auto measure = [views](int width) {
        std::vector<Need> needs = needs_of(views, width);
        const auto widths = share_out(width, needs, &Extent::width);
        for (std::size_t at = 0; at < views.size(); ++at) {
            // It was measured for the whole row, and may be taller in its own share.
            if (widths[at] < needs[at].most.width) needs[at] = views[at].need(widths[at]);
        }
        return combined(needs, &Extent::width, &Extent::height);
    };
    const auto draw = [views](const Canvas& canvas) {
        const auto widths =
            share_out(canvas.width(), needs_of(views, canvas.width()), &Extent::width);
        for (int at = 0, x = 0; at < std::ssize(views); x += widths[at++]) {
            views[at].draw(canvas.part({x, 0, widths[at], canvas.height()}));
        }
    };
    return {measure, draw};
}

View gap(int rows) {
    return {Need{.most = {0, rows}}, [](const Canvas&) {}};
}

View space(int columns) {
    return {Need{.most = {columns, 0}}, [](const Canvas&) {}};
}

View left(const View& view) {
    return max_width(unlimited, view).drawn_by([=](const Canvas& canvas) {
        view.draw(canvas.part({0, 0, view.need(canvas.width()).most.width, canvas.height()}));
    });
}

View right(const View& view) {
    return max_width(unlimited, view).drawn_by([=](const Canvas& canvas) {
        const int width = view.need(canvas.width()).most.width;
        view.draw(canvas.part({canvas.width() - width, 0, width, canvas.height()}));
    });
}

View top(const View& view) {
    return column({view, gap(unlimited)});
}

View flush_left(const Views& views) {
    Views lines(views.size());
    std::ranges::transform(views, lines.begin(), left);
    return column(views).drawn_by([lines](const Canvas& canvas) { column(lines).draw(canvas); });
}

View across(const View& first, const View& middle, const View& last) {
    const int side = std::max(first.need(unlimited).least.width, last.need(unlimited).least.width);
    return row({with_width(first, side, unlimited), middle, with_width(last, side, unlimited)});
}

View min_size(Extent size, const View& view) {
    const auto measure = [=](int /*width*/) {
        const Extent least = view.need(size.width).least;
        const Extent both{std::max(size.width, least.width), std::max(size.height, least.height)};
        return Need{both, both};
    };
    return {measure, [=](const Canvas& canvas) { view.draw(canvas); }};
}

View max_width(int width, const View& view) {
    return with_width(view, 0, width);
}

View min_width(int width, const View& view) {
    return with_width(view, width, width);
}

View max_height(int height, const View& view) {
    const auto measure = [=](int width) {
        Need need = view.need(width);
        need.most.height = std::max(need.least.height, height);
        return need;
    };
    return {measure, [=](const Canvas& canvas) { view.draw(canvas); }};
}

View keep_rows(int height, const View& view) {
    const auto measure = [=](int width) {
        Need need = view.need(width);
        need.least.height = need.most.height = height;
        return need;
    };
    return {measure, [=](const Canvas& canvas) { view.draw(canvas); }};
}

View max_size(Extent most, const View& view) {
    return {Need{.most = most}, [view](const Canvas& canvas) { view.draw(canvas); }};
}

View made_to_fit(Need need, const std::function<View(Extent)>& make) {
    return {need, [make](const Canvas& canvas) { make(canvas.size()).draw(canvas); }};
}

View padded(const View& view, int columns) {
    const View margin = min_size({columns, 0}, {});
    return row({margin, view, margin});
}

View painted(const View& view, Shade paper) {
    return view.drawn_by([=](const Canvas& canvas) {
        canvas.paint(paper);
        view.draw(canvas);
    });
}

View boxed(const View& view, Style style, const std::string& title, const Span& caption) {
    const auto measure = [view](int width) {
        const auto [least, most] = view.need(width - 2);
        return Need{{least.width + 2, least.height + 2}, {most.width + 2, most.height + 2}};
    };
    const auto draw = [=](const Canvas& canvas) {
        const Extent inside{canvas.width() - 2, canvas.height() - 2};
        const auto edge = [&](int y, const char* first, const Span& words, const char* last) {
            const std::string shown =
                words.text.empty() ? "" : ' ' + shorten(words.text, inside.width - 2) + ' ';
            const int rule = inside.width - width_of(shown);
            canvas.write({0, y}, {{first + repeat("─", rule / 2), style},
                                  {shown, words.style},
                                  {repeat("─", rule - rule / 2) + last, style}});
        };
        edge(0, "╭", {title, style::strong}, "╮");
        for (int y = 1; y <= inside.height; ++y) {
            for (const int x : {0, inside.width + 1}) canvas.write({x, y}, "│", style);
        }
        edge(inside.height + 1, "╰", caption, "╯");
        view.draw(canvas.middle(inside));
    };
    return {measure, draw};
}

View clickable(const View& view, const Action& click, const Action& hover) {
    return view.drawn_by([=](const Canvas& canvas) {
        canvas.on_click(click, hover);
        view.draw(canvas);
    });
}

View selectable(const View& view, bool selected) {
    if (!selected) return view;
    return view.drawn_by([=](const Canvas& canvas) {
        canvas.place_cursor();
        view.draw(canvas);
    });
}

}  // namespace arcade::curses
