#include "tui/curses/widgets/dialogs.hpp"

#include "logic/text.hpp"
#include "tui/curses/app.hpp"
#include "tui/errors.hpp"

namespace arcade::curses {
namespace {

class HelpDialog : public Dialog {
public:
    HelpDialog(App& app, const std::string& text)
        : Dialog(app, "Help"),
          text_(text + "\n\nEsc goes back. Ctrl-L redraws. b and w switch the buzzer and wheels.") {
    }

    KeyHints keys() const override { return {{"Esc", "close", key::escape}}; }
    std::string help() const override { return text_; }

    void draw(const Canvas& body) override {
        constexpr int width = 72;
        const std::vector<std::string> lines = body.wrap(text_, width);
        const Canvas inside = panel(body, width, static_cast<int>(lines.size()));
        int y = 0;
        for (const std::string& line : lines) {
            const bool example = line.starts_with("  ");
            inside.text({0, y++}, line, {example ? Tone::accent : Tone::plain});
        }
        body.on_click([this] { close(); });
    }

    bool press(Key pressed) override {
        if (is_pick(pressed) || pressed == '?') close();
        return closed();
    }

private:
    std::string text_;
};

}  // namespace

Canvas Dialog::panel(const Canvas& body, int width, int height) const {
    body.middle(width + 8, height + 4).fill();  // Keeps the backdrop from touching the border.
    return body.middle(width + 6, height + 4).box(style::accent, title_).middle(width, height);
}

ChoiceDialog::ChoiceDialog(App& app, std::string title, std::string text,
                           std::vector<MenuItem> items, int selected)
    : Dialog(app, std::move(title)), text_(std::move(text)) {
    for (MenuItem& item : items) {
        item.action = [this, action = item.action] {
            close();
            if (action) action();
        };
    }
    menu_ = Menu(std::move(items), selected);
}

KeyHints ChoiceDialog::keys() const {
    return {{"↑↓", "move"}, {"Enter", "pick", key::enter}, {"Esc", "back", key::escape}};
}

std::string ChoiceDialog::help() const {
    return std::string(
               "Move with the arrows or j and k, and pick with Enter or Space. You can also click "
               "a "
               "line, or press the key in front of it.\n\n  For example, ") +
           static_cast<char>(menu_.current().key) + " picks \"" + menu_.current().label + "\".";
}

void ChoiceDialog::draw(const Canvas& body) {
    constexpr int width = 56;
    const int menu_row = static_cast<int>(body.wrap(text_, width).size()) + 1;
    const Canvas inside = panel(body, width, menu_row + menu_.size());
    inside.paragraph(0, text_);
    menu_.draw_list(inside.part({0, menu_row, width, menu_.size()}));
}

PromptDialog::PromptDialog(App& app, std::string title, std::string question,
                           std::string_view initial, Submit submit)
    : Dialog(app, std::move(title)), question_(std::move(question)), submit_(std::move(submit)) {
    field_.set(initial);
}

void PromptDialog::attempt(const Action& action) {
    try {
        action();
    } catch (const FileError& error) {
        error_ = capitalised(error.what()) + '.';
    }
}

KeyHints PromptDialog::keys() const {
    return {{"Enter", "done", key::enter},
            {"Ctrl-U", "clear", key::ctrl('u')},
            {"Esc", "back", key::escape}};
}

std::string PromptDialog::help() const {
    return question_ +
           "\n\nType, and then press Enter. The arrows, Home and End move along the "
           "text. Backspace and Delete rub out one letter, and Ctrl-U all of them.\n\n"
           "  A name can be: Week 3\n  A path can be: ~/Downloads/homework.csv";
}

void PromptDialog::draw(const Canvas& body) {
    constexpr int width = 64;
    const int error_rows = static_cast<int>(body.wrap(error_, width).size());
    const Canvas inside = panel(body, width, 4 + error_rows);
    inside.text({1, 0}, question_);
    field_.draw(inside.part({0, 1, width, 3}).box(style::dim).middle(width - 4, 1));
    inside.paragraph(4, error_, style::bad);
}

bool PromptDialog::press(Key pressed) {
    error_.clear();
    if (pressed != key::enter) return field_.press(pressed);
    attempt([this] { submit_(*this, field_.text()); });
    return true;
}

void confirm(App& app, const std::string& question, const std::string& yes, const Action& action) {
    app.open<ChoiceDialog>("Are you sure?", question,
                           std::vector<MenuItem>{{"No, go back", {}, 'n'}, {yes, action, 'y'}});
}

void show_help(App& app, const Screen& screen) {
    app.open<HelpDialog>(screen.help());
}

}  // namespace arcade::curses
