#include "formats/pack_file.hpp"

#include <fmt/format.h>

#include <random>

#include "formats/level_defaults.hpp"
#include "formats/theme_file.hpp"
#include "text/fields.hpp"
#include "text/paths.hpp"

namespace foothold {
namespace {

class PackReader {
public:
    explicit PackReader(Fields& fields) : fields_(fields), reporter_(fields.reporter()) {}

    PackFile read() {
        fields_.require({"levels"});
        assign(pack_.name, fields_.text("name"));
        assign(pack_.id, fields_.text("id"));
        assign(pack_.former_id, fields_.text("former_id"));
        assign(pack_.ending, fields_.text("ending"));
        assign(pack_.in_order, fields_.boolean("in_order"));
        assign(pack_.lessons, fields_.boolean("lessons"));
        if (const auto theme = fields_.of_kind("theme", JsonKind::text)) pack_.theme = theme_named(*theme);
        // These are only checked here. Each level looks them up as it is loaded.
        read_level_defaults(fields_);
        pack_.logo = entry(fields_, "logo");
        pack_.title_scene = entry(fields_, "title_scene");
        pack_.ending_scene = entry(fields_, "ending_scene");
        if (const auto levels = fields_.of_kind("levels", JsonKind::list)) read_levels(*levels);
        if (const auto worlds = fields_.of_kind("worlds", JsonKind::list)) read_worlds(*worlds);
        if (const auto bonus = fields_.of_kind("bonus", JsonKind::object)) read_bonus(*bonus);
        if (const auto map = fields_.of_kind("map", JsonKind::object)) read_map(*map);
        if (const auto hud = fields_.of_kind("hud", JsonKind::object)) read_hud(*hud);
        fields_.finish();
        return std::move(pack_);
    }

private:
    static PackFile::Entry entry(Fields& fields, std::string_view key) {
        const std::optional<JsonValue> path = fields.of_kind(key, JsonKind::text);
        return path ? PackFile::Entry{std::string(path->text()), path->offset()} : PackFile::Entry{};
    }

    static std::optional<MapSpot> spot(Fields& fields) {
        const auto x = fields.whole_number("x", 0, largest_pack_picture);
        const auto y = fields.whole_number("y", 0, largest_pack_picture);
        return x && y ? std::optional(MapSpot{*x, *y}) : std::nullopt;
    }

    static std::string plainly(std::string_view path) {
        return to_generic_utf8(normal_path(resolve_relative({}, path)));
    }

    void read_levels(JsonValue levels) {
        if (levels.size() == 0 && levels.complete())
            reporter_.error(levels.offset(), "`levels` is empty; list a level file in it");
        for (const JsonValue path : levels) {
            if (!expect_kind(path, JsonKind::text, "each of `levels`", reporter_)) continue;
            indexes_.try_emplace(plainly(path.text()), pack_.levels.size());
            pack_.levels.push_back({std::string(path.text()), path.offset()});
        }
        pack_.prices.resize(pack_.levels.size());
        pack_.price_offsets.resize(pack_.levels.size());
    }

    /// Only a warning, so that taking a level out of the list does not stop the game.
    std::optional<std::size_t> index_of(std::string_view path, std::uint32_t offset) {
        if (const auto found = indexes_.find(plainly(path)); found != indexes_.end()) return found->second;
        std::vector<std::string_view> listed;
        for (const PackFile::Entry& level : pack_.levels) {
            if (!reporter_.full(Severity::warning)) listed.push_back(level.path);
        }
        reporter_.warning(
            offset, in_backticks(path) + " is not among the `levels`, so this is ignored" + suggestion(path, listed));
        return std::nullopt;
    }

    void read_worlds(JsonValue worlds) {
        for (const JsonValue item : worlds) {
            if (!expect_kind(item, JsonKind::object, "each of `worlds`", reporter_)) continue;
            Fields fields(item, "a world", reporter_);
            fields.require({"name", "first"});
            PackWorld world{fields.text("name").value_or(""), 0, spot(fields)};
            const std::optional<JsonValue> first = fields.of_kind("first", JsonKind::text);
            if (const auto index = first ? index_of(first->text(), first->offset()) : std::nullopt) {
                world.first = *index;
                pack_.worlds.push_back(std::move(world));
            }
            fields.finish();
        }
        std::ranges::stable_sort(pack_.worlds, {}, &PackWorld::first);
    }

    void read_bonus(JsonValue bonus) {
        check_unique_keys(bonus, reporter_);
        for (const JsonValue price : bonus) {
            const std::optional<double> coins = read_number(price, price.key(), {1, 1e9, true}, reporter_);
            const std::optional<std::size_t> index = index_of(price.key(), price.key_offset());
            if (!coins || !index) continue;
            pack_.prices[*index] = static_cast<int>(*coins);
            pack_.price_offsets[*index] = price.offset();
        }
    }

    void read_hud(JsonValue hud) {
        Fields fields(hud, "`hud`", reporter_);
        for (const HudKey& key : hud_keys) assign(pack_.hud.*key.shown, fields.boolean(key.name));
        fields.finish();
    }

    void read_map(JsonValue map) {
        Fields fields(map, "`map`", reporter_);
        fields.require({"picture", "stops"});
        pack_.map = entry(fields, "picture");
        const std::optional<JsonValue> stops = fields.of_kind("stops", JsonKind::list);
        fields.finish();
        if (!stops) return;
        for (const JsonValue item : *stops) {
            if (!expect_kind(item, JsonKind::object, "each of `stops`", reporter_)) continue;
            Fields point(item, "a stop", reporter_);
            point.require({"x", "y"});
            pack_.stops.push_back(spot(point).value_or(MapSpot{}));
            point.finish();
        }
        if (pack_.stops.size() == pack_.levels.size()) return;
        reporter_.warning(stops->offset(),
                          "`stops` must have one place for each of the `levels`, so the map is not shown");
        pack_.map = {};
    }

    Fields& fields_;
    Reporter& reporter_;
    PackFile pack_;
    std::map<std::string, std::size_t> indexes_;
};

}  // namespace

std::string new_pack_id() {
    std::random_device chance;
    return fmt::format("{:08x}{:08x}", chance(), chance());
}

std::optional<PackFile> read_pack(std::string_view text, Reporter& reporter) {
    const JsonDocument document = parse_json(text, reporter);
    const std::optional<JsonValue> root = document.root();
    if (!root || !expect_kind(*root, JsonKind::object, "a pack", reporter)) return std::nullopt;

    Fields fields(*root, "a pack", reporter);
    if (!fields.format_is_known(pack_format)) return std::nullopt;
    PackFile pack = PackReader(fields).read();
    return reporter.error_count() == 0 ? std::optional(std::move(pack)) : std::nullopt;
}

}  // namespace foothold
