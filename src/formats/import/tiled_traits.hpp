#pragma once

#include "formats/import/documents.hpp"
#include "formats/import/source_map.hpp"

namespace foothold::importing {

/// Adds Tiled properties, given as a list or, before 1.2, as an object. Members of a class become `outer.inner`.
void add_tiled_properties(const Node& properties, std::vector<Property>& to, const std::string& prefix = {});

/// The name, `class` and properties of a map, a layer or a tileset, whose `type` is not the author's.
Traits read_tiled_traits(const Node& node);

/// An object as it is written, then the templates that fill in what it leaves out.
class TiledObject {
public:
    /// Throws `ImportError` if a template is missing, or leads back to itself.
    TiledObject(const Node& object, Documents& documents);

    [[nodiscard]] std::optional<Node> find(std::string_view key) const;
    [[nodiscard]] double number(std::string_view key, double usual = 0) const;
    [[nodiscard]] bool flag(std::string_view key, bool usual = false) const;
    [[nodiscard]] Vec position() const { return {number("x"), number("y")}; }
    [[nodiscard]] Traits traits() const;
    /// Its shape, turned and in place, unless it is a tile.
    [[nodiscard]] Outline outline() const;

private:
    [[nodiscard]] std::string text(std::string_view key) const;

    std::vector<Node> chain_;
};

}  // namespace foothold::importing
