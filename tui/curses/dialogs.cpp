#include "tui/curses/dialogs.hpp"

#include <sstream>

#include "logic/base/text.hpp"
#include "tui/curses/widgets/bird.hpp"

namespace arcade::curses {
namespace {

/// The dialog that ? opens. It shows the help text and the shortcuts of the screen under it.
class HelpDialog : public Dialog {
public:
    HelpDialog(ScreenStack& screens, const Screen& subject, Shortcuts listed_shortcuts)
        : Dialog(screens, "Help"),
          subject_(subject),
          help_text_(subject.help()),
          listed_shortcuts_(std::move(listed_shortcuts)) {
        std::erase_if(listed_shortcuts_,
                      [](const Shortcut& shortcut) { return shortcut.description.empty(); });
        listed_shortcuts_.push_back(key_hint("Ctrl-L", "redraw screen"));
    }

    std::string help() const override { return help_text_; }
    bool press(Key pressed) override { return scroller_.press(pressed) || is_movement(pressed); }
    Shortcuts shortcuts() override {
        const Action close_help = [this] { close(); };
        return {key_hint("↑↓", "scroll"),
                help_only({key::enter, "close", close_help}),
                help_only({'?', "close", close_help}),
                {key::escape, "close", close_help}};
    }

    View view(const Context& context) override {
        const View rules = help_paragraph();
        if (!context.has_art) return scrolling(column({left(rules), text(""), shortcut_list()}));

        const int width = context.size(text_width);
        const View picture = subject_.help_picture(context);
        const bool has_picture = picture.size_range(width).least.height > 0;
        const View finch = bird(context);
        const int rows =
            rules.size_range(width).least.height + finch.size_range(width).least.height;
        const bool has_finch = !has_picture && rows <= context.size(max_rows_with_finch);
        const View heading = context.zoom > 0 ? banner(context, {"HELP", style::accent})
                                              : text("How it works", style::warm);
        const View left_side =
            column({left(heading), fixed_height(has_picture ? context.zoom : 1, {}), left(picture),
                    fixed_height(has_picture ? context.zoom : 0, {}), left(rules),
                    has_finch ? column({text(""), left(finch)}) : View()});
        const View right_side = column({left(text("Keys", style::warm)), shortcut_list()});
        const View both_sides =
            row({preferred_width(width, top(left_side)), text("  "),
                 space(context.size({2, 8, 12})), min_width(keys_width, top(right_side))});
        // A height of 0 stops the two sides from taking more rows than they need.
        return scrolling(preferred_height(0, both_sides));
    }

private:
    static constexpr SizeByZoom text_width{.desk = 48, .room = 64, .hall = 72};
    /// The Finch is drawn under the help text only if the two fit in this many rows.
    static constexpr SizeByZoom max_rows_with_finch{.desk = 17, .room = 25, .hall = 40};
    static constexpr int keys_width = 24;
    static constexpr int key_name_width = 8;

    /// Returns the help text as a paragraph. An indented line is an example, and is coloured.
    View help_paragraph() const {
        Spans spans;
        std::istringstream lines(help_text_);
        for (std::string line; std::getline(lines, line);) {
            const bool is_example = line.starts_with("  ");
            spans.push_back({line + '\n', {is_example ? Tone::accent : Tone::plain}});
        }
        return paragraph(spans, 0, Align::left);
    }

    /// Returns `contents` in a view that scrolls, and that has the terminal's cursor.
    View scrolling(const View& contents) { return with_cursor(scroller_.view(contents)); }

    /// Returns the list of shortcuts. Clicking one closes the help and runs the shortcut, so that
    /// every shortcut can be used with the mouse alone.
    View shortcut_list() {
        Views lines;
        for (const Shortcut& shortcut : listed_shortcuts_) {
            const View line = left(
                row({min_size({key_name_width, 1}, left(text(shortcut.key_name(), style::accent))),
                     label(shortcut.description, style::dim)}));
            const auto run = [this, action = shortcut.action] {
                close();
                action();
            };
            lines.push_back(shortcut.action ? clickable(line, run) : line);
        }
        return column(lines);
    }

    /// The screen that the help describes. It is under this dialog, and so outlives it.
    const Screen& subject_;
    std::string help_text_;
    Shortcuts listed_shortcuts_;
    Scroller scroller_;
};

}  // namespace

ChoiceDialog::ChoiceDialog(ScreenStack& screens, std::string title, std::string question,
                           std::vector<MenuItem> items, int selected)
    : Dialog(screens, std::move(title)),
      question_(std::move(question)),
      menu_(std::move(items), selected) {
    menu_.on_pick = [this] { close(); };
}

std::string ChoiceDialog::help() const {
    const MenuItem& item = menu_.has_selection() ? menu_.current() : menu_.item(0);
    return "Select an answer with the arrow keys, and then press Enter. "
           "You can also click an answer, or press the letter in front of it.\n\n"
           "  For example, " +
           std::string(1, static_cast<char>(item.key)) + " picks \"" + item.label + "\".";
}

View ChoiceDialog::view(const Context& context) {
    // Until an answer is selected, the cursor is on the question, where a screen reader finds it.
    const View question = selectable(paragraph({{question_}}), !menu_.has_selection());
    return preferred_width(context.size({48, 64, 80}),
                           column({question, gap(), menu_.buttons(context)}));
}

RequiredChoiceDialog::RequiredChoiceDialog(ScreenStack& screens, std::string title,
                                           std::string question, std::vector<MenuItem> items)
    : ChoiceDialog(screens, std::move(title), std::move(question), std::move(items),
                   Menu::no_selection) {
    menu().on_pick_nothing = [this] { ask_for_an_answer(); };
}

Shortcuts RequiredChoiceDialog::shortcuts() {
    Shortcuts all = ChoiceDialog::shortcuts();
    all.push_back({'q', "quit", [this] { screens().close_all(); }});
    // Esc has no description, so that the help does not offer it as a way out.
    all.push_back(help_only({key::escape, "", [this] { ask_for_an_answer(); }}));
    return all;
}

void RequiredChoiceDialog::ask_for_an_answer() {
    std::vector<std::string> keys;
    keys.reserve(menu().size());
    for (int index = 0; index < menu().size(); ++index)
        keys.emplace_back(1, static_cast<char>(menu().item(index).key));
    screens().notify("Choose an answer: press " + listed(keys, "or") + '.');
}

PromptDialog::PromptDialog(ScreenStack& screens, std::string title, std::string question,
                           std::string_view initial)
    : Dialog(screens, std::move(title)), question_(std::move(question)) {
    field_.suggest(initial);
}

void PromptDialog::run_showing_errors(const Action& action) {
    try {
        action();
    } catch (const std::runtime_error& error) {
        error_ = capitalised(error.what()) + '.';
    }
}

Shortcuts PromptDialog::shortcuts() {
    const auto submit_text = [this] { run_showing_errors([this] { submit(field_.text()); }); };
    const auto clear_text = [this] { field_.set(""); };
    return {
        {.key = key::enter, .description = "done", .action = submit_text},
        {.key = key::ctrl('u'), .description = "clear", .action = clear_text, .keys = "Ctrl-U"}};
}

std::string PromptDialog::help() const {
    return question_ +
           "\n\nType your answer, and then press Enter. The arrow keys, Home and End move the "
           "cursor. "
           "Backspace and Delete erase one character, and Ctrl-U erases them all.";
}

View PromptDialog::form_view(const Context& context, const View& below) const {
    const View field = panel(context, padded(field_.view(unlimited), 1), style::accent);
    const View fields = column({left(paragraph({{question_}}, 0, Align::left)), field,
                                left(paragraph({{error_, style::bad}}, 1, Align::left)), below});
    return column({banner(context, {title(), style::accent}), gap(2),
                   row({preferred_width(context.size({48, 60, 72}), fields),
                        space(context.has_art ? context.size(large_space) : 0),
                        bird(context, {.is_listening = !field_.empty()})})});
}

bool PromptDialog::press(Key pressed) {
    error_.clear();
    return field_.press(pressed);
}

void confirm(ScreenStack& screens, const std::string& question, const std::string& yes_label,
             const Action& action) {
    screens.open<ChoiceDialog>(
        yes_label + '?', question,
        std::vector<MenuItem>{{"Go back", {}, 'n'}, {yes_label, action, 'y'}});
}

void confirm_if(bool is_risky, ScreenStack& screens, const std::string& question,
                const std::string& yes_label, const Action& action) {
    if (is_risky) return confirm(screens, question, yes_label, action);
    action();
}

void show_help(ScreenStack& screens, const Screen& screen, const Shortcuts& shortcuts) {
    screens.open<HelpDialog>(screen, shortcuts);
}

}  // namespace arcade::curses
