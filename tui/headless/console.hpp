// The headless front end's side of a conversation: text or JSON Lines out, one answer a line in.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include "tui/session/event_loop.hpp"
#include "tui/storage/line_reader.hpp"

namespace arcade::headless {

using Json = nlohmann::ordered_json;

/// Output is held until the program has to wait: writing at every prompt is several times slower.
class Console {
public:
    Console(Session& session, EventLoop& loop, int input = STDIN_FILENO,
            int output = STDOUT_FILENO);
    Console(const Console&) = delete;
    Console& operator=(const Console&) = delete;

    Session& session() { return session_; }
    EventLoop& loop() { return loop_; }
    bool json() const { return json_; }
    /// For a command whose own flag beats a config's `json`.
    void use_text() { json_ = false; }
    /// Whether a person is typing the answers.
    bool interactive() const { return !echoes_ && !json(); }

    /// A line of text. Nothing under --json.
    void say(std::string_view text);
    /// An event. Nothing without --json.
    void emit(const Json& event);
    void report(std::string_view text, const Json& event);
    void refuse(const std::string& message);
    void warn(const std::string& message);

    /// Says what the Finch does when text goes to a terminal, unless the flags say otherwise.
    void narrate_by_default();
    /// What narration calls the Finch, when it plays a part.
    void call_finch(const std::string& name) { finch_is_called_ = name; }
    /// If narrating, waits for the Finch's show to end, and tells of it and of any change.
    void narrate();
    bool is_narrating() const { return narrates_; }
    /// Waits for the show to end in any case, so that another can follow it.
    void wait_for_show();

    struct Question {
        std::string kind;
        std::string prompt;
        std::string help;  ///< What can be typed.
        std::optional<std::uint64_t> seed;
        std::function<void(Json&)> add_fields;  ///< To the prompt's event.
        std::function<void()> remind;           ///< Runs before each prompt.
    };
    /// The next answer, or nothing after `quit` or at the end of the input.
    /// It deals with `help` and `finch` itself.
    std::optional<std::string> ask(const Question& question);
    /// Whether the answer begins with a y.
    bool confirm(const std::string& question);

    void flush() { loop_.flush(output_); }
    /// For a long output, which should not all be held.
    void flush_if_full();

private:
    void print(std::string_view text);
    std::optional<InputLine> read_line();
    void catch_up();
    void introduce_finch();
    void show_prompt(const Question& question);
    void show_help(const Question& question);
    void simulate_mishap(std::string_view mishap);

    Session& session_;
    EventLoop& loop_;
    const int input_;
    Output output_;
    bool json_ = session_.options().json;
    const bool echoes_;
    const bool to_terminal_;
    bool narrates_;
    std::string narrated_state_ = "ready";
    robot::Body introduced_ = robot::Body::none;
    std::string finch_is_called_ = "the Finch";
    LineReader reader_;
    bool mid_line_ = false;
    bool has_quit_ = false;  ///< It may have been typed at a question within a question.
    Time next_signal_check_;
    std::string last_trouble_;  ///< So that each change in the robot is told once.
};

/// Runs `work`, and then `report`, even if a signal cuts the work short.
void run_then_report(const std::function<void()>& work, const std::function<void()>& report);

}  // namespace arcade::headless
