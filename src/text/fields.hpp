#pragma once

#include <array>
#include <span>

#include "text/json_document.hpp"

namespace foothold {

/// The numbers that a key accepts.
struct NumberRange {
    double least = 0;
    double most = 0;
    bool whole = false;

    /// Why the key `name` cannot be `number`, or nothing.
    [[nodiscard]] std::string fault_in(double number, std::string_view name) const;
};

inline constexpr NumberRange coordinate_range{-10'000'000, 10'000'000};
inline constexpr NumberRange size_range{0.001, 20'000'000};

// Each of these reports a value of the wrong kind or out of range, calling it `name`, and then returns nothing.
bool expect_kind(JsonValue value, JsonKind kind, std::string_view name, Reporter& reporter);
std::optional<double> read_number(JsonValue value, std::string_view name, NumberRange range, Reporter& reporter);
std::optional<std::size_t> read_choice(JsonValue value, std::string_view name,
                                       std::span<const std::string_view> choices, Reporter& reporter);

/// Reports each key that an object has more than once.
void check_unique_keys(JsonValue object, Reporter& reporter);

/// Reads the members of one object. Nothing is guessed: a value of the wrong kind is an error that names its key.
/// The keys that were asked for are the known ones, which is how `finish` can suggest one for a misspelling.
class Fields {
public:
    /// `what` names the object in messages, as in "a block".
    Fields(JsonValue object, std::string_view what, Reporter& reporter);

    [[nodiscard]] JsonValue object() const { return object_; }
    [[nodiscard]] Reporter& reporter() const { return reporter_; }
    /// Whether no error has been reported since this object was begun, and it was read to its end.
    [[nodiscard]] bool ok() const { return reporter_.error_count() == errors_before_ && object_.complete(); }

    /// Reports each of these that is missing.
    void require(std::initializer_list<std::string_view> keys) const;
    /// Ends the message about an unknown word; empty if the nearest spelling is the best advice.
    using Advice = std::string (*)(std::string_view word);
    /// Warns of each key that was never asked for.
    void finish(Advice advice = nullptr) const;

    // Each returns nothing if the key is missing or its value is faulty.
    std::optional<JsonValue> any(std::string_view key);
    std::optional<JsonValue> of_kind(std::string_view key, JsonKind kind);
    std::optional<double> number(std::string_view key, NumberRange range);
    std::optional<int> whole_number(std::string_view key, int least, int most);
    std::optional<bool> boolean(std::string_view key);
    std::optional<std::string> text(std::string_view key);

    template <typename Value>
    std::optional<Value> quantity(std::string_view key, NumberRange range) {
        const std::optional<double> value = number(key, range);
        return value ? std::optional(Value::rounded(*value)) : std::nullopt;
    }

    /// Reads `format`, and refuses one that is newer than `newest`.
    bool format_is_known(int newest);

private:
    static constexpr std::size_t most_known_keys = 40;

    JsonValue object_;
    std::string_view what_;
    Reporter& reporter_;
    std::size_t errors_before_;
    std::array<std::string_view, most_known_keys> known_;
    std::size_t known_count_ = 0;
    std::size_t found_count_ = 0;
};

/// Sets `target` only if the key was there and sound, so that defaults stay where they are declared.
template <typename Target, typename Value>
void assign(Target& target, std::optional<Value> value) {
    if (value) target = std::move(*value);
}

}  // namespace foothold
