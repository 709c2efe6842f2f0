#include "tui/curses/chooser_screen.hpp"

namespace arcade::curses {

Deadline ChooserScreen::due() const {
    const Session& session = screens().session();
    if (session.today() != listed_on_) return session.now();
    return session.now() + time_to_midnight(session.wall_clock());
}

void ChooserScreen::refresh() {
    const std::size_t count_before = items_.size();
    listed_on_ = screens().session().today();
    items_ = list_items();
    std::vector<MenuItem> items(items_.size());
    std::ranges::transform(items_, items.begin(), &DescribedItem::item);
    menu_.set_items(items);
    const auto is_initial = std::ranges::find_if(items_, &DescribedItem::starts_selected);
    if (items_.size() != count_before && is_initial != items_.end())
        menu_.select(static_cast<int>(is_initial - items_.begin()));
}

View ChooserScreen::menu_beside_bird(const Context& context, const BirdAppearance& appearance) {
    constexpr SizeByZoom list_width{.desk = 46, .room = 56, .hall = 70};
    constexpr int list_width_without_bird = 56;
    View list =
        preferred_width(context.has_art ? context.size(list_width) : list_width_without_bird,
                        menu_.spaced_list(context));
    if (!context.has_art) return list;
    const View finch =
        speaking_bird(context, items_[menu_.selected()].speech,
                      {.appearance = appearance, .speech_width = 26, .speech_lines = 3});
    return row({list, space(context.size(large_space)), finch});
}

}  // namespace arcade::curses
