// The parts that act on others, and the keys of the parts that react.

#include <gmock/gmock.h>

#include "editor/benches.hpp"
#include "editor/model/link_edits.hpp"

namespace foothold::editor {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::IsSupersetOf;
using testing::Not;

const std::string gate_yard = R"({
  "spawn": {"x": 8, "y": 186},
  "bounds": {"x": 0, "y": 0, "width": 480, "height": 240},
  "blocks": [
    {"x": 0, "y": 200, "width": 480, "height": 16},
    {"x": 320, "y": 152, "width": 16, "height": 48}
  ],
  "triggers": [{"type": "goal", "x": 440, "y": 168, "width": 16, "height": 32}]
})";
const Point on_the_gate = at(328, 176);
constexpr Pointer shift_held{.position = {}, .extend = true};

std::vector<std::string> keys_shown(const Workbench& bench) {
    std::vector<std::string> keys;
    for (const Property& property : bench.properties()) keys.emplace_back(property.key);
    return keys;
}

std::vector<std::string> targets_in(const Workbench& bench) {
    std::vector<std::string> targets;
    for_each_linked_part(bench.document().level(), [&](const auto& part) {
        targets.insert(targets.end(), part.signal.targets.begin(), part.signal.targets.end());
    });
    return targets;
}

/// The level with one part of a tool, which is selected.
struct Placed : Hand {
    explicit Placed(std::string_view tool) : Hand(gate_yard, tool) {
        click(at(160, 190));
        part = *bench.selection().begin();
    }
    void link_to_gate(const Pointer& held = shift_held) {
        pick("Link");
        drag(box_of(part).centre(), on_the_gate, held);
    }

    PartRef part;
};

class EverySource : public testing::TestWithParam<const char*> {};
INSTANTIATE_TEST_SUITE_P(Tools, EverySource,
                         testing::Values("Switch", "Plate", "Coin", "Key", "Power", "Walker", "Flyer", "Breakable"));

TEST_P(EverySource, IsLinkedAndUnlinkedByADrag) {
    Placed hand(GetParam());
    const std::size_t warnings = hand.bench.document().diagnostics().size();
    hand.link_to_gate();
    EXPECT_THAT(targets_in(hand.bench), ElementsAre("block1"));
    const std::vector<LinkLine> lines = link_lines(hand.bench.document().level());
    ASSERT_EQ(lines.size(), 1U);
    EXPECT_EQ(lines[0].one, hand.box_of(hand.part));
    EXPECT_EQ(lines[0].other, hand.box_of(block(1)));

    ASSERT_TRUE(hand.bench.set("action", "off"));
    hand.link_to_gate({});
    EXPECT_THAT(targets_in(hand.bench), IsEmpty());
    EXPECT_EQ(hand.bench.document().diagnostics().size(), warnings) << "no idle key is left";
}

TEST_P(EverySource, FollowsItsTargetThroughRenamingCopyingAndDeleting) {
    Placed hand(GetParam());
    hand.link_to_gate();
    hand.bench.select({block(1)});
    ASSERT_TRUE(hand.bench.set("id", "gate"));
    EXPECT_THAT(targets_in(hand.bench), ElementsAre("gate"));

    hand.bench.select({hand.part, block(1)});
    ASSERT_TRUE(hand.bench.duplicate_selection(at(32, 0)));
    EXPECT_THAT(targets_in(hand.bench), ElementsAre("gate", "gate2"));

    hand.bench.select({block(1)});
    ASSERT_TRUE(hand.bench.delete_selection());
    EXPECT_THAT(hand.text(), Not(HasSubstr(R"("gate")")));
    EXPECT_THAT(targets_in(hand.bench), ElementsAre("gate2"));
}

TEST(Sources, APlateAndACrateLandOnTheGroundBelowAClick) {
    for (const char* const tool : {"Plate", "Crate"}) {
        Hand hand(gate_yard, tool);
        hand.click(at(160, 186));
        EXPECT_EQ(hand.box_of(*hand.bench.selection().begin()).bottom(), 200_px) << tool;
    }
}

TEST(Sources, AKeyLocksABlockUnlessShiftIsHeld) {
    Placed hand("Key");
    hand.link_to_gate({});
    EXPECT_THAT(hand.text(), HasSubstr(R"("lock": "key")"));
    EXPECT_THAT(targets_in(hand.bench), IsEmpty());
}

TEST(Sources, APartThatCannotActIsRefused) {
    for (const char* const tool : {"Block", "Saw", "Crate"}) {
        Placed hand(tool);
        const std::string before = hand.text();
        hand.link_to_gate();
        EXPECT_THAT(hand.bench.notice().text, HasSubstr("drag from a switch, a plate")) << tool;
        EXPECT_EQ(hand.text(), before);
    }
}

TEST(Sources, ThoseOfTheLegendFollowTheirTargetToo) {
    Workbench bench = bench_with(R"({
      "grid": {"legend": {"g": {"type": "coin", "targets": ["gate"], "action": "off"}}, "rows": ["Pgg..G", "######"]},
      "blocks": [{"id": "gate", "x": 64, "y": 0, "width": 16, "height": 16, "needs": 2}]})");
    EXPECT_EQ(link_lines(bench.document().level()).size(), 2U);
    bench.select({block(0)});
    ASSERT_TRUE(bench.set("id", "door"));
    EXPECT_THAT(targets_in(bench), ElementsAre("door", "door"));
    ASSERT_TRUE(bench.delete_selection());
    EXPECT_THAT(text_of(bench), HasSubstr(R"("g": {"type": "coin"})"));
    EXPECT_THAT(bench.document().diagnostics(), IsEmpty());
}

TEST(Sources, OneOfAKindAddsToTheTargetsOfItsKind) {
    Hand hand(R"({
      "kinds": {"gem": {"type": "coin", "targets": ["gate"], "action": "off"}},
      "grid": {"rows": ["P......G", "########"]},
      "blocks": [{"id": "gate", "x": 64, "y": 0, "width": 16, "height": 16},
                 {"id": "wall", "x": 96, "y": 0, "width": 16, "height": 16}],
      "entities": [{"type": "gem", "x": 36, "y": 4}]})",
              "Link");
    hand.drag(at(40, 8), at(104, 8));
    EXPECT_THAT(targets_in(hand.bench), ElementsAre("gate", "wall"));
    hand.drag(at(40, 8), at(104, 8));
    hand.drag(at(40, 8), at(72, 8));
    EXPECT_THAT(targets_in(hand.bench), IsEmpty());

    hand.bench.select({block(0)});
    ASSERT_TRUE(hand.bench.set("id", "door"));
    EXPECT_THAT(hand.text(), HasSubstr(R"("targets": ["door"], "action": "off")"));
}

TEST(Sources, ASwitchKeepsItsTargetsAsAPlate) {
    Placed hand("Switch");
    hand.link_to_gate();
    ASSERT_TRUE(hand.bench.set("once", "true"));
    ASSERT_TRUE(hand.bench.set("type", "plate"));
    EXPECT_THAT(targets_in(hand.bench), ElementsAre("block1"));
    EXPECT_THAT(hand.text(), Not(HasSubstr("once")));
}

TEST(Panel, ShowsAKeyOnlyOnceItWouldDoSomething) {
    const std::vector<std::array<std::string, 4>> cases{
        {"Walker", "hop", "200", "period"},  {"Coin", "targets", "gate", "delay"},
        {"Flyer", "id", "bat", "needs"},     {"Block", "breakable", "true", "targets"},
        {"Block", "crumble", "1", "return"}, {"Spikes", "blink", "1, 2", "head_start"}};
    for (const auto& [tool, key, typed, revealed] : cases) {
        Placed hand(tool);
        hand.bench.select({block(1)});
        ASSERT_TRUE(hand.bench.set("id", "gate"));
        hand.bench.select({hand.part});
        EXPECT_THAT(keys_shown(hand.bench), Not(Contains(revealed))) << tool;
        ASSERT_TRUE(hand.bench.set(key, typed)) << key;
        EXPECT_THAT(keys_shown(hand.bench), Contains(revealed)) << tool;
    }
}

TEST(Panel, KeepsAnIdleKeyThatTheFileGivesSoThatItCanBeTakenOut) {
    Placed hand("Walker");
    ASSERT_TRUE(hand.bench.set("hits", "3"));
    ASSERT_TRUE(hand.bench.set("stompable", "false"));
    ASSERT_TRUE(hand.bench.set("hits", ""));
    EXPECT_THAT(keys_shown(hand.bench), Not(Contains("hits")));
    EXPECT_THAT(keys_shown(hand.bench), IsSupersetOf({"chase", "hop", "stompable", "targets"}));
}

TEST(Panel, TakesABlinkAsTwoNumbers) {
    Placed hand("Block");
    ASSERT_TRUE(hand.bench.set("blink", "1.5,0.5"));
    EXPECT_THAT(hand.text(), HasSubstr(R"("blink": {"on": 1.5, "off": 0.5})"));
    const std::vector<Property> shown = hand.bench.properties();
    EXPECT_EQ(std::ranges::find(shown, "blink", &Property::key)->value, "1.5, 0.5");
    for (const auto& [typed, reason] : {std::pair{"2", "on and off"}, {"2, long", "a number"}, {"2, 0", "`off`"}}) {
        EXPECT_FALSE(hand.bench.set("blink", typed));
        EXPECT_THAT(hand.bench.notice().text, HasSubstr(reason));
    }
    ASSERT_TRUE(hand.bench.set("blink", ""));
    EXPECT_THAT(hand.text(), Not(HasSubstr("blink")));
}

TEST(Panel, SetsTheLevelsHealth) {
    Workbench bench = bench_with(gate_yard);
    EXPECT_FALSE(bench.set("health", "0"));
    ASSERT_TRUE(bench.set("health", "3"));
    EXPECT_EQ(bench.document().level().tuning.health.value, 3);
}

}  // namespace
}  // namespace foothold::editor
