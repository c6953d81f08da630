#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "geometry/length.hpp"
#include "sim/keys.hpp"

namespace foothold {

struct KeyRun {
    Ticks ticks = 0;
    Keys keys;

    bool operator==(const KeyRun&) const = default;
};

/// The keys of a whole run, written as `30 60R 12RJ`.
class KeyScript {
public:
    static constexpr Ticks max_ticks = 1'000'000'000;

    void append(Keys keys, Ticks ticks = 1);
    [[nodiscard]] const std::vector<KeyRun>& runs() const { return runs_; }
    [[nodiscard]] Ticks ticks() const { return ticks_; }
    bool operator==(const KeyScript&) const = default;

private:
    std::vector<KeyRun> runs_;
    Ticks ticks_ = 0;
};

/// Hands out a script's keys a tick at a time.
class KeyPlayback {
public:
    explicit KeyPlayback(KeyScript script) : script_(std::move(script)) {}

    /// Nothing once the script has ended.
    std::optional<Keys> next();

private:
    KeyScript script_;
    std::size_t run_ = 0;
    Ticks ticks_into_run_ = 0;
};

struct KeyScriptError {
    std::string message;
    /// Where the run at fault begins, in bytes.
    std::size_t offset = 0;
};

std::variant<KeyScript, KeyScriptError> parse_key_script(std::string_view text);
std::string to_string(const KeyScript& script);

}  // namespace foothold
