#include "editor/ui/picture_file.hpp"

#include "editor/ui/folders.hpp"
#include "formats/theme_folder.hpp"
#include "formats/theme_sheets.hpp"
#include "game/disk.hpp"
#include "text/new_json.hpp"
#include "text/wording.hpp"

namespace foothold::editor {

namespace fs = std::filesystem;

namespace {

std::string ending_of(const fs::path& file) { return lower_case(to_utf8(file.extension())); }

/// Nothing unless it is Aseprite's JSON.
std::optional<JsonText> skimmed_aseprite(const fs::path& file) {
    std::optional<JsonText> json = ending_of(file) == ".json" ? skimmed(file, "\"frames\"") : std::nullopt;
    return json && is_aseprite_sheet(json->root()) ? json : std::nullopt;
}

/// The JSON beside a picture that has its name, or else names it. Without one, it is the picture itself.
fs::path describer_of(const fs::path& picture) {
    constexpr int most_skimmed = 200;
    fs::path namesake = find_in_any_case(fs::path(picture).replace_extension(".json"), disk());
    if (skimmed_aseprite(namesake)) return namesake;
    int skimmed_so_far = 0;
    for (const fs::path& file : contents_of_folder(picture.parent_path())) {
        if (ending_of(file) != ".json" || ++skimmed_so_far > most_skimmed) continue;
        const std::optional<JsonText> json = skimmed_aseprite(file);
        const std::optional<JsonValue> meta = json ? json->root().find("meta") : std::nullopt;
        const std::optional<JsonValue> image = meta ? meta->find("image") : std::nullopt;
        if (image && without_full_path(image->text()) == to_utf8(picture.filename())) return file;
    }
    return picture;
}

/// It goes through the theme's own reader, so that what opens here is also used there.
PictureFile open_as_sheet(const fs::path& file) {
    const JsonText name("[" + quoted("", to_utf8(file.filename())).spelling + "]");
    const FileSource files = disk();
    Reporter reporter;
    LoadedTheme loaded;
    SheetOpener opener(file, files, reporter, loaded);
    const std::optional<Sheet> sheet = opener.open(*name.root().begin());
    if (!sheet) {
        if (reporter.error_count() > 0) throw Refusal(reporter.diagnostics("", name.text()).front().message);
        throw Refusal(in_backticks(to_utf8(file.filename())) + " is not used: " + loaded.diagnostics.at(0).message);
    }
    PictureFile picture;
    if (sheet->aseprite != nullptr) {
        picture.aseprite = *sheet->aseprite;
        picture.parts.push_back({file, read_file(file)});
    }
    picture.parts.push_back({sheet->file, read_file(sheet->file)});
    picture.pixels = Image::decode(picture.parts.back().bytes, sheet->file);
    return picture;
}

}  // namespace

FileSource PictureFile::source() const {
    FileSource files = aseprite ? disk().with(path(), parts.front().bytes) : disk();
    files.measure = [this](const fs::path& /*file*/) { return std::pair(pixels.width(), pixels.height()); };
    return files;
}

PictureFile open_picture(const fs::path& file) {
    const std::string name = in_backticks(to_utf8(file.filename()));
    const std::string ending = ending_of(file);
    if (is_folder(file)) throw Refusal(name + " is a folder; drop the pictures that are in it");
    if (ending == ".zip") throw Refusal(name + " is a zip; unpack it, and drop the pictures that are in it");
    if (ending == ".ase" || ending == ".aseprite") {
        throw Refusal(name +
                      " is Aseprite's own file; use its Export Sprite Sheet with JSON Data and Tags, and drop that");
    }
    if (ending != ".json" && kind_of_theme_file(file) != ThemeFileKind::picture)
        throw Refusal(name + " is no picture; a theme takes PNG files, and Aseprite's JSON");
    try {
        PictureFile picture = open_as_sheet(ending == ".json" ? file : describer_of(file));
        // A JSON of the same name may be about another picture.
        if (ending != ".json" && real_path(picture.parts.back().path) != real_path(file)) picture = open_as_sheet(file);
        if (picture.pixels.drawn_area().width == 0) throw Refusal(name + " is wholly transparent");
        return picture;
    } catch (const Refusal&) {
        throw;
    } catch (const std::runtime_error& error) {
        throw Refusal(name + " is not used: " + error.what());
    }
}

bool may_be_picture(const fs::path& file) {
    return (kind_of_theme_file(file) == ThemeFileKind::picture && !is_folder(file)) || skimmed_aseprite(file);
}

}  // namespace foothold::editor
