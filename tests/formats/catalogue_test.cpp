// What must hold for every row of the catalogue, so that a new key is tested by being added.

#include <gmock/gmock.h>

#include "formats/level_file.hpp"
#include "level/review.hpp"
#include "sim/replay.hpp"
#include "support/levels.hpp"

namespace foothold::testing_support {
namespace {

/// A sound value that is not `now`.
Value another_value(const KeyFacts& key, const Value& now) {
    if (is_number(key.form)) return std::get<double>(now) + (key.form == Form::count ? 1 : 0.5);
    if (key.form == Form::blink) return Blink{30, 45};
    if (key.form == Form::flag || key.form == Form::ability) return !std::get<bool>(now);
    if (key.form == Form::choice)
        return Text(key.choices[now == Value(Text(key.choices.back())) ? 0 : key.choices.size() - 1]);
    if (key.form == Form::texts)
        return Texts(std::vector{std::string(key.choices.empty() ? "it" : key.choices.back())});
    if (key.form == Form::point) return Point{3_px, 4.5_px};
    return key.form == Form::path ? Value(Path({{50_px, 7_px}})) : Value(Text(key.name == "id" ? "named" : "it"));
}

/// It has what a key may name, and a switch that names `named`.
Level stage() {
    return level_from(R"({"spawn": {"x": 0, "y": 0}, "bounds": {"x": 0, "y": 0, "width": 200, "height": 99},
        "triggers": [{"type": "switch", "x": 20, "y": 0, "width": 8, "height": 8, "targets": ["named"]},
                     {"id": "it", "type": "goal", "x": 40, "y": 0, "width": 8, "height": 8}],
        "entities": [{"id": "it", "type": "key", "x": 30, "y": 0}, {"id": "named", "type": "coin", "x": 30, "y": 0}]})");
}

/// `thing` lies within `level`.
template <typename Thing>
void expect_key_is_kept(Level& level, Thing& thing, const KeyRow<Thing>& key, bool plays) {
    SCOPED_TRACE(std::string(kind_of_thing(thing).name) + " " + std::string(key.name));
    const std::uint64_t before = fingerprint(level);
    key.set(thing, another_value(key, key.get(thing)));
    if (key.name == "slope") settle_unchanging_blocks(level);
    EXPECT_EQ(fingerprint(level) != before, plays);
    const std::string text = write_level(level);
    EXPECT_THAT(text, testing::HasSubstr('"' + std::string(key.name) + '"'));
    const Level reread = level_from(text);
    EXPECT_EQ(write_level(reread), text);
    EXPECT_EQ(fingerprint(reread), fingerprint(level));
}

/// A block travels, so that its keys count, unless it is to be a slope.
void prepare(LiveBlock& block, std::string_view key) {
    if (key == "slope") block.travel = {};
}
void prepare(Trigger& trigger, std::string_view /*key*/) { trigger.travel = {Path({{99_px, 9_px}}), Speed::whole(9)}; }
void prepare(Entity& /*entity*/, std::string_view /*key*/) {}

template <typename Part>
void expect_keys_are_kept(std::vector<Part> Level::* list, const Part& blank) {
    using Type = decltype(Part::type);
    for (const KindRow& kind : kinds_of<Type>) {
        for (const KeyRow<Part>& key : keys_of<Part>()) {
            if (!key.is_for(kind) || key.name == "type") continue;
            Level level = stage();
            Part& part = (level.*list).emplace_back(blank);
            key_named<Part>("type").set(part, Text(kind.name));
            part.box = {80_px, 40_px, 9_px, 9_px};
            prepare(part, key.name);
            if (key.refuses && kind.traits.opens_ways) continue;
            expect_key_is_kept(level, part, key, key.play != Play::never && !kind.traits.for_show);
        }
    }
}

TEST(Catalogue, EachKeyOfAPartIsWrittenReadAndFingerprintedAsItsRowSays) {
    expect_keys_are_kept(&Level::live_blocks, LiveBlock{.box = {}, .travel = {Path({{99_px, 9_px}}), Speed::whole(9)}});
    expect_keys_are_kept(&Level::triggers, Trigger{});
    expect_keys_are_kept(&Level::entities, Entity{});
}

TEST(Catalogue, SoIsEachSettingAndEachAbilityByItself) {
    for (const KeyRow<Tuning>& key : keys_of<Tuning>()) {
        Level level = stage();
        expect_key_is_kept(level, level.tuning, key, true);
        if (key.form != Form::ability) continue;
        EXPECT_EQ(json_of(key_named<Tuning>("abilities").get(level.tuning)), "[\"" + std::string(key.name) + "\"]");
    }
}

TEST(Catalogue, KeepsTheNumbersThatReleaseOneHashed) {
    const auto starts_with = [](auto names, auto first) {
        return std::equal(first.begin(), first.end(), names.begin());
    };
    EXPECT_TRUE(starts_with(names_of<BlockType>, name_list("solid", "one_way")));
    EXPECT_TRUE(starts_with(names_of<TriggerType>,
                            name_list("zone", "goal", "hazard", "checkpoint", "ladder", "door", "switch")));
    EXPECT_TRUE(
        starts_with(names_of<EntityType>, name_list("coin", "key", "spring", "crystal", "walker", "flyer", "saw")));
    EXPECT_TRUE(starts_with(names_of<Start>, name_list("always", "switch", "ride")));
    EXPECT_TRUE(starts_with(names_of<SwitchAction>, name_list("toggle", "on", "off")));
    EXPECT_TRUE(starts_with(names_of<Facing>, name_list("up", "down", "left", "right")));
}

TEST(Catalogue, SaysWhoHasAMisplacedKey) {
    EXPECT_EQ(advice_for_part_key("once"), "; it is for a trigger of `type` `switch`");
    EXPECT_EQ(advice_for_part_key("lock"), "; it is for a block");
    EXPECT_THAT(advice_for_part_key("wait"), testing::EndsWith(", or an entity of `type` `walker`, `flyer` or `saw`"));
    EXPECT_EQ(advice_for_part_key("colour"), "");
}

}  // namespace
}  // namespace foothold::testing_support
