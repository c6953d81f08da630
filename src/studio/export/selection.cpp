#include "studio/export/selection.hpp"

#include "formats/theme_aseprite.hpp"
#include "game/disk.hpp"
#include "game/file_kind.hpp"
#include "game/used_files.hpp"
#include "level/keys.hpp"
#include "platform/non_copyable.hpp"
#include "studio/export/documents.hpp"
#include "studio/export/media.hpp"
#include "studio/export/metadata.hpp"
#include "text/json_document.hpp"
#include "text/paths.hpp"
#include "text/wording.hpp"

namespace foothold {
namespace {

namespace fs = std::filesystem;
using Role = UsedFile::Role;

constexpr auto starts_of_notices = name_list("license", "licence", "copying", "credits", "ofl");

/// With paths that start from the pack's folder, a reference's own words are all that is in them.
/// The editor exports on a thread while it goes on watching its own files, which it therefore knows by full paths.
class WorkingIn : NonCopyable {
public:
    explicit WorkingIn(const fs::path& folder) { fs::current_path(folder); }
    ~WorkingIn() {
        std::error_code gone;
        fs::current_path(before_, gone);
    }

private:
    fs::path before_ = fs::current_path();
};

UsedFiles files_used_from(const fs::path& pack_folder) {
    const WorkingIn inside(pack_folder);
    return files_used_by_pack(".");
}

bool is_notice(const fs::path& file) {
    const std::string name = lower_case(to_utf8(file.filename()));
    std::error_code error;
    return std::ranges::any_of(starts_of_notices, [&](std::string_view start) { return name.starts_with(start); }) &&
           fs::is_regular_file(file, error);
}

/// The readers pass over keys that they do not know, so any JSON at all can be read as a room with nothing in it.
bool is_empty_room_or_sheet(const std::string& bytes) {
    Reporter reporter;
    const JsonDocument document = parse_json(decode_text(bytes), reporter);
    if (reporter.error_count() > 0 || !document.root()) return false;
    if (is_aseprite_sheet(*document.root())) return true;
    std::size_t known = 0;
    for (const KeyFacts& key : keys_of<Level>()) known += document.root()->find(key.name) ? 1 : 0;
    return known == document.root()->size();
}

const char* usual_format_for(Role role) {
    if (role == Role::font) return "TrueType or OpenType";
    return role == Role::picture ? "PNG" : "WAV or Ogg Vorbis";
}

class Selector {
public:
    Selector(const fs::path& pack_folder, const std::vector<fs::path>& included)
        : folder_(pack_folder), used_(files_used_from(pack_folder)), cleaner_(used_.shown_texts) {
        allowed_.push_back(real_path(folder_));
        std::ranges::transform(included, std::back_inserter(allowed_), real_path);
    }

    GameFiles select() {
        for (const auto& [way, use] : used_.files) {
            if (!way.has_root_path()) consider(way, use);
        }
        for (const auto& [place, real_folder] : folders_) take_notices(place, real_folder);
        // The search of the texts has found most full paths already, and can give their lines.
        if (game_.faults.empty() && game_.outside.empty()) refuse_full_paths();
        return std::move(game_);
    }

private:
    [[nodiscard]] fs::path shown(const fs::path& way) const { return normal_path(joined_path(folder_, way)); }

    void refuse(const fs::path& way, const std::string& why) {
        game_.faults.push_back(file_diagnostic(Severity::error, to_utf8(shown(way)), why));
    }

    void refuse_full_paths() {
        for (const auto& [way, use] : used_.files) {
            if (!way.has_root_path() || use.named_by.has_root_path()) continue;
            refuse(use.named_by,
                   "this, or a file that it uses, names `" + to_utf8(way) + "` by its full path; make that relative");
        }
    }

    void refuse_as_outside(const fs::path& way, const fs::path& real) {
        game_.outside.push_back(
            file_diagnostic(Severity::error, to_utf8(shown(way)),
                            "this is `" + to_utf8(real) +
                                "`, outside the pack's folder; move it in, or name it or its folder with `--include`"));
    }

    [[nodiscard]] bool is_allowed(const fs::path& real) const {
        return std::ranges::any_of(allowed_, [&](const fs::path& allowed) { return lies_in(real, allowed); });
    }

    void consider(const fs::path& way, const UsedFile& use) {
        const fs::path file = folder_ / way;
        std::error_code error;
        if (use.role == Role::mention || !fs::is_regular_file(file, error)) return;
        try {
            const std::string bytes = read_file(file);
            if (use.role == Role::document && way.extension() == ".tiled-project") return take_classes(way, bytes);
            // What is no picture or sound at all stays behind, and `check` has warned of it.
            if (!use.fault.empty() && !media_format_of(way, bytes)) return;
            take(way, use, bytes);
        } catch (const FileError& why) {
            refuse(way, why.what());
        }
    }

    void take_classes(const fs::path& way, const std::string& bytes) {
        std::string classes = cleaner_.classes_of(shown(way), bytes, game_.faults);
        if (!classes.empty()) game_.files[way] = {std::move(classes), real_path(folder_ / way)};
    }

    void take(const fs::path& way, const UsedFile& use, const std::string& bytes) {
        const fs::path real = real_path(folder_ / way);
        if (!is_allowed(real)) return refuse_as_outside(way, real);
        if (const std::string fault = fault_in(way, use, bytes); !fault.empty()) return refuse(way, fault);
        const bool is_document = use.role == Role::document;
        game_.files[way] = {
            is_document ? cleaner_.cleaned(shown(way), bytes, game_.faults) : without_paths_in_metadata(bytes), real};
        note_folders_of(way, real);
    }

    [[nodiscard]] std::string fault_in(const fs::path& way, const UsedFile& use, const std::string& bytes) const {
        if (use.role == Role::document && kind_of_file(way, bytes) == FileKind::other &&
            !is_empty_room_or_sheet(bytes)) {
            return "`" + to_utf8(shown(use.named_by)) +
                   "` uses this, but it is no level, map or tileset; name another file there";
        }
        const std::optional<MediaFormat> format = media_format_of(way, bytes);
        if (use.role == Role::document || (use.role == Role::font && !format)) return {};
        if (format && format->is_portable) return use.fault.empty() ? "" : "the game cannot use this: " + use.fault;
        return "an exported game cannot read " + std::string(format ? format->name : "this format") + "; save it as " +
               usual_format_for(use.role);
    }

    /// Art often comes with its licence in a folder above it, so those folders count too, as far as they are allowed.
    void note_folders_of(const fs::path& way, const fs::path& real) {
        fs::path place = way.parent_path();
        // The licence of a file that is a link lies beside the file itself.
        folders_.emplace(place, real.parent_path());
        for (;; place = place.parent_path()) {
            if (const fs::path real_place = real_path(folder_ / place); is_allowed(real_place))
                folders_.emplace(place, real_place);
            if (!place.has_filename() || place.filename() == "..") return;
        }
    }

    void take_notices(const fs::path& place, const fs::path& real_folder) {
        const bool is_own = real_folder == real_path(folder_ / place);
        for (const fs::path& file : files_in(real_folder)) {
            if (!is_notice(file)) continue;
            const fs::path real = real_path(file);
            const fs::path way = place / (is_own ? file.filename() : name_beside(place, file));
            if (game_.files.contains(way) || way.extension() == ".tiled-project") continue;
            try {
                if (is_allowed(real) || real == file) {
                    game_.files[way] = {notice_in(way, read_file(file)), real};
                } else {
                    refuse_as_outside(is_own ? way : file, real);
                }
            } catch (const FileError& why) {
                refuse(way, why.what());
            }
        }
    }

    /// Credits are for players, whatever they say. But a level or a picture can have such a name too.
    std::string notice_in(const fs::path& way, const std::string& bytes) {
        const FileKind kind = kind_of_file(way, bytes);
        const bool is_document = kind == FileKind::level || kind == FileKind::map || kind == FileKind::tileset;
        return is_document ? cleaner_.cleaned(shown(way), bytes, game_.faults) : without_paths_in_metadata(bytes);
    }

    /// A name for a notice from another folder that no other file at `place` has.
    [[nodiscard]] fs::path name_beside(const fs::path& place, const fs::path& notice) const {
        fs::path name = notice.filename();
        for (int count = 2; game_.files.contains(place / name) || file_exists(folder_ / place / name); ++count)
            name = notice.stem().concat("-" + std::to_string(count)) += notice.extension();
        return name;
    }

    fs::path folder_;
    UsedFiles used_;
    DocumentCleaner cleaner_;
    /// The real paths of the pack's folder and of what `--include` names.
    std::vector<fs::path> allowed_;
    /// Each folder of the game, with a real folder that a file in it came from.
    std::set<std::pair<fs::path, fs::path>> folders_;
    GameFiles game_;
};

}  // namespace

GameFiles select_files(const fs::path& pack_folder, const std::vector<fs::path>& included) {
    return Selector(pack_folder, included).select();
}

}  // namespace foothold
