#include <fmt/format.h>
#include <gmock/gmock.h>

#include "formats/level_file.hpp"
#include "formats/pack_file.hpp"
#include "sim/replay.hpp"
#include "support/levels.hpp"

namespace foothold::testing_support {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

std::string level_having(std::string_view members) {
    return fmt::format(
        R"({{"spawn": {{"x": 0, "y": 0}}, "bounds": {{"x": 0, "y": 0, "width": 400, "height": 200}}, {}}})", members);
}

/// Leaves out the warning that there is no goal.
std::vector<std::string> messages_about(std::string_view members) {
    const std::string text = level_having(members);
    Reporter reporter;
    read_level(text, reporter);
    std::vector<std::string> messages;
    for (const Diagnostic& said : reporter.diagnostics("", text)) {
        if (!said.message.starts_with("the level has no goal"))
            messages.push_back(fmt::format("{}: {}", name_of(said.severity), said.message));
    }
    return messages;
}

void expect_as_written_out(std::string_view with_kinds, std::string_view in_full) {
    const Level short_form = level_from(level_having(with_kinds));
    const Level long_form = level_from(level_having(in_full));
    EXPECT_EQ(write_level(short_form), write_level(long_form));
    EXPECT_EQ(fingerprint(short_form), fingerprint(long_form));
    EXPECT_THAT(messages_about(with_kinds), IsEmpty());
}

TEST(Kinds, APartPlaysAsIfWrittenOutAndItsOwnKeysWin) {
    expect_as_written_out(
        R"("blocks": [{"type": "lift", "x": 40, "y": 80, "path": [{"x": 40, "y": 20}]},
                      {"type": "lift", "x": 100, "y": 80, "width": 99, "id": "gate"}],
           "triggers": [{"type": "button", "x": 30, "y": 0}],
           "entities": [{"type": "brute", "x": 110, "y": 60, "speed": 50}],
           "kinds": {"brute": {"type": "walker", "width": 30, "height": 20, "speed": 90, "hits": 3},
                     "lift": {"type": "one_way", "width": 48, "height": 8, "speed": 40},
                     "button": {"type": "switch", "width": 8, "height": 8, "targets": ["gate"], "delay": 0.05}})",
        R"("blocks": [{"type": "one_way", "x": 40, "y": 80, "width": 48, "height": 8, "speed": 40, "path": [{"x": 40, "y": 20}]},
                      {"type": "one_way", "x": 100, "y": 80, "width": 99, "height": 8, "speed": 40, "id": "gate"}],
           "triggers": [{"type": "switch", "x": 30, "y": 0, "width": 8, "height": 8, "targets": ["gate"], "delay": 0.05}],
           "entities": [{"type": "walker", "x": 110, "y": 60, "width": 30, "height": 20, "speed": 50, "hits": 3}])");
}

TEST(Kinds, ServeInALegendAndBuildOnOneAnother) {
    expect_as_written_out(
        R"("kinds": {"boss": {"type": "brute", "hits": 5}, "brute": {"type": "walker", "hits": 3, "speed": 9},
                     "ice": {"grip": 0.2}, "note": {"text": "Hi"}},
           "grid": {"rows": ["  bn", "iiii"],
                    "legend": {"b": {"type": "boss", "speed": 7}, "i": {"type": "ice"}, "n": {"type": "note"}}})",
        R"("grid": {"rows": ["  bn", "iiii"],
                    "legend": {"b": {"type": "walker", "hits": 5, "speed": 7}, "i": {"grip": 0.2}, "n": {"text": "Hi"}}})");
}

TEST(Kinds, AreFoundUnderAKeyThatHasAnEscape) {
    expect_as_written_out(R"("entities": [{"type": "gem", "x": 30, "y": 0}], "kind\u0073": {"gem": {"type": "coin"}})",
                          R"("entities": [{"type": "coin", "x": 30, "y": 0}])");
}

TEST(Kinds, OneSlipGivesOneErrorThatNamesTheKey) {
    const std::vector<std::pair<std::string_view, std::string_view>> slips{
        {R"("a": {"type": "a"})", "`a` in `kinds` has itself for its `type`;"},
        {R"("a": {"type": "b"}, "b": {"type": "c"}, "c": {"type": "b"})",
         "`b` in `kinds` has itself for its `type`, by way of `c`"},
        {R"("a": {"type": "coin"}, "walker": {"type": "flyer"})", "`walker` in `kinds` would hide"},
        {R"("a": {"type": "coin"}, "spikes": {})", "`spikes` in `kinds` would hide"},
        {R"("a": {"type": "coin"}, "": {})", "a name in `kinds` cannot be empty"},
        {R"("a": 3)", "`a` in `kinds` must be an object"},
        {R"("a": {"type": "walker", "hits": 0})", "`hits` must be"},
        {R"("a": {"type": "wlaker"})", "did you mean `walker`?"},
        {R"("a": {"type": "coin"}, "a": {"type": "coin"})", "`a` is given twice"},
        {R"("a": {"type": "goal"})", "`type` cannot be `a` here; move this to `triggers`"},
        {R"("a": {"type": "coin"} "b": {})", "`,`"},
    };
    for (const auto& [kinds, message] : slips) {
        EXPECT_THAT(
            messages_about(fmt::format(R"("entities": [{{"type": "a", "x": 30, "y": 0}}], "kinds": {{{}}})", kinds)),
            ElementsAre(testing::AllOf(testing::StartsWith("error"), HasSubstr(message))))
            << kinds;
    }
}

TEST(Kinds, APartIsCheckedWithTheKeysOfItsKind) {
    const auto about_block = [](std::string_view kind, std::string_view own) {
        return messages_about(
            fmt::format(R"("kinds": {{"ramp": {{{}}}}}, "blocks": [{{"x": 50, "y": 50, {}}}])", kind, own));
    };
    EXPECT_THAT(about_block(R"("width": 8)", R"("type": "ramp")"), ElementsAre(HasSubstr("needs `height`")));
    EXPECT_THAT(about_block(R"("width": 8, "height": 8, "slope": "left")", R"("type": "ramp", "crumble": 1)"),
                ElementsAre(HasSubstr("error: a `slope` cannot")));
    EXPECT_THAT(about_block(R"("width": 8, "height": 8, "speed": 1, "path": [{"x": 1e7, "y": 0}])",
                            R"("type": "ramp", "width": 9)"),
                ElementsAre(HasSubstr("beyond the limit")));
    EXPECT_THAT(about_block("", R"("type": "rampp", "width": 8, "height": 8)"),
                ElementsAre(HasSubstr("did you mean `ramp`?")));
    EXPECT_THAT(about_block(R"("x": 3, "width": 8, "height": 8)", R"("type": "ramp")"),
                ElementsAre(HasSubstr("warning: `ramp` has no key `x`, so it is ignored; each part gives its own")));
}

TEST(Kinds, ALongChainNeedsNoDeepStackAndItsPartsShareItsLists) {
    constexpr int links = 20'000;
    std::string kinds;
    for (int at = 0; at < links; ++at) kinds += fmt::format(R"("k{}": {{"type": "k{}"}},)", at, at + 1);
    const Level level = level_from(level_having(fmt::format(
        R"("kinds": {{{} "k{}": {{"type": "character", "lines": ["Hi"]}}}},
           "entities": [{{"type": "k0", "x": 30, "y": 0}}, {{"type": "k9", "x": 60, "y": 0}}])",
        kinds, links)));
    EXPECT_THAT(*level.entities.at(0).lines, ElementsAre("Hi"));
    EXPECT_EQ(&*level.entities.at(0).lines, &*level.entities.at(1).lines);
}

TEST(Kinds, APackChecksItsOwn) {
    Reporter reporter;
    const std::string text = R"({"levels": ["a.json"], "player": {"health": 0}, "kinds": {"key": {}}})";
    EXPECT_FALSE(read_pack(text, reporter));
    EXPECT_THAT(reporter.diagnostics("", text),
                ElementsAre(testing::Field(&Diagnostic::message, HasSubstr("`health`")),
                            testing::Field(&Diagnostic::message, HasSubstr("`key` in `kinds`"))));
}

TEST(Bodies, HaveALimitOverTheListsAndTheGrid) {
    const auto errors_with = [](std::size_t crates) {
        std::vector<std::string> said = messages_about(fmt::format(
            R"("entities": [{{"type": "flyer", "chase": 9, "x": 30, "y": 0}}, {{"type": "flyer", "x": 60, "y": 0}}],
               "grid": {{"rows": ["", "", "{}"], "legend": {{"c": {{"type": "crate"}}}}}})",
            std::string(crates, 'c')));
        std::erase_if(said, [](const std::string& message) { return !message.starts_with("error"); });
        return said;
    };
    EXPECT_THAT(errors_with(max_bodies - 1), IsEmpty());
    EXPECT_THAT(errors_with(max_bodies),
                ElementsAre(HasSubstr("limit of 5,000 crates and enemies that `chase` or `hop`")));
}

}  // namespace
}  // namespace foothold::testing_support
