#include "tui/curses/dialogs.hpp"

#include <sstream>

#include "logic/base/text.hpp"
#include "tui/curses/widgets/bird.hpp"

namespace arcade::curses {
namespace {

class HelpDialog : public Dialog {
public:
    HelpDialog(ScreenStack& screens, const Screen& subject, Shortcuts listed)
        : Dialog(screens, "Help"),
          subject_(subject),
          words_(subject.help()),
          listed_(std::move(listed)) {
        std::erase_if(listed_, [](const Shortcut& shortcut) { return shortcut.does.empty(); });
        listed_.push_back(note("Ctrl-L", "redraw"));
    }

    std::string help() const override { return words_; }
    bool press(Key pressed) override { return scroller_.press(pressed) || is_movement(pressed); }
    Shortcuts shortcuts() override {
        const Action leave = [this] { close(); };
        return {note("↑↓", "scroll"),
                unlisted({key::enter, "close", leave}),
                unlisted({'?', "close", leave}),
                {key::escape, "close", leave}};
    }

    View view(const Context& context) override {
        Spans spans;
        std::istringstream lines(words_);
        for (std::string line; std::getline(lines, line);) {
            const bool is_example = line.starts_with("  ");
            spans.push_back({line + '\n', {is_example ? Tone::accent : Tone::plain}});
        }
        const View rules = paragraph(spans, 0, Align::left);
        if (!context.art)
            return selectable(scroller_.view(column({left(rules), text(""), keys()})), true);

        const int width = context.size(text_width);
        const View picture = subject_.help_picture(context);
        const bool has_picture = picture.need(width).least.height > 0;
        const View finch = bird(context);
        const int rows = rules.need(width).least.height + finch.need(width).least.height;
        const bool has_finch = !has_picture && rows <= context.size({17, 25, 40});
        const View heading = context.zoom > 0 ? banner(context, {"HELP", style::accent})
                                              : text("How it works", style::warm);
        const View left_side =
            column({left(heading), keep_rows(has_picture ? context.zoom : 1, {}), left(picture),
                    keep_rows(has_picture ? context.zoom : 0, {}), left(rules),
                    has_finch ? column({text(""), left(finch)}) : View()});
        const View right_side = column({left(text("Keys", style::warm)), keys()});
        return selectable(
            scroller_.view(max_height(
                0, row({max_width(width, top(left_side)), text("  "),
                        space(context.size({2, 8, 12})), min_width(keys_width, top(right_side))}))),
            true);
    }

private:
    static constexpr Sizes text_width{48, 64, 72};
    static constexpr int keys_width = 24;

    /// A click does what the key would, so none is out of the mouse's reach.
    View keys() {
        Views lines;
        for (const Shortcut& shortcut : listed_) {
            const View line =
                left(row({min_size({8, 1}, left(text(shortcut.key_name(), style::accent))),
                          label(shortcut.does, style::dim)}));
            const auto run = [this, action = shortcut.action] {
                close();
                action();
            };
            lines.push_back(shortcut.action ? clickable(line, run) : line);
        }
        return column(lines);
    }

    const Screen& subject_;  ///< It is under this dialog, and so outlives it.
    std::string words_;
    Shortcuts listed_;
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
    const MenuItem& item = menu_.current();
    return "Move with the arrows or j and k, and pick with Enter or Space. You can also click a "
           "line, or press the key in front of it.\n\n  For example, " +
           std::string(1, static_cast<char>(item.key)) + " picks \"" + item.label + "\".";
}

View ChoiceDialog::view(const Context& context) {
    return max_width(48, column({paragraph({{question_}}), gap(), menu_.spaced_list(context)}));
}

PromptDialog::PromptDialog(ScreenStack& screens, std::string title, std::string question,
                           std::string_view initial)
    : Dialog(screens, std::move(title)), question_(std::move(question)) {
    field_.suggest(initial);
}

void PromptDialog::show_errors(const Action& action) {
    try {
        action();
    } catch (const std::runtime_error& error) {
        error_ = capitalised(error.what()) + '.';
    }
}

Shortcuts PromptDialog::shortcuts() {
    return {{key::enter, "done", [this] { show_errors([this] { submit(field_.text()); }); }},
            {key::ctrl('u'), "clear", [this] { field_.set(""); }, "Ctrl-U"}};
}

std::string PromptDialog::help() const {
    return question_ +
           "\n\nType, and then press Enter. The arrows, Home and End move along the "
           "text. Backspace and Delete rub out one letter, and Ctrl-U all of them.";
}

View PromptDialog::form(const Context& context, const View& below) const {
    const View field = panel(context, padded(field_.view(unlimited), 1), style::accent);
    const View fields = column({left(paragraph({{question_}}, 0, Align::left)), field,
                                left(paragraph({{error_, style::bad}}, 1, Align::left)), below});
    return column({banner(context, {title(), style::accent}), gap(2),
                   row({max_width(context.size({48, 60, 72}), fields),
                        space(context.art ? context.size(large_space) : 0),
                        bird(context, {.is_listening = !field_.empty()})})});
}

bool PromptDialog::press(Key pressed) {
    error_.clear();
    return field_.press(pressed);
}

void confirm(ScreenStack& screens, const std::string& question, const std::string& yes,
             const Action& action) {
    screens.open<ChoiceDialog>("Are you sure?", question,
                               std::vector<MenuItem>{{"No, go back", {}, 'n'}, {yes, action, 'y'}});
}

void confirm_if(bool is_risky, ScreenStack& screens, const std::string& question,
                const std::string& yes, const Action& action) {
    if (is_risky) return confirm(screens, question, yes, action);
    action();
}

void show_help(ScreenStack& screens, const Screen& screen, const Shortcuts& shortcuts) {
    screens.open<HelpDialog>(screen, shortcuts);
}

}  // namespace arcade::curses
