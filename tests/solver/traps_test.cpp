#include <fmt/format.h>

#include <random>

#include "solver/playtest.hpp"
#include "solver/solving.hpp"

// Each kind of trap is planted at some random distance from what causes it, and so is a look-alike that is no trap.

namespace foothold {
namespace {

using namespace testing_support;
using testing::IsEmpty;

struct Planting {
    /// This many pixels lie between the cause and the place where it matters.
    int far = 0;
    bool is_trap = false;

    [[nodiscard]] std::string_view either(std::string_view trap, std::string_view alike) const {
        return is_trap ? trap : alike;
    }
};

struct TrapKind {
    std::string name;
    Cause::Kind cause;
    std::function<Level(const Planting&)> make;
};

/// A floor from x = 0 with the spawn on it, and an 88 px cliff at `cliff` with the goal on top.
Level below_a_cliff(int cliff, std::string_view blocks, std::string_view entities = "",
                    std::string_view triggers = "") {
    return level_from(fmt::format(R"({{"spawn": {{"x": 16, "y": 186}}, "entities": [{3}],
        "blocks": [{{"x": 0, "y": 200, "width": {0}, "height": 16}}, {{"x": {0}, "y": 112, "width": 64, "height": 104}}, {2}],
        "triggers": [{{"type": "goal", "x": {1}, "y": 80, "width": 16, "height": 32}}, {4}]}})",
                                  cliff, cliff + 40, blocks, entities, triggers));
}

/// A roofed corridor with the goal at its end, 64 px after `gate`.
Level corridor(int gate, std::string_view blocks, std::string_view triggers) {
    return level_from(fmt::format(R"({{"spawn": {{"x": 16, "y": 186}}, "ceiling": true,
        "bounds": {{"x": 0, "y": 120, "width": {0}, "height": 96}},
        "blocks": [{{"x": 0, "y": 200, "width": {0}, "height": 16}}, {2}],
        "triggers": [{{"type": "goal", "x": {1}, "y": 168, "width": 16, "height": 32}}, {3}]}})",
                                  gate + 80, gate + 64, blocks, triggers));
}

/// A pit from x = 96 to 176 that is 120 px deep, with the goal beyond it.
Level pit_with(std::string_view entity) {
    return level_from(fmt::format(R"({{"spawn": {{"x": 16, "y": 66}}, "entities": [{}],
        "blocks": [{{"x": 0, "y": 80, "width": 96, "height": 136}}, {{"x": 96, "y": 200, "width": 80, "height": 16}},
                   {{"x": 176, "y": 80, "width": 64, "height": 136}}],
        "triggers": [{{"type": "goal", "x": 216, "y": 48, "width": 16, "height": 32}}]}})",
                                  entity));
}

std::string crumbling_step(int x, int seconds_gone) {
    return fmt::format(R"({{"x": {}, "y": 156, "width": 16, "height": 8, "crumble": 0.4, "return": {}}})", x,
                       seconds_gone);
}

/// A door leads to a checkpoint in a cellar. Hazards line one flight from there closely, and `end` is where that ends.
Level tight_flight(const Planting& planting, Rect& end) {
    Level level =
        level_from(R"({"spawn": {"x": 24, "y": -214}, "bounds": {"x": 0, "y": -300, "width": 500, "height": 700},
        "blocks": [{"x": 0, "y": -200, "width": 100, "height": 8}, {"x": 100, "y": -300, "width": 8, "height": 108},
                   {"x": 0, "y": 100, "width": 64, "height": 8}], "ceiling": true,
        "entities": [{"type": "spring", "x": 100, "y": 130, "width": 120}],
        "triggers": [{"type": "goal", "x": 0, "y": -232, "width": 8, "height": 32},
                     {"type": "door", "exit": "cellar", "x": 24, "y": -232, "width": 12, "height": 32},
                     {"type": "checkpoint", "id": "cellar", "x": 8, "y": 84, "width": 16, "height": 16}]})");
    const Playthrough run = play(level, fmt::format("1U 5 17R {}RJ 9 11R 7L 16R 9 22R", 9 + planting.far % 7));
    EXPECT_EQ(run.count(EventType::spring), 1U);
    std::vector<Rect> way;
    way.reserve(run.states.size());
    for (const State& state : run.states)
        way.push_back(padded(rect_at(state.player.position, level.tuning.size()), 2_px));
    const SpatialIndex index(way);
    for (Rect cell{0_px, -100_px, 4_px, 4_px}; cell.y < 200_px; cell.y += 4_px) {
        for (cell.x = {}; cell.x < 400_px; cell.x += 4_px) {
            if (!index.any_overlapping(cell) && index.any_overlapping(padded(cell, 4_px)))
                level.triggers.push_back({.box = cell, .type = TriggerType::hazard});
        }
    }
    end = rect_at(run.last().position, {8_px, 8_px});
    return level;
}

std::vector<TrapKind> every_kind_of_trap() {
    return {
        {"AGateThatTheClockShuts", Cause::Kind::lost,
         [](const Planting& it) {
             return corridor(it.far,
                             fmt::format(R"({{"x": {0}, "y": 40, "width": 16, "height": 80, "speed": 6,
                 "path": [{{"x": {0}, "y": 120}}], "repeat": {1}}})",
                                         it.far, it.either("false", "true")),
                             "");
         }},
        {"AGateThatASwitchShuts", Cause::Kind::switched,
         [](const Planting& it) {
             return corridor(
                 it.far,
                 fmt::format(R"({{"id": "gate", "active": false, "x": {}, "y": 120, "width": 16, "height": 80}})",
                             it.far),
                 fmt::format(
                     R"({{"type": "switch", "targets": ["gate"], "x": 48, "y": 140, "width": 8, "height": 8, "once": {}}})",
                     it.either("true", "false")));
         }},
        {"ALiftThatLeaves", Cause::Kind::lost,
         [](const Planting& it) {
             return below_a_cliff(
                 it.far, fmt::format(R"({{"type": "one_way", "x": {0}, "y": 160, "width": 24, "height": 4, "speed": 60,
                 "path": [{{"x": {0}, "y": 110}}], "start": "ride", "repeat": {1}}})",
                                     it.far - 48, it.either("false", "true")));
         }},
        {"AnEnemyThatIsTheOnlyStep", Cause::Kind::lost,
         [](const Planting& it) {
             return below_a_cliff(
                 it.far, "",
                 fmt::format(R"({{"type": "flyer", "x": {0}, "y": 156, "path": [{{"x": {0}, "y": 156}}]}}, {1})",
                             it.far - 36, it.either("", R"({"type": "saw", "x": 0, "y": 150})")));
         }},
        {"AnEnemyThatIsStompedBeforeACheckpoint", Cause::Kind::lost,
         [](const Planting& it) {
             return below_a_cliff(
                 it.far, "",
                 fmt::format(R"({{"type": "flyer", "x": {0}, "y": 156, "path": [{{"x": {0}, "y": 156}}]}},
                 {{"type": "saw", "x": 0, "y": 150}})",
                             it.far - 36),
                 it.either(R"({"type": "checkpoint", "x": 48, "y": 190, "width": 8, "height": 10})", ""));
         }},
        {"TwoStepsThatBothCrumble", Cause::Kind::lost,
         [](const Planting& it) {
             return below_a_cliff(
                 it.far, crumbling_step(it.far - 32, 0) + "," + crumbling_step(it.far - 64, it.is_trap ? 0 : 3));
         }},
        {"AnUpdraftUnderARoof", Cause::Kind::wind,
         [](const Planting& it) {
             return level_from(fmt::format(R"({{"spawn": {{"x": 16, "y": 186}},
                 "blocks": [{{"x": 0, "y": 200, "width": {3}, "height": 16}}, {{"x": {0}, "y": 40, "width": 8, "height": 110}},
                            {{"x": {2}, "y": 40, "width": 8, "height": 110}}, {{"x": {0}, "y": 32, "width": 56, "height": 8}}],
                 "triggers": [{{"type": "goal", "x": 0, "y": 168, "width": 8, "height": 32}},
                              {{"type": "wind", "x": {1}, "y": 40, "width": 40, "height": 110, "push": {{"x": 0, "y": {4}}}}}]}})",
                                           it.far, it.far + 8, it.far + 48, it.far + 100, it.either("-380", "-290")));
         }},
        {"ACannonThatFiresSeldom", Cause::Kind::no_way_out,
         [](const Planting& it) {
             return pit_with(fmt::format(R"({{"type": "cannon", "x": 160, "y": {}, "period": {}}})",
                                         it.either("88", "136"), it.far / 20));
         }},
        {"ASawThatComesLate", Cause::Kind::no_way_out,
         [](const Planting& it) {
             return pit_with(fmt::format(R"({{"type": "saw", "x": 130, "y": {}, "path": [{{"x": 130, "y": {}}}]}})",
                                         -it.far * 2, it.either("-40", "140")));
         }},
        {"ATightWayOut", Cause::Kind::checkpoint,
         [](const Planting& it) {
             Rect end;
             Level level = tight_flight(it, end);
             if (!it.is_trap) level.triggers.push_back({.box = end, .type = TriggerType::goal});
             return level;
         }},
    };
}

LABELLED_TEST(slow, Traps, AreFoundWithTheirCausesAndLookAlikesAreNot) {
    std::mt19937 random(1);
    for (const TrapKind& kind : every_kind_of_trap()) {
        for (const bool is_trap : {true, false}) {
            const Planting planting{200 + static_cast<int>(random() % 600), is_trap};
            SCOPED_TRACE(fmt::format("{}, {} px, {}", kind.name, planting.far, is_trap ? "a trap" : "no trap"));
            const Level level = kind.make(planting);
            const Playtest result = playtest(World(level), {.seconds = 600});
            EXPECT_TRUE(result.complete && result.solution.verdict == Verdict::solved);
            EXPECT_EQ(result.findings.size(), is_trap ? 1U : 0U);
            for (const PlaytestFinding& finding : result.findings) {
                EXPECT_EQ(finding.kind, FindingKind::trap);
                EXPECT_EQ(finding.cause.kind, kind.cause);
                EXPECT_EQ(play(level, to_string(finding.keys)).last().position, finding.place.position());
            }
        }
    }
}

LABELLED_TEST(slow, Unreached, IsNotSaidOfACoinAtTheEndOfATightFlight) {
    Rect end;
    Level level = tight_flight({3}, end);
    level.entities.push_back(default_entity(EntityType::coin, end.position()));
    std::vector<PlaytestFinding> findings = playtest(World(level), {.seconds = 600}).findings;
    std::erase_if(findings, [](const PlaytestFinding& it) { return it.kind != FindingKind::unreached; });
    EXPECT_THAT(findings, IsEmpty());
}

}  // namespace
}  // namespace foothold
