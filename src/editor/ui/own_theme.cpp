#include "editor/ui/own_theme.hpp"

#include <fmt/format.h>

#include "editor/model/references.hpp"
#include "formats/theme_folder.hpp"
#include "game/disk.hpp"
#include "platform/non_copyable.hpp"
#include "text/new_json.hpp"
#include "text/paths.hpp"

namespace foothold::editor {

namespace fs = std::filesystem;

namespace {

// A theme passes over a folder that starts with `_`. So nothing in these counts by its name, or is called unused.
constexpr std::string_view sheets_folder = "_sheets";
constexpr std::string_view former_folder = "_before";

bool is_authors(const Theme& theme) {
    return theme.names_a_folder() && !lies_in(real_path(theme.folder), real_path(assets_folder()));
}

JsonText theme_json(const std::string& bytes) {
    try {
        return JsonText(decode_text(bytes));
    } catch (const Refusal&) {
        throw Refusal("The theme cannot be changed while its theme.json is no JSON");
    }
}

/// Takes its files and folders away again, unless it is told to keep them.
class NewFiles : NonCopyable {
public:
    explicit NewFiles(const NamedPaths& named) : named_(named) {}
    ~NewFiles() {
        std::error_code ignored;
        for (; !made_.empty(); made_.pop_back()) fs::remove(made_.back(), ignored);
    }

    void write(const fs::path& file, std::string_view bytes) {
        named_.check_write(file);
        make_folder(file.parent_path());
        write_new_file(file, bytes);
        made_.push_back(file);
    }
    void keep() { made_.clear(); }

private:
    void make_folder(const fs::path& folder) {
        std::error_code error;
        if (fs::exists(folder, error) || error) return;
        make_folder(folder.parent_path());
        if (!fs::create_directory(folder, error)) throw FileError(error.message());
        made_.push_back(folder);
    }

    const NamedPaths& named_;
    std::vector<fs::path> made_;
};

}  // namespace

bool file_holds(const fs::path& file, std::string_view bytes) {
    try {
        return fs::file_size(file) == bytes.size() && read_file(file) == bytes;
    } catch (const std::runtime_error&) {
        return false;
    }
}

OwnTheme::OwnTheme(const Theme& present, const fs::path& place)
    : folder_(is_authors(present) ? present.folder : unused_name(place / "look")),
      is_new_(!is_authors(present)),
      base_(present.names_a_folder() ? to_utf8(present.folder.filename()) : present.name),
      // The game's own copy is a moment behind the disk, and pictures may be added in a row.
      contents_(ThemeLibrary()[present]),
      json_(theme_json(bytes())) {}

fs::path OwnTheme::file() const { return theme_file_in(folder_, disk()); }

std::string OwnTheme::bytes() const {
    if (!is_new_) return read_file(file());
    const std::string base = base_.empty() ? shipped_themes().names.at(0) : base_;
    return fmt::format("{{\n  \"format\": {},\n  \"base\": {}\n}}\n", theme_format, quoted("", base).spelling);
}

std::vector<fs::path> OwnTheme::places_for(const PictureFile& picture) const {
    const auto can_stay = [&](const PictureFile::Part& part) {
        // A picture that is named as a sheet would no longer count by its name.
        const auto counts_by_name = [&](const auto& entry) {
            return !entry.second.cut && entry.second.file.filename() == part.path.filename();
        };
        return lies_in(real_path(part.path), real_path(folder_)) &&
               std::ranges::none_of(contents_.pictures, counts_by_name);
    };
    std::vector<fs::path> places;
    if (std::ranges::all_of(picture.parts, can_stay)) {
        for (const PictureFile::Part& part : picture.parts)
            places.push_back(folder_ / path_between(real_path(folder_), real_path(part.path)));
        return places;
    }
    for (int attempt = 1; places.size() < picture.parts.size(); ++attempt) {
        fs::path start = folder_ / sheets_folder / picture.path().stem();
        if (attempt > 1) start += fmt::format("-{}", attempt);
        places.clear();
        for (const PictureFile::Part& part : picture.parts) {
            // Aseprite's JSON names its picture, so the two keep their names, in a folder of their own.
            const fs::path place = find_in_any_case(
                picture.aseprite ? start / part.path.filename() : fs::path(start) += part.path.extension(), disk());
            std::error_code error;
            if (!fs::exists(fs::symlink_status(place, error)) || file_holds(place, part.bytes)) places.push_back(place);
        }
    }
    return places;
}

std::optional<fs::path> OwnTheme::add(const PictureFile& picture, const PictureDraft& draft,
                                      const NamedPaths& named) const {
    const std::string before = bytes();
    JsonText json = theme_json(before);
    const bool replaces = !entries_replaced(json, draft).empty();
    const std::vector<fs::path> places = places_for(picture);
    write_picture(json, draft, reference_to(places.front(), folder_), contents_.backdrop);
    const std::string after = encode_text(json.text(), encoding_of(before));

    NewFiles made(named);
    for (std::size_t at = 0; at < places.size(); ++at) {
        if (!file_exists(places[at])) made.write(places[at], picture.parts[at].bytes);
    }
    std::optional<fs::path> former;
    if (replaces && after != before) {
        former = unused_name(folder_ / former_folder / "theme", ".txt");
        made.write(*former, before);
    }
    if (is_new_) {
        made.write(file(), after);
    } else {
        named.check_write(file());
        write_file_atomically(file(), after);
    }
    made.keep();
    return former;
}

fs::path OwnTheme::take_out(std::string_view name, const NamedPaths& named) const {
    const std::string before = bytes();
    JsonText json = theme_json(before);
    take_picture_out(json, name);
    NewFiles made(named);
    fs::path former = unused_name(folder_ / former_folder / "theme", ".txt");
    made.write(former, before);
    named.check_write(file());
    write_file_atomically(file(), encode_text(json.text(), encoding_of(before)));
    made.keep();
    return former;
}

}  // namespace foothold::editor
