#include <gmock/gmock.h>

#include "editor/benches.hpp"
#include "sim/step.hpp"

namespace foothold::editor {
namespace {

using testing::HasSubstr;

const std::string flawed = R"({
  "spawn": {"x": 8, "y": 86}, // here
  "blocks": [
    {"x": 64, "y": 40, "width": "32", "height": 8},
    {"x": 0, "y": 100, "width": 320, "height": 20}
  ],
  "entities": [{"type": "coyn", "x": 100, "y": 80}],
  "triggers": [{"type": "goal", "x": 300, "y": 68, "width": 16, "height": 32}]
})";

std::vector<Rect> error_places(const Workbench& bench) {
    std::vector<Rect> places;
    for (const Diagnostic& diagnostic : bench.document().diagnostics()) {
        if (diagnostic.severity == Severity::error) places.push_back(diagnostic.place.value_or(Rect{}));
    }
    return places;
}

TEST(Errors, AreMarkedWhereTheyApplyAndCanBeMended) {
    Workbench bench = bench_with(flawed);
    EXPECT_EQ(error_places(bench), (std::vector{box(64, 40, 16, 8), box(100, 80, 16, 16)}));
    EXPECT_EQ(bench.document().level().bounds, box(0, 68, 320, 52));
    EXPECT_EQ(bench.document().find(block(1))->box, box(0, 100, 320, 20));

    bench.select({block(0)});
    EXPECT_EQ(bench.properties().at(3).value, "\"32\"");
    ASSERT_TRUE(bench.set("width", "32"));
    EXPECT_FALSE(bench.set("height", "0")) << "one error is no licence for another";
    bench.select({entity(0)});
    ASSERT_TRUE(bench.set("type", "coin"));
    EXPECT_TRUE(bench.document().diagnostics().empty());
    EXPECT_THAT(text_of(bench), HasSubstr("// here"));
    bench.undo();
    bench.undo();
    EXPECT_EQ(text_of(bench), flawed);
}

TEST(Errors, ALockWaitsForItsKeyThroughOtherEdits) {
    Hand hand(R"({"spawn": {"x": 8, "y": 8}, "bounds": {"x": 0, "y": 0, "width": 320, "height": 160}})", "Locked");
    hand.click(at(104, 96));
    ASSERT_TRUE(hand.bench.set("lock", "gold"));
    EXPECT_EQ(error_places(hand.bench), std::vector{hand.box_of(block(0))});
    EXPECT_EQ(*hand.bench.document().level().live_blocks.at(0).lock, "gold");
    hand.pick("Coin");
    hand.click(at(200, 96));
    ASSERT_TRUE(hand.bench.set("id", "penny"));
    hand.bench.delete_selection();
    hand.pick("Key");
    hand.click(at(60, 96));
    EXPECT_TRUE(error_places(hand.bench).empty());
    EXPECT_THAT(hand.text(), HasSubstr(R"("id": "gold")"));
}

TEST(Errors, ALevelWithNoSpawnCanBeGivenOne) {
    Hand hand(R"({"grid": {"rows": ["...G", "####"]}})", "Spawn");
    EXPECT_EQ(hand.bench.document().find(the_spawn), nullptr);
    hand.click(at(8, 8));
    EXPECT_TRUE(hand.bench.document().diagnostics().empty());
}

TEST(Errors, OnlyWhatIsNoLevelAtAllIsRefused) {
    for (const char* const text :
         {"{", "[]", R"({"levels": ["a.json"]})", R"({"format": 9})", R"({"blocks": [], "blocks": []})"})
        EXPECT_THROW(bench_with(text), Refusal) << text;
}

// Each value in turn is replaced by a wrong one. Every tool must then work or refuse, and what is shown must run.
TEST(Errors, NoWrongValueTripsAnEdit) {
    const JsonText sound(R"({"spawn": {"x": 8, "y": 0}, "bounds": {"x": 0, "y": 0, "width": 99, "height": 64},
      "player": {"abilities": ["dash"]}, "rooms": [{"x": 0, "y": 0, "width": 64, "height": 64}],
      "grid": {"cell": 16, "legend": {"m": {"path": [{"x": 1, "y": 1}], "speed": 9}}, "rows": ["..m", "##o"]},
      "triggers": [{"type": "switch", "x": 1, "y": 1, "width": 8, "height": 8, "targets": ["a"]},
                   {"id": "a", "type": "wind", "x": 1, "y": 1, "width": 8, "height": 8, "push": {"x": 1, "y": 0}}],
      "entities": [{"type": "saw", "x": 50, "y": 1, "path": [{"x": 1, "y": 1}]}]})");
    constexpr std::array wrongs{"\"?\"", "-1e99", "{}"};
    std::size_t tried = 0;
    int opened = 0;
    const std::function<void(JsonValue)> spoil = [&](JsonValue holder) {
        for (const JsonValue value : holder) {
            spoil(value);
            const char* const wrong = wrongs.at(tried++ % wrongs.size());
            JsonText json = sound;
            json.apply({{value.offset(), value.end_offset(), wrong}});
            SCOPED_TRACE(json.text());
            Hand hand(json.text(), "Paint");
            opened += has_errors(hand.bench.document().diagnostics()) ? 1 : 0;
            EXPECT_TRUE(initial_state(World(hand.bench.document().level())).player.alive());
            hand.click(at(24, 8));
            hand.bench.set("dash", "false");
            hand.bench.select_all();
            hand.bench.move_selection(at(16, 0));
            hand.bench.duplicate_selection(at(0, 32));
            hand.bench.set("id", "b");
            hand.bench.delete_selection();
            for (int step = 0; step < 6; ++step) hand.bench.undo();
            ASSERT_EQ(hand.text(), json.text());
        }
    };
    spoil(sound.root());
    EXPECT_GT(opened, 40);
}

}  // namespace
}  // namespace foothold::editor
