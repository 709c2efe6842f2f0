#include "tui/curses/chooser_screen.hpp"

namespace arcade::curses {

Deadline ChooserScreen::due() const {
    const Session& session = screens().session();
    if (session.today() != listed_on_) return session.now();
    return session.now() + time_to_midnight(session.wall_clock());
}

void ChooserScreen::refresh() {
    const std::size_t count_before = offers_.size();
    listed_on_ = screens().session().today();
    offers_ = list_offers();
    std::vector<MenuItem> items(offers_.size());
    std::ranges::transform(offers_, items.begin(), &Offer::item);
    menu_.set_items(items);
    const auto first_choice = std::ranges::find_if(offers_, &Offer::is_first_choice);
    if (offers_.size() != count_before && first_choice != offers_.end())
        menu_.select(static_cast<int>(first_choice - offers_.begin()));
}

View ChooserScreen::list_and_bird(const Context& context, const Plumage& plumage) {
    constexpr SizeByZoom list_width{.desk = 46, .room = 56, .hall = 70};
    constexpr int list_width_without_bird = 56;
    View list = max_width(context.has_art ? context.size(list_width) : list_width_without_bird,
                          menu_.spaced_list(context));
    if (!context.has_art) return list;
    const View finch = speaking_bird(context, offers_[menu_.selected()].speech,
                                     {.plumage = plumage, .speech_width = 26, .speech_lines = 3});
    return row({list, space(context.size(large_space)), finch});
}

}  // namespace arcade::curses
