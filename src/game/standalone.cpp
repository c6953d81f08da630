#include "game/standalone.hpp"

#include <fmt/format.h>

#include "game/disk.hpp"

namespace foothold {
namespace {

bool is_exported() {
    try {
        return file_exists(assets_folder() / Standalone::asset);
    } catch (const std::runtime_error&) {
        return false;  // most commands work without the assets
    }
}

Standalone read_standalone() {
    const JsonDocument document = load_asset_json(Standalone::asset);
    const auto text = [&](std::string_view key) { return std::string(asset_member(*document.root(), key).text()); };
    return {text("name"), path_from_utf8(text("pack")), text("saves")};
}

}  // namespace

std::string Standalone::to_json() const {
    return fmt::format("{{\"name\": {}, \"pack\": {}, \"saves\": {}}}\n", json_string(name),
                       json_string(to_generic_utf8(pack)), json_string(saves));
}

const std::optional<Standalone>& standalone() {
    static const std::optional<Standalone> game = is_exported() ? std::optional(read_standalone()) : std::nullopt;
    return game;
}

bool is_exported_game(std::string_view zip) {
    return zip.starts_with("PK") && zip.find("/assets/" + std::string(Standalone::asset)) != std::string_view::npos;
}

std::string product_name() { return standalone() ? printable(standalone()->name) : "Foothold"; }

std::filesystem::path save_folder() {
    return standalone() ? user_data_folder_of(standalone()->saves) : user_data_folder();
}

}  // namespace foothold
