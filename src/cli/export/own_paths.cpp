#include "cli/export/own_paths.hpp"

#include "platform/files.hpp"
#include "text/characters.hpp"
#include "text/json_edits.hpp"
#include "text/wording.hpp"

namespace foothold {
namespace {

/// With each run of slashes of either kind as one `/`, which also undoes JSON's escapes.
std::string with_plain_slashes(std::string_view text) {
    std::string plain;
    for (const char letter : lower_case(text)) {
        const bool is_slash = letter == '/' || letter == '\\';
        if (!is_slash || !plain.ends_with('/')) plain += is_slash ? '/' : letter;
    }
    return plain;
}

/// A sign may say `/o/`, so only the starts that people's folders have count: `own` is that of the file itself.
bool starts_as_full_path(std::string_view text, std::string_view own) {
    if (text.size() < 3 || text.substr(0, 6).find_first_of("/\\") == std::string_view::npos) return false;
    const std::string start = with_plain_slashes(text.substr(0, 2 * own.size() + 16));
    const bool has_drive = start.find(":/") == 1 && start.front() >= 'a' && start.front() <= 'z';
    return has_drive || std::ranges::any_of(name_list(own, "/home/", "/users/", "/root/", "file:/"),
                                            [&](std::string_view known) { return start.starts_with(known); });
}

}  // namespace

std::string without_own_paths(const std::filesystem::path& file, std::string bytes, Diagnostics& faults) {
    std::string text = decode_text(bytes);
    if (text.find('\0') != std::string::npos) return bytes;  // a picture, a sound or a font

    if (text.find(R"("$schema")") != std::string::npos) {
        try {
            JsonText json(text);
            json.apply(without_keys(json, json.root(), {"$schema"}));
            bytes = encode_text(json.text(), encoding_of(bytes));
            // Blanked only, so that a message still gives the line that the maker sees.
            const JsonText before(text);
            if (const auto schema = before.root().find("$schema"))
                std::fill(text.begin() + schema->offset(), text.begin() + schema->end_offset(), ' ');
        } catch (const Refusal&) {
            // It is no JSON, or the game cannot read it either. What it holds is searched all the same.
            text = decode_text(bytes);
        }
    }

    const std::string own = with_plain_slashes("/" + to_utf8(*real_path(file).relative_path().begin()) + "/");
    Reporter reporter;
    for (std::size_t at = 0; (at = text.find_first_of("\"'>", at)) != std::string::npos;) {
        if (starts_as_full_path(std::string_view(text).substr(++at), own))
            reporter.error(static_cast<std::uint32_t>(at),
                           "this is a full path, which a game must not give away; make it relative, or take it out");
    }
    std::ranges::move(reporter.diagnostics(to_utf8(file), text), std::back_inserter(faults));
    return bytes;
}

}  // namespace foothold
