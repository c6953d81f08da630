#include <fmt/core.h>
#include <gtest/gtest.h>

#include "formats/json_document.hpp"
#include "formats/level_writer.hpp"
#include "support/levels.hpp"

// Holds the defaults in the schema to the loader's. tests/cli/test_schema.py does the same for keys, words and ranges.

namespace foothold::testing_support {
namespace {

class Schema : public testing::Test {
protected:
    [[nodiscard]] JsonValue root() const { return *document_.root(); }
    [[nodiscard]] JsonValue definition(std::string_view name) const { return *root().find("definitions")->find(name); }

    /// As it is written there.
    [[nodiscard]] std::optional<std::string> default_of(JsonValue property) const {
        if (const auto reference = property.find("$ref")) {
            property = definition(reference->text().substr(reference->text().rfind('/') + 1));
        }
        const std::optional<JsonValue> value = property.find("default");
        if (!value) return std::nullopt;
        return text_.substr(value->offset(), value->end_offset() - value->offset());
    }

    /// Giving a key its default, where `level` has `@`, must change nothing. Returns how many keys were tried.
    [[nodiscard]] int try_defaults(JsonValue object, const std::string& level) const {
        const auto written_with = [&](const std::string& member) {
            return write_level(level_from(std::string(level).replace(level.find('@'), 1, member)));
        };
        int tried = 0;
        const JsonValue properties = *object.find("properties");
        for (const JsonValue property : properties) {
            const std::optional<std::string> value = default_of(property);
            if (!value || level.find(json_string(property.key())) != std::string::npos) continue;
            EXPECT_EQ(written_with(fmt::format(R"("{}": {},)", property.key(), *value)), written_with(""))
                << property.key();
            ++tried;
        }
        return tried;
    }

private:
    std::string text_ = project_file("levels/level.schema.json");
    Reporter reporter_;
    JsonDocument document_ = parse_json(text_, reporter_);
};

std::string level_with_part(std::string_view list, std::string_view members) {
    return fmt::format(R"({{"spawn": {{"x": 0, "y": 0}}, "{}": [{{@ "x": 50, "y": 0, "width": 8, "height": 8, {}}}]}})",
                       list, members);
}

TEST_F(Schema, HasTheDefaultsOfALevelAndItsParts) {
    const std::string path = R"("path": [{"x": 90, "y": 0}], "speed": 1)";
    EXPECT_GT(try_defaults(root(), R"({@ "spawn": {"x": 0, "y": 0}})"), 0);
    EXPECT_GT(try_defaults(definition("grid"), R"({"grid": {@ "rows": ["P#"]}})"), 0);
    EXPECT_GT(try_defaults(definition("block"), level_with_part("blocks", path)), 0);
    EXPECT_GT(try_defaults(definition("block"), level_with_part("blocks", R"("crumble": 1)")), 0);
    for (const std::string_view members : {"", R"("type": "door")", R"("type": "switch", "targets": [])"}) {
        EXPECT_GT(try_defaults(definition("trigger"), level_with_part("triggers", members)), 0);
    }
    EXPECT_GT(try_defaults(definition("entity"), level_with_part("entities", R"("type": "flyer")")), 0);
}

TEST_F(Schema, HasTheTuningOfBothPresets) {
    EXPECT_GT(try_defaults(definition("player"), R"({"player": {@}, "spawn": {"x": 0, "y": 0}})"), 0);
    for (const TuningKey& key : tuning_keys()) {
        const JsonValue property = *definition("player").find("properties")->find(key.name);
        const std::string modern = value_text(tuning_for(Preset::modern), key);
        const std::string classic = value_text(tuning_for(Preset::classic), key);
        EXPECT_EQ(default_of(property), modern) << key.name;
        EXPECT_EQ(property.find("description")->text().ends_with("The classic preset has " + classic + "."),
                  classic != modern)
            << key.name;
    }
}

}  // namespace
}  // namespace foothold::testing_support
