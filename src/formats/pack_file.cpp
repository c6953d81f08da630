#include "formats/level_file.hpp"
#include "text/fields.hpp"

namespace foothold {

std::optional<PackFile> read_pack(std::string_view text, Reporter& reporter) {
    const JsonDocument document = parse_json(text, reporter);
    const std::optional<JsonValue> root = document.root();
    if (!root || !expect_kind(*root, JsonKind::object, "a pack", reporter)) return std::nullopt;

    Fields fields(*root, "a pack", reporter);
    if (!fields.format_is_known(pack_format)) return std::nullopt;
    fields.require({"levels"});
    PackFile pack;
    assign(pack.name, fields.shown_text("name"));
    if (const auto levels = fields.of_kind("levels", JsonKind::list)) {
        if (levels->size() == 0 && levels->complete())
            reporter.error(levels->offset(), "`levels` is empty; list a level file in it");
        for (const JsonValue path : *levels) {
            if (expect_kind(path, JsonKind::text, "each of `levels`", reporter)) {
                pack.levels.push_back({std::string(path.text()), path.offset()});
            }
        }
    }
    fields.finish();
    return reporter.error_count() == 0 ? std::optional(std::move(pack)) : std::nullopt;
}

}  // namespace foothold
