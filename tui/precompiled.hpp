// Headers that most of tui/ uses. The build compiles them once,
// and each file still includes its own.
#pragma once

#include <algorithm>
#include <chrono>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "tui/cli/values.hpp"
#include "tui/curses/dialogs.hpp"
#include "tui/headless/console.hpp"
#include "tui/session/session.hpp"
