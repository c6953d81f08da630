#include "editor/ui/kind_saving.hpp"

#include "editor/model/cell_edits.hpp"
#include "editor/model/kind_edits.hpp"
#include "editor/ui/chooser.hpp"
#include "editor/ui/edited_pack.hpp"
#include "editor/ui/folders.hpp"
#include "editor/ui/screens.hpp"
#include "game/disk.hpp"
#include "text/wording.hpp"

namespace foothold::editor {
namespace {

/// Returns the pack.json that is to have the kind of that name, or nothing if the edited file is.
std::optional<std::filesystem::path> pack_for_kind(const Document& document, std::string_view name) {
    const PackDefaults pack = pack_defaults_for(document.played_as().file, disk());
    if (pack.file.empty() || !file_exists(pack.file)) return std::nullopt;
    const bool is_own = document.kinds().find(name) != document.defaults().kinds.find(name);
    const bool is_of_host = document.kinds().find(name) && !pack.defaults.kinds.find(name);
    return is_own || is_of_host ? std::nullopt : std::optional(in_full(pack.file));
}

/// Returns false if it cannot be saved, and the notice then says why.
bool define_in_pack(Game& game, Workbench& bench, const std::filesystem::path& file, const NewJson& entry,
                    const SharedKind& present) {
    EditedPack pack(file, game.named_paths());
    const bool is_saved = pack.change([&](JsonText& json) { define_kind(json, entry, present); });
    is_saved ? bench.refresh() : bench.tell(pack.notice().text, true);
    return is_saved;
}

/// Returns the entry of `kinds` for the selected part, having tried it in the level. Throws `Refusal`.
NewJson tried_kind(const Workbench& bench, const std::string& name) {
    if (!can_save_as_kind(bench)) throw Refusal("the selection has changed");
    if (name.empty()) throw Refusal("type a name");
    Listed listed = taken_out_of_grid(bench.document(), bench.selection());
    const PlacedPart part = *listed.document.find(*listed.parts.begin());
    if (part.is_faulty) throw Refusal("the part has an error; mend that first");
    const SharedKind taken = listed.document.kinds().find(name);
    if (taken && taken != part.named_kind) throw Refusal("another kind has that name");
    if (is_own_type(name)) throw Refusal("that is one of Foothold's own types");

    NewJson entry = kind_from(listed.document.json(), part, name);
    listed.document.change("trial", [&](JsonText& json) {
        adopt_kind(json, part, entry);
        define_kind(json, entry, taken);
    });
    return entry;
}

void save_kind(Game& game, Workbench& bench, const std::string& name) {
    NewJson entry;
    try {
        entry = tried_kind(bench, name);
    } catch (const Refusal& refusal) {
        return bench.tell(std::string("Not done: ") + refusal.what(), true);
    }
    const SharedKind present = bench.document().kinds().find(name);
    const std::optional<std::filesystem::path> pack_file = pack_for_kind(bench.document(), name);
    if (pack_file && !define_in_pack(game, bench, *pack_file, entry, present)) return;
    const auto adopt = [&](JsonText& json, const Document& document, const Selection& parts) {
        adopt_kind(json, *document.find(*parts.begin()), entry);
        if (!pack_file) define_kind(json, entry, present);
    };
    if (bench.edit_listed("saving of a kind", bench.selection(), adopt))
        bench.tell(in_backticks(name) + (pack_file ? " is saved in pack.json, and is in the palette of every level (K)"
                                                   : " is in the palette of this level (K)"));
}

}  // namespace

bool is_free_kind_name(const Document& document, std::string_view name) {
    return !document.kinds().find(name) && !is_own_type(name);
}

bool add_kind(Game& game, Workbench& bench, const NewJson& entry) {
    const auto define = [&](JsonText& json) { define_kind(json, entry, nullptr); };
    const std::optional<std::filesystem::path> pack_file = pack_for_kind(bench.document(), entry.key);
    if (!pack_file) return bench.edit("saving of a kind", define);
    try {
        // A faulty kind in the pack would stop every level.
        bench.document().with_text(bench.document().json()).change("trial", define);
    } catch (const Refusal& refusal) {
        bench.tell(std::string("It is not in the palette: ") + refusal.what(), true);
        return false;
    }
    return define_in_pack(game, bench, *pack_file, entry, nullptr);
}

bool can_save_as_kind(const Workbench& bench) {
    if (bench.selection().empty()) return false;
    const PlacedPart& part = *bench.document().find(*bench.selection().begin());
    if (part.piece) return piece_of(bench.document(), part) == bench.selection();
    return bench.selection().size() == 1 && is_listed(part.ref) && part.ref.kind != PartKind::room;
}

void ask_to_save_as_kind(Game& game, Workbench& bench) {
    if (!can_save_as_kind(bench)) return bench.tell("Select one block, trigger or entity to save as a kind");
    const SharedKind present = bench.document().find(*bench.selection().begin())->named_kind;
    const auto fault_in = [&bench](const std::string& name) -> std::string {
        try {
            tried_kind(bench, name);
            return "";
        } catch (const Refusal& refusal) {
            return std::string("Not saved: ") + refusal.what();
        }
    };
    const auto take = [&game, &bench](const std::string& name) {
        const auto save = [&game, &bench, name] { save_kind(game, bench, name); };
        if (!bench.document().kinds().find(name) || !pack_for_kind(bench.document(), name)) return save();
        ask(game, {"Change it in every level?",
                   in_backticks(name) + " is in pack.json, which is saved at once. Undo does not take that back.",
                   {{"Change the kind", save}, {"Keep it as it is"}},
                   1});
    };
    const char* const place = pack_for_kind(bench.document(), "")
                                  ? "It goes into pack.json, so that every level has it."
                                  : "It goes into this level's palette.";
    choose(game, {.title = "Save as a kind",
                  .about = present ? "This name changes the kind. Another makes a new one." : place,
                  .verb = "Save",
                  .typed = present ? present->name : "",
                  .searches = false,
                  .check = fault_in,
                  .take = take});
}

}  // namespace foothold::editor
