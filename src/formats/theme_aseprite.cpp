#include "formats/theme_aseprite.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "text/characters.hpp"
#include "text/fields.hpp"
#include "text/json_text.hpp"
#include "text/wording.hpp"

namespace foothold {
namespace {

constexpr int farthest_in_sheet = 65'535;
constexpr std::size_t most_aseprite_frames = 10'000;

/// It reads `x`, `y`, `w` and `h`, of which a size has only the last two.
std::optional<SheetArea> read_aseprite_area(Fields& frame, std::string_view key) {
    const std::optional<JsonValue> object = frame.of_kind(key, JsonKind::object);
    if (!object) return std::nullopt;
    Fields sides(*object, "a frame's area", frame.reporter());
    sides.require({"w", "h"});
    const auto side = [&](std::string_view name) { return sides.whole_number(name, 0, farthest_in_sheet).value_or(0); };
    return SheetArea{side("x"), side("y"), side("w"), side("h")};
}

/// A tool that sorts a hash puts `robot 10` before `robot 2`. So names that differ only in a number go by that.
std::vector<JsonValue> frames_in_order(JsonValue frames) {
    constexpr std::string_view digits = "0123456789";
    std::multimap<std::pair<std::size_t, std::string_view>, JsonValue> by_number;
    std::set<std::pair<std::string_view, std::string_view>> other_parts;
    for (const JsonValue frame : frames) {
        const std::string_view name = frame.key();
        const std::size_t end = name.find_last_of(digits) + 1;
        const std::size_t start = name.substr(0, end).find_last_not_of(digits) + 1;
        by_number.emplace(std::pair(end - start, name.substr(start, end - start)), frame);
        other_parts.emplace(name.substr(0, start), name.substr(end));
    }
    if (other_parts.size() > 1) return contents_of(frames);
    std::vector<JsonValue> sorted;
    sorted.reserve(by_number.size());
    for (const auto& [number, frame] : by_number) sorted.push_back(frame);
    return sorted;
}

void read_aseprite_frames(JsonValue frames, AsepriteSheet& sheet, Reporter& reporter) {
    std::vector<SheetArea> wholes;
    for (const JsonValue item : frames_in_order(frames)) {
        if (!expect_kind(item, JsonKind::object, "a frame", reporter)) return;
        Fields fields(item, "a frame", reporter);
        fields.require({"frame"});
        const SheetArea area = read_aseprite_area(fields, "frame").value_or(SheetArea{});
        const SheetArea kept =
            read_aseprite_area(fields, "spriteSourceSize").value_or(SheetArea{0, 0, area.width, area.height});
        const SheetArea whole = wholes.emplace_back(read_aseprite_area(fields, "sourceSize").value_or(kept));
        if (fields.boolean("rotated").value_or(false))
            reporter.error(item.offset(), "this frame is `rotated`; export the sheet again without rotation");
        // Inner padding makes `area` larger than what was kept, on every side.
        sheet.frames.push_back({.area = area,
                                .left = kept.x - (area.width - kept.width) / 2,
                                .top = kept.y - (area.height - kept.height) / 2,
                                .seconds = std::max(fields.number("duration", {0, 1e7}).value_or(100), 1.0) / 1000});
        sheet.frame_size = {std::max({sheet.frame_size.width, whole.width, 1}),
                            std::max({sheet.frame_size.height, whole.height, 1})};
        if (!fields.ok()) return;
    }
    // Frames of several sizes stand on the same spot.
    for (std::size_t at = 0; at < wholes.size(); ++at) {
        sheet.frames[at].left += (sheet.frame_size.width - wholes[at].width) / 2;
        sheet.frames[at].top += sheet.frame_size.height - wholes[at].height;
    }
}

void read_aseprite_tag(JsonValue item, AsepriteSheet& sheet, Reporter& reporter) {
    constexpr auto directions = name_list("forward", "reverse", "pingpong", "pingpong_reverse");
    if (!expect_kind(item, JsonKind::object, "a tag", reporter)) return;
    Fields fields(item, "a tag", reporter);
    fields.require({"name", "from", "to"});
    AsepriteTag tag{.name = fields.text("name").value_or(""),
                    .from = fields.whole_number("from", 0, farthest_in_sheet).value_or(0),
                    .to = fields.whole_number("to", 0, farthest_in_sheet).value_or(0)};
    if (const auto direction = fields.of_kind("direction", JsonKind::text);
        direction && read_choice(*direction, "direction", directions, reporter)) {
        tag.reversed = direction->text().ends_with("reverse");
        tag.ping_pong = direction->text().starts_with("pingpong");
    }
    if (!fields.ok()) return;
    if (tag.from <= tag.to && tag.to < std::ssize(sheet.frames)) return sheet.tags.push_back(std::move(tag));
    reporter.warning(item.offset(),
                     fmt::format("the tag {} is not used: it goes from frame {} to {}, but the last is {}; export the "
                                 "sheet again with all frames, also the empty ones",
                                 in_backticks(tag.name), tag.from, tag.to, sheet.frames.size() - 1));
}

}  // namespace

std::vector<SheetFrame> AsepriteSheet::frames_of(const AsepriteTag* tag) const {
    if (tag == nullptr) return frames;
    std::vector<SheetFrame> played(frames.begin() + tag->from, frames.begin() + tag->to + 1);
    if (tag->reversed) std::ranges::reverse(played);
    // Neither end is shown twice.
    for (int at = tag->to - tag->from - 1; tag->ping_pong && at > 0; --at)
        played.push_back(played[static_cast<std::size_t>(at)]);
    return played;
}

const AsepriteTag* AsepriteSheet::tag_named(std::string_view name) const {
    auto found = std::ranges::find(tags, name, &AsepriteTag::name);
    if (found == tags.end())
        found = std::ranges::find(tags, lower_case(name), [](const AsepriteTag& tag) { return lower_case(tag.name); });
    return found == tags.end() ? nullptr : &*found;
}

const AsepriteTag* AsepriteSheet::tag_like(std::string_view words) const {
    const AsepriteTag* best = nullptr;
    std::pair<std::size_t, std::size_t> best_rank;
    const std::string wanted = " " + std::string(words) + " ";
    for (const AsepriteTag& tag : tags) {
        const std::vector<std::string> own = words_of(tag.name);
        std::string joined;
        for (const std::string& word : own) joined += word;
        const auto consider = [&](const std::string& word, std::size_t other_words) {
            const std::pair rank(other_words, wanted.find(" " + word + " "));
            if (rank.second == std::string::npos || (best != nullptr && rank >= best_rank)) return;
            best = &tag;
            best_rank = rank;
        };
        consider(joined, 0);
        // The game's pictures face right.
        const bool faces_right = std::ranges::count(own, "right") > 0;
        for (const std::string& word : own) consider(word, own.size() * 2 - (faces_right ? 3 : 2) + 1);
    }
    return best;
}

bool is_aseprite_sheet(JsonValue root) {
    const std::optional<JsonValue> frames = root.find("frames");
    return frames && frames->size() > 0 && (*frames->begin()).find("frame");
}

std::optional<AsepriteSheet> read_aseprite(std::string_view text, Reporter& reporter) {
    const JsonDocument document = parse_json(text, reporter);
    const std::optional<JsonValue> root = document.root();
    if (!root || reporter.error_count() > 0) return std::nullopt;
    const std::optional<JsonValue> frames = root->find("frames");
    if (!frames || !is_aseprite_sheet(*root)) {
        reporter.error(root->offset(),
                       "this has no `frames` as Aseprite writes them; use its Export Sprite Sheet, with JSON Data");
        return std::nullopt;
    }
    AsepriteSheet sheet;
    if (frames->size() > most_aseprite_frames)
        reporter.error(frames->offset(), "this is past the limit of 10,000 frames");
    if (reporter.error_count() == 0) read_aseprite_frames(*frames, sheet, reporter);
    if (const std::optional<JsonValue> meta = root->find("meta"); meta && reporter.error_count() == 0) {
        if (const auto image = meta->find("image")) sheet.image = without_full_path(image->text());
        if (const auto tags = meta->find("frameTags")) {
            for (const JsonValue tag : *tags) read_aseprite_tag(tag, sheet, reporter);
        }
    }
    return reporter.error_count() == 0 ? std::optional(std::move(sheet)) : std::nullopt;
}

std::string_view without_full_path(std::string_view image) {
    const bool is_full = image.find_first_of("/\\~") == 0 || image.find(':') != std::string_view::npos;
    return is_full ? image.substr(image.find_last_of("/\\:") + 1) : image;
}

}  // namespace foothold
