#include "import/build/enemy_habits.hpp"

#include <algorithm>

#include "text/wording.hpp"

namespace foothold::importing {
namespace {

constexpr auto habit_rows = std::to_array<HabitRow>({
    {"stompable", false, "spiky spikey spiked spike spikes spiny thorny prickly hedgehog urchin unstompable"},
    {"chase", 96.0, "chase chases chaser chasers chasing follow follows follower following hunter homing pursuer"},
    {"hop", 340.0, "hop hops hopper hoppers hopping jump jumps jumper jumpers jumping bouncing leaping frog frogs"},
});
constexpr auto denials = name_list("no", "not", "non", "never", "cannot");

bool tells_of(const HabitRow& habit, std::string_view text) {
    const std::vector<std::string> words = words_of(text);
    const std::string listed_words = " " + std::string(habit.words) + " ";
    const auto is_listed = [&](const std::string& word) {
        return listed_words.find(" " + word + " ") != std::string::npos;
    };
    return std::ranges::any_of(words, is_listed) && std::ranges::find_first_of(words, denials) == words.end();
}

/// A number, as in `jump_sound: 1`, says nothing. Nor does a sentence, such as a line of speech.
bool has_habit(const Item& enemy, const HabitRow& habit) {
    constexpr std::size_t longest_term = 24;
    const Traits& traits = enemy.traits();
    std::vector<std::string> texts = traits.tags;
    texts.insert(texts.end(), {traits.name, traits.type, enemy.layer->traits.name});
    // Only the first word of a picture's name counts, since `slime_jump` is a pose.
    if (enemy.tile != nullptr)
        texts.push_back(enemy.tile->picture_name.substr(0, enemy.tile->picture_name.find_first_of("_- ")));
    for (const Property& property : traits.properties) {
        const std::optional<bool> truth = number_in(property) ? std::nullopt : truth_of(property);
        if (truth && tells_of(habit, property.name)) return *truth;
        for (const std::string& text : texts_in(property)) {
            if (text.size() <= longest_term) texts.push_back(text);
        }
    }
    return std::ranges::any_of(texts, [&](const std::string& text) { return tells_of(habit, text); });
}

}  // namespace

std::span<const HabitRow> habit_table() { return habit_rows; }

void add_habits(const Item& enemy, double scale, std::vector<Key>& keys) {
    // A kind has all the keys that its author wants.
    if (enemy.kind) return;
    for (const HabitRow& habit : habit_rows) {
        if (!has_habit(enemy, habit)) continue;
        const auto* number = std::get_if<double>(&habit.value);
        const std::string key(habit.key);
        keys.push_back(
            {number != nullptr ? Property{key, *number * scale} : Property{key, std::get<bool>(habit.value)}});
    }
}

}  // namespace foothold::importing
