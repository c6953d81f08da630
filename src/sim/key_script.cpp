#include "sim/key_script.hpp"

#include <charconv>

#include "text/characters.hpp"

namespace foothold {
namespace {

constexpr std::string_view upper_letters = "LRUDJXK";
constexpr std::string_view lower_letters = "lrudjxk";
constexpr std::string_view separators = " \t\r\n,";
constexpr std::string_view decimal_digits = "0123456789";

std::size_t leading_digits(std::string_view text) {
    return std::min(text.find_first_not_of(decimal_digits), text.size());
}

/// Whether `text` begins like `1,000`, which could be one count or two.
bool has_thousands_comma(std::string_view text) {
    text.remove_prefix(leading_digits(text));
    return text.starts_with(',') && leading_digits(text.substr(1)) == 3;
}

std::optional<Keys> keys_from(std::string_view letters) {
    Keys keys;
    for (const char letter : letters) {
        const std::size_t at = std::min(upper_letters.find(letter), lower_letters.find(letter));
        if (at == std::string_view::npos) return std::nullopt;
        keys.set(all_keys.at(at), true);
    }
    return keys;
}

}  // namespace

void KeyScript::append(Keys keys, Ticks ticks) {
    if (ticks == 0) return;
    if (runs_.empty() || runs_.back().keys != keys) runs_.push_back({0, keys});
    runs_.back().ticks += ticks;
    ticks_ += ticks;
}

std::optional<Keys> KeyPlayback::next() {
    if (run_ == script_.runs().size()) return std::nullopt;
    const KeyRun& run = script_.runs()[run_];
    if (++ticks_into_run_ == run.ticks) {
        ++run_;
        ticks_into_run_ = 0;
    }
    return run.keys;
}

std::variant<KeyScript, KeyScriptError> parse_key_script(std::string_view text) {
    KeyScript script;
    std::size_t number = 0;
    for (std::size_t at = text.find_first_not_of(separators); at != std::string_view::npos;
         at = text.find_first_not_of(separators, at)) {
        const std::string_view word = text.substr(at, text.find_first_of(separators, at) - at);
        ++number;
        const auto bad_run = [&](std::string_view why) {
            return KeyScriptError{"run " + std::to_string(number) + ", " + in_backticks(word) + ", " + std::string(why),
                                  at};
        };

        const std::size_t digits = leading_digits(word);
        if (digits == 0) return bad_run("must start with a count of ticks, as in `60R`");
        if (has_thousands_comma(text.substr(at))) {
            return bad_run("may be one count or two; leave out the comma, or put a space after it");
        }
        Ticks ticks = 0;
        if (std::from_chars(word.data(), word.data() + digits, ticks).ec != std::errc{} ||
            ticks > KeyScript::max_ticks - script.ticks()) {
            return bad_run("takes the script past the limit of 1,000,000,000 ticks");
        }
        const auto keys = keys_from(word.substr(digits));
        if (!keys) return bad_run("may hold only the keys L R U D J X K after its count, as in `12RJ`");
        script.append(*keys, ticks);
        at += word.size();
    }
    return script;
}

std::string to_string(const KeyScript& script) {
    std::string text;
    for (const KeyRun& run : script.runs()) {
        if (!text.empty()) text += ' ';
        text += std::to_string(run.ticks);
        for (std::size_t at = 0; at < all_keys.size(); ++at) {
            if (run.keys.has(all_keys.at(at))) text += upper_letters[at];
        }
    }
    return text;
}

}  // namespace foothold
