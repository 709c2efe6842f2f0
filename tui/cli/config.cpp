#include "tui/cli/config.hpp"

#include <sstream>

#include <CLI/CLI.hpp>

#include "logic/text.hpp"
#include "logic/unicode.hpp"
#include "tui/cli/values.hpp"
#include "tui/errors.hpp"

namespace arcade::cli {
namespace {

const Flag* find_flag(const std::vector<Flag>& flags, const std::string& key) {
    for (const Flag& flag : flags) {
        if (flag.name == key || (flag.is_switch() && flag.opposite() == key)) return &flag;
    }
    return nullptr;
}

/// "puzzle", "robot" and "robot.check" each name one.
const Command* find_command(const Interface& program, std::string section) {
    std::ranges::replace(section, '.', ' ');
    for (const Command& command : program.commands) {
        if (section == command.section() || section == command.name) return &command;
    }
    return nullptr;
}

std::string why_unknown(const Interface& program, const std::string& key) {
    if (key.starts_with('[')) return "the ] is missing";
    std::vector<std::string> sections;
    for (const Command& command : program.commands) {
        if (find_flag(command.flags, key) != nullptr)
            sections.push_back('[' + command.section() + ']');
    }
    return sections.empty() ? "unknown key" : "this key belongs under " + listed(sections, "or");
}

Setting read_item(const Interface& program, const CLI::ConfigItem& item, const Command* section,
                  const std::string& source) {
    std::string key = lower(item.name);
    std::ranges::replace(key, '_', '-');
    Setting setting{nullptr, find_flag(program.flags, key), "", source};
    if (setting.flag == nullptr && section != nullptr) {
        setting = {section, find_flag(section->flags, key), "", source};
    }
    if (setting.flag == nullptr) throw UsageError(source + ": " + why_unknown(program, key));

    setting.text = join(item.inputs, " ");  // CLI11 cuts a bare value at spaces and commas.
    setting.read();                         // Only to check it.
    if (key != setting.flag->name) setting.text = read_switch(setting.text) ? "false" : "true";
    return setting;
}

bool applies_to(const Command* running, const Setting& setting, const Command* section) {
    if (section == nullptr) {
        // A teacher checks a robot because the games do not use it, and this may be why.
        const bool checking_robot = running != nullptr && running->section() == "robot";
        return !(checking_robot && setting.flag->name == "finch");
    }
    // The menu is never far away, so each game's own settings always hold.
    return section == running || (setting.command != nullptr && section->is_game());
}

/// CLI11 would take a # inside quotes for a comment too. Nothing, if a quote is never closed.
std::optional<std::string_view> without_comment(std::string_view line) {
    for (std::size_t at = 0; at < line.size(); ++at) {
        if (line[at] == '#') return line.substr(0, at);
        const bool is_quote = line[at] == '"' || line[at] == '\'';
        const bool starts_word =
            at > 0 && std::string_view("= \t[,").find(line[at - 1]) != std::string_view::npos;
        if (is_quote && starts_word) at = line.find(line[at], at + 1);
        if (at == std::string_view::npos) return {};
    }
    return line;
}

/// Forms from TOML that CLI11 would misread in silence, or take all the memory for.
std::optional<std::string> why_unreadable(std::string_view line) {
    const std::size_t equals = std::min(line.find('='), line.size());
    const std::string_view name =
        line.starts_with('[') ? line : line.substr(0, line.find_first_of("= "));
    const std::string_view value = trim(line.substr(std::min(equals + 1, line.size())));
    if (std::ranges::count(name, '.') > 2) return "sections cannot be nested this deep";
    if (value == "[") return "an array over several lines cannot be read: put it on one line";
    if (value.starts_with('{')) return "an inline table cannot be read: use a [section]";
    if (value.starts_with(R"(""")") || value.starts_with("'''")) {
        return "text in triple quotes cannot be read: use one pair, on one line";
    }
    if (value.starts_with('"') && value.find('\\') != std::string_view::npos) {
        return "an escape cannot be read: type the character itself, in 'single quotes'";
    }
    return {};
}

std::vector<CLI::ConfigItem> read_items(std::string_view text, const std::string& file_name) {
    if (text.starts_with("\xef\xbb\xbf")) text.remove_prefix(3);  // A byte-order mark.
    std::stringstream lines;
    for (const std::string_view whole : split(text, "\r\n")) {
        if (trim(whole).starts_with(';')) continue;  // A comment too.
        const auto kept = without_comment(whole);
        const std::string_view line = trim(kept.value_or(whole));
        if (const auto cause = kept ? why_unreadable(line) : "the closing quote is missing") {
            throw UsageError(file_name + ": " + printable(line, 40) + ": " + *cause);
        }
        lines << line << '\n';
    }
    try {
        // The comments have gone, so CLI11 is told to look for a character that no line has.
        return CLI::ConfigBase().comment('\n')->from_config(lines);
    } catch (const std::exception& error) {
        throw UsageError(file_name + ": " + printable(error.what(), 200));
    }
}

}  // namespace

std::vector<Setting> parse_config(const Interface& program, const std::string& text,
                                  const std::string& file_name, const Command* running) {
    std::vector<Setting> settings;
    for (const CLI::ConfigItem& item : read_items(text, file_name)) {
        if (item.name == "++" || item.name == "--") continue;  // How CLI11 marks a section's ends.
        const std::string source = file_name + ": " + printable(item.fullname(), 40);
        const std::string section_name = lower(join(item.parents, "."));
        const Command* section = find_command(program, section_name);
        if (section == nullptr && !section_name.empty()) {
            throw UsageError(source + ": there is no command " + quote(section_name));
        }
        const Setting setting = read_item(program, item, section, source);
        if (applies_to(running, setting, section)) settings.push_back(setting);
    }
    return settings;
}

}  // namespace arcade::cli
