// The frame around every screen: the title line at the top, the line of shortcuts at the bottom,
// and the margins.
#pragma once

#include "tui/curses/input.hpp"
#include "tui/curses/widgets/context.hpp"

namespace arcade::curses {

/// Which text the window's top line keeps when there is no room for both: the title on the left, or
/// the subtitle on the right.
enum class TitlePriority { title, subtitle };

/// Returns the window's top line, with the program's name and `title` on the left and `subtitle` on
/// the right. In a narrow window, the program's name is dropped. If the line still does not fit,
/// only the title or only the subtitle is kept, as `priority` says.
View title_line(const std::string& title, const std::string& subtitle, TitlePriority priority);
/// Returns the window's bottom line, which has shortcuts on the left and the robot's status on the
/// right. `switches` are clickable labels beside that status, such as "wheels off".
///
/// Only the `shortcuts` marked `on_bottom_line` are shown, and at least one must be marked. The
/// last marked shortcut is always shown. Up to four others come before it, if they fit.
View bottom_line(const Context& context, Shortcuts shortcuts, const Shortcuts& switches);
/// Returns a layout that fills the window, with `top_line` at the top, `body` in the middle and
/// `last_line` at the bottom. `window` is the window's size. If the window is big enough, `body`
/// gets a margin on all four sides.
View framed(Extent window, const View& top_line, const View& body, const View& last_line);

/// Returns `contents` in a box with a title. If there is no room for borders, the contents take all
/// the available space instead.
View dialog_box(const Context& context, const std::string& title, const View& contents);
/// Fills the area around the dialog in `picture` with a dimmed copy of the screen in `behind`. The
/// top and bottom rows of `picture` are left unchanged. The two pictures must be the same size, and
/// the terminal must have 256 colours.
void draw_behind_dialog(Picture& picture, const Picture& behind);
/// Returns a message that asks the player to enlarge the window to the size `required`. If even
/// that message does not fit in `window`, it gives only the size.
View too_small(Extent window, Extent required);

}  // namespace arcade::curses
