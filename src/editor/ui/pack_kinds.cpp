#include "editor/ui/pack_kinds.hpp"

#include <fmt/format.h>

#include "editor/model/kind_names.hpp"
#include "editor/ui/folders.hpp"
#include "editor/ui/screens.hpp"
#include "game/disk.hpp"
#include "game/file_kind.hpp"
#include "game/used_files.hpp"
#include "text/counting.hpp"
#include "text/json_edits.hpp"
#include "text/wording.hpp"

namespace foothold::editor {
namespace {

namespace fs = std::filesystem;

struct KindMention {
    fs::path file;
    std::string bytes;
    /// Only the pack and our own levels have this. A map is never written.
    std::optional<JsonText> json{};

    [[nodiscard]] std::string file_name() const { return printable(to_utf8(file.filename())); }
    [[nodiscard]] bool may_use(std::string_view name) const { return !json || uses_kind(*json, name); }
};

/// The levels and maps that are in the game, or were taken out of it, and its pack.json.
std::set<fs::path> files_with_parts(const EditedPack& pack) {
    const fs::path folder = pack.file().parent_path();
    std::set<fs::path> files{real_path(pack.file())};
    for (const auto& [way, use] : files_used_by_pack(folder).files) {
        if (use.role <= UsedFile::Role::document && may_be_level(way)) files.insert(real_path(folder / way));
    }
    for (const fs::path& file : contents_of_folder(folder)) {
        if (may_be_level(file)) files.insert(real_path(file));
    }
    return files;
}

/// Returns those of `files` that have or use a kind of that name. Of a map, it is enough that its text has the name.
/// Throws `std::runtime_error`.
std::vector<KindMention> mentions_of(const std::set<fs::path>& files, const std::string& name) {
    std::vector<KindMention> mentions;
    for (const fs::path& file : files) {
        if (!file_exists(file) || is_folder(file)) continue;
        KindMention mention{file, read_file(file)};
        const std::string text = decode_text(mention.bytes);
        const FileKind kind = kind_of_file(file, mention.bytes);
        if (kind == FileKind::level || kind == FileKind::pack) {
            try {
                mention.json.emplace(text);
            } catch (const Refusal&) {
                // It is treated as a map is: as a file that cannot be changed.
                mention.json.reset();
            }
        } else if (kind != FileKind::map && kind != FileKind::map_file) {
            continue;
        }
        const bool has_name = mention.json ? uses_kind(*mention.json, name) || defines_kind(*mention.json, name)
                                           : lower_case(text).find('"' + lower_case(name) + '"') != std::string::npos;
        if (has_name) mentions.push_back(std::move(mention));
    }
    return mentions;
}

/// Returns the files to change. Throws `std::runtime_error` if the kind cannot have that name.
std::vector<KindMention> plan_renaming(const EditedPack& pack, const std::string& from, const std::string& to) {
    if (to.find_first_not_of(' ') == std::string::npos) throw Refusal("type a name");
    if (is_own_type(to)) throw Refusal("that is one of Foothold's own types");
    const std::set<fs::path> files = files_with_parts(pack);
    for (const KindMention& taken : mentions_of(files, to)) {
        if (taken.json) throw Refusal(taken.file_name() + " has a kind of that name");
    }
    std::vector<KindMention> mentions = mentions_of(files, from);
    for (const KindMention& mention : mentions) {
        if (!mention.json) throw Refusal(mention.file_name() + " names it, and cannot be changed here");
        if (!lies_in(mention.file, real_path(pack.file().parent_path())))
            throw Refusal(mention.file_name() + " uses it, and is outside the folder");
        if (mention.file != real_path(pack.file()) && defines_kind(*mention.json, from))
            throw Refusal(mention.file_name() + " has its own kind of the old name");
    }
    return mentions;
}

/// If one file cannot be written, those before it get their old text back.
void rename_everywhere(Game& game, EditedPack& pack, const std::string& from, const std::string& to) {
    std::vector<KindMention> written;
    try {
        for (KindMention& mention : plan_renaming(pack, from, to)) {
            rename_kind(*mention.json, from, to);
            game.named_paths().check_write(mention.file);
            write_file_atomically(mention.file, encode_text(mention.json->text(), encoding_of(mention.bytes)));
            written.push_back(std::move(mention));
        }
        pack.tell(fmt::format("{} is now {}, in {}. To take that back, rename it again.", in_backticks(from),
                              in_backticks(to), counted(written.size(), "file")));
    } catch (const std::runtime_error& error) {
        pack.tell(std::string("Not done: ") + error.what(), true);
        for (const KindMention& mention : written) {
            try {
                write_file_atomically(mention.file, mention.bytes);
            } catch (const FileError& second) {
                game.warn(mention.file_name() + " keeps the new name: " + second.what());
            }
        }
    }
    pack.read();
}

void ask_for_new_name(Game& game, EditedPack& pack, const std::string& name) {
    const auto fault_in = [&pack, name](const std::string& to) -> std::string {
        try {
            if (to != name) plan_renaming(pack, name, to);
            return "";
        } catch (const std::runtime_error& error) {
            return std::string("Not renamed: ") + error.what();
        }
    };
    choose(game, {.title = "Rename the kind",
                  .about = "Every level that uses it is saved at once.",
                  .verb = "Rename",
                  .typed = name,
                  .searches = false,
                  .check = fault_in,
                  .take = [&game, &pack, name](const std::string& to) {
                      if (to != name) rename_everywhere(game, pack, name, to);
                  }});
}

void remove_kind(EditedPack& pack, const std::string& name) {
    try {
        for (const KindMention& mention : mentions_of(files_with_parts(pack), name)) {
            if (mention.may_use(name)) throw Refusal(mention.file_name() + " uses it; take it out of there first");
        }
    } catch (const std::runtime_error& error) {
        return pack.tell(std::string("Not done: ") + error.what(), true);
    }
    const bool is_removed = pack.change([&](JsonText& json) {
        if (defines_kind(json, name)) json.apply(without_keys(json, *json.root().find("kinds"), {name}));
    });
    if (is_removed) pack.tell(in_backticks(name) + " is out of the palette. Ctrl+Z brings it back.");
}

}  // namespace

void ask_about_kinds(Game& game, EditedPack& pack) {
    pack.read();
    std::vector<Choice> choices;
    const std::optional<JsonValue> kinds = pack.json().root().find("kinds");
    for (const JsonValue kind : kinds && kinds->is(JsonKind::object) ? contents_of(*kinds) : std::vector<JsonValue>{}) {
        const std::optional<JsonValue> type = kind.find("type");
        choices.push_back({std::string(kind.key()), type ? std::string(type->text()) : ""});
    }
    if (choices.empty()) return pack.tell("The game has no kinds yet. In a level, select a part and press Ctrl+K.");
    choose(game,
           {.title = "The game's kinds",
            .about = "Pick one to rename or to remove",
            .verb = "Pick",
            .choices = std::move(choices),
            .check =
                [&pack](const std::string& name) { return defines_kind(pack.json(), name) ? "" : "Pick one of these"; },
            .take =
                [&game, &pack](const std::string& name) {
                    ask(game,
                        {"The kind " + in_backticks(name),
                         "To change what it is like, change a part of this kind, and save that under the same name.",
                         {{"Rename it…", [&game, &pack, name] { ask_for_new_name(game, pack, name); }},
                          {"Remove it", [&pack, name] { remove_kind(pack, name); }},
                          {"Back"}},
                         2});
                }});
}

}  // namespace foothold::editor
