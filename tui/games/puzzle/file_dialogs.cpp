#include "tui/games/puzzle/file_dialogs.hpp"

#include <fmt/format.h>

#include "logic/text.hpp"
#include "tui/curses/widgets/dialogs.hpp"
#include "tui/errors.hpp"
#include "tui/games/puzzle/saves.hpp"
#include "tui/games/puzzle/words.hpp"

namespace arcade::puzzle {
using namespace curses;
namespace {

/// The digits alone, as many as fit.
void draw_thumbnail(const Canvas& canvas, const Position& position) {
    const Size size = position.grid().size;
    const int pitch = std::clamp(canvas.width() / size.columns, 1, 3);
    const Canvas area = canvas.middle(size.columns * pitch - pitch + 1, canvas.height());
    for (int row = 0; row < size.rows; ++row) {
        for (int column = 0; column < size.columns; ++column) {
            const Cell cell{row, column};
            area.text({column * pitch, row}, std::to_string(position.grid()[cell]),
                      cell == position.current() ? style::selected : style::plain);
        }
    }
}

class OpenDialog : public Dialog {
public:
    OpenDialog(App& app, PuzzleSession& table, Action opened)
        : Dialog(app, "Open"), puzzle_(table), opened_(std::move(opened)) {
        list();
    }

    KeyHints keys() const override {
        return {{"↑↓", "move"},
                {"Enter", "open", key::enter},
                {"f", "another file", 'f'},
                {"d", "delete", 'd'},
                {"Esc", "back", key::escape}};
    }
    std::string help() const override {
        return "These are your saved games, the newest first, with the selected one's board on the "
               "right. Enter or a click opens it, and d deletes it.\n\nf opens any other file, "
               "such as a puzzle "
               "typed "
               "in a text editor:\n\n  target: 20\n  moves: 3\n  3 7 0\n  5 1 8";
    }

    void draw(const Canvas& body) override {
        const Canvas inside = panel(body, 70, 16);
        list_.draw_list(inside.part({0, 0, 30, 16}));
        const Canvas right = inside.part({33, 0, 37, 16});
        if (!previewed_) {
            right.paragraph(4, note_.text, note_.style);
            return;
        }
        const Position position(previewed_->puzzle, previewed_->played);
        right.centred(0, fmt::format("Target {}, sum {}", position.target(), position.sum()),
                      style::strong);
        right.centred(
            1, name(position.grid().size) + ", " + counted(position.moves_left(), "move") + " left",
            style::dim);
        draw_thumbnail(right.part({0, 3, right.width(), 13}), position);
    }

    bool press(Key pressed) override {
        const int before = list_.selected();
        if (pressed == 'f') ask_for_path();
        if (pressed == 'd') ask_to_delete();
        const bool handled = pressed == 'f' || pressed == 'd' || list_.press(pressed);
        if (list_.selected() != before) preview();
        return handled;
    }

private:
    void list() {
        saves_ = list_saves();
        std::vector<MenuItem> items;
        for (const Path& path : saves_)
            items.push_back({shown(path.stem()), [this] { open_selected(); }});
        items.push_back({"Another file...", [this] { ask_for_path(); }});
        list_ = Menu(items);
        preview();
    }

    void ask_to_delete() {
        if (list_.selected() == std::ssize(saves_)) return;
        const Path path = saves_[list_.selected()];
        confirm(app(), "Delete " + shown(path.stem()) + '?', "Delete it", [this, path] {
            show_errors([&] {
                if (unlink(path.c_str()) != 0) fail("delete", path);
                list();
            });
        });
    }

    void preview() {
        previewed_.reset();
        note_ = {saves_.empty()
                     ? "There are no saved games yet.\n\nPress Enter to open a file by its path."
                     : "Open a file by its path.",
                 style::dim};
        if (list_.selected() == std::ssize(saves_)) return;
        show_errors([this] {
            previewed_ = load_puzzle(saves_[list_.selected()], {puzzle_.settings.difficulty}).save;
        });
    }

    void show_errors(const Action& action) {
        try {
            action();
        } catch (const FileError& error) {
            previewed_.reset();
            note_ = {error.what(), style::bad};
        }
    }

    void open(const Path& path) {
        puzzle_.load(path);
        close();
        opened_();
    }

    void open_selected() {
        show_errors([this] { open(saves_[list_.selected()]); });
    }

    void ask_for_path() {
        app().open<PromptDialog>("Open", "Path of the file:", "",
                                 [this](PromptDialog& dialog, const std::string& text) {
                                     if (trim(text).empty())
                                         throw FileError("type the path of a file");
                                     open(typed_path(trim(text)));
                                     dialog.close();
                                 });
    }

    PuzzleSession& puzzle_;
    Action opened_;
    std::vector<Path> saves_;
    Menu list_;
    std::optional<Save> previewed_;
    Span note_;  ///< Shown when there is no board to preview.
};

}  // namespace

void ask_to_save(App& app, PuzzleSession& table) {
    const auto submit = [&app, &table](PromptDialog& dialog, const std::string& name) {
        const Path path = save_path(name);
        const auto save = [&app, &table, &dialog, path] {
            make_folder(path.parent_path());
            table.save(path);
            dialog.close();
            app.notify("Saved as " + shown(path.stem()) + '.');
        };
        if (!file_exists(path)) return save();
        confirm(app, "There is already a save called " + shown(path.stem()) + '.', "Replace it",
                [&dialog, save] { dialog.attempt(save); });
    };
    app.open<PromptDialog>("Save", "Name for this game:", table.save_name(), submit);
}

void ask_to_open(App& app, PuzzleSession& table, const Action& opened) {
    const auto list = [&app, &table, opened] { app.open<OpenDialog>(table, opened); };
    if (!table.at_risk()) return list();
    confirm(app, "This game is not saved. Opening another will lose it.", "Open another", list);
}

}  // namespace arcade::puzzle
