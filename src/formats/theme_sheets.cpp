#include "formats/theme_sheets.hpp"

#include <fmt/format.h>

#include "formats/theme_folder.hpp"
#include "text/paths.hpp"
#include "text/wording.hpp"

namespace foothold {
namespace {

namespace fs = std::filesystem;

constexpr int longest_sheet_side = 8192;
constexpr std::int64_t most_sheet_pixels = 64'000'000;

}  // namespace

fs::path SheetOpener::look_for(const fs::path& naming_file, std::string_view written) {
    return named_.emplace_back(find_in_any_case(resolve_relative(naming_file, written), files_));
}

std::nullopt_t SheetOpener::refuse(JsonValue name, const std::string& why) {
    reporter_.error(name.offset(), in_backticks(name.text()) + " is not used: " + why);
    return std::nullopt;
}

bool SheetOpener::allow(std::int64_t pixels, JsonValue where) {
    pixels_ += pixels;
    if (pixels_ > most_sheet_pixels)
        reporter_.error(
            where.offset(),
            "this is not used: the theme's sheets and their frames are past the limit of 64,000,000 pixels");
    return pixels_ <= most_sheet_pixels;
}

std::optional<Sheet> SheetOpener::open(JsonValue name) {
    if (opened_.size() > most_theme_files) return refuse(name, "the theme is past the limit of 2,000 files");
    const fs::path file = look_for(theme_file_, name.text());
    if (const auto known = opened_.find(file); known != opened_.end()) return known->second;
    if (!files_.exists(file)) return refuse(name, "there is no such file; the path is relative to this one");
    const std::string ending = lower_case(to_utf8(file.extension()));
    if (ending == ".ase" || ending == ".aseprite")
        return refuse(name,
                      "the game cannot read Aseprite's own files; use Export Sprite Sheet with JSON Data and Tags, and "
                      "name the JSON file");
    const std::optional<Sheet> sheet = ending == ".json" ? open_aseprite(file, name) : open_picture(file, name);
    return opened_[file] = sheet;
}

std::optional<Sheet> SheetOpener::open_picture(const fs::path& file, JsonValue name) {
    if (!allow(0, name)) return std::nullopt;
    Sheet sheet{.file = file, .size = {}};
    try {
        std::tie(sheet.size.width, sheet.size.height) = files_.measure(file);
    } catch (const std::runtime_error& error) {
        const std::string own_name = to_utf8(file.filename());
        return refuse(name,
                      (name.text().ends_with(own_name) ? "" : "of " + in_backticks(own_name) + ", ") + error.what());
    }
    if (!allow(std::int64_t{sheet.size.width} * sheet.size.height, name)) return std::nullopt;
    if (std::max(sheet.size.width, sheet.size.height) > longest_sheet_side)
        return refuse(name, fmt::format("the sheet is {} by {} px, past the limit of 8,192 a side", sheet.size.width,
                                        sheet.size.height));
    loaded_.sheets.push_back(file);
    return sheet;
}

std::optional<Sheet> SheetOpener::open_aseprite(const fs::path& file, JsonValue name) {
    Loaded<AsepriteSheet> read = load_file<AsepriteSheet>(file, files_, read_aseprite);
    std::ranges::move(read.diagnostics, std::back_inserter(loaded_.diagnostics));
    const std::string namesake = to_utf8(file.stem()) + ".png";
    if (!read.value) {
        // Its picture is not at fault.
        look_for(file, namesake);
        return std::nullopt;
    }
    const AsepriteSheet& aseprite = aseprite_sheets_[file] = std::move(*read.value);

    // People move and rename the two files after exporting them.
    const std::string last_name = aseprite.image.substr(aseprite.image.find_last_of("/\\") + 1);
    for (const std::string& written : {aseprite.image, last_name, namesake}) {
        const fs::path picture = written.empty() ? fs::path() : look_for(file, written);
        if (picture.empty() || !files_.exists(picture)) continue;
        std::optional<Sheet> sheet = open_picture(picture, name);
        if (!sheet) return std::nullopt;
        const auto beyond = std::ranges::find_if_not(
            aseprite.frames, [&](const SheetFrame& frame) { return frame.area.lies_within(sheet->size); });
        if (beyond != aseprite.frames.end()) {
            return refuse(
                name, fmt::format("its frame {} lies beyond the edge of {}, which is {} by {} px; export both again",
                                  beyond - aseprite.frames.begin(), in_backticks(to_utf8(picture.filename())),
                                  sheet->size.width, sheet->size.height));
        }
        sheet->aseprite = &aseprite;
        loaded_.aseprite_files.push_back(file);
        return sheet;
    }
    return refuse(name, "its picture " + in_backticks(last_name.empty() ? namesake : last_name) +
                            " is missing; put that beside it");
}

std::optional<std::pair<double, double>> read_pair(Fields& fields, std::string_view key, NumberRange range) {
    const std::optional<JsonValue> given = fields.any(key);
    if (!given) return std::nullopt;
    std::optional<double> x;
    std::optional<double> y;
    if (given->is(JsonKind::object)) {
        const std::string what = in_backticks(key);
        Fields members(*given, what, fields.reporter());
        x = members.number("x", range).value_or(0);
        y = members.number("y", range).value_or(0);
        members.finish();
    } else if (given->is(JsonKind::list) && given->size() == 2) {
        x = read_number(*given->begin(), key, range, fields.reporter());
        y = read_number(*++given->begin(), key, range, fields.reporter());
    } else {
        fields.reporter().error(given->offset(), in_backticks(key) + " must be two numbers, as `[16, 0]`");
    }
    return x && y ? std::optional(std::pair(*x, *y)) : std::nullopt;
}

}  // namespace foothold
