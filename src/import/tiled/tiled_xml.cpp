#include <algorithm>
#include <pugixml.hpp>
#include <sstream>
#include <utility>

#include "import/tiled/tiled.hpp"
#include "text/json_builder.hpp"

namespace foothold::importing {
namespace {

constexpr int max_nesting = 64;

/// The list of Tiled's JSON that an element is an item of; empty if it stands alone.
std::string_view list_of(std::string_view element, std::string_view parent) {
    if (parent == "map" || parent == "group") {
        if (element == "tileset") return "tilesets";
        if (element == "layer" || element == "objectgroup" || element == "imagelayer" || element == "group") {
            return "layers";
        }
    }
    if (parent == "tileset" && element == "tile") return "tiles";
    if (parent == "objectgroup" && element == "object") return "objects";
    if (parent == "animation") return "frames";
    if (parent == "data" && element == "chunk") return "chunks";
    return parent == "property" && element == "item" ? "items" : "";
}

class Translator {
public:
    explicit Translator(Document& document) : document_(document) {}

    JsonDocument translate(pugi::xml_node root) {
        add_element("", root, 0);
        return json_.finish();
    }

private:
    static std::uint32_t offset_of(pugi::xml_node node) {
        return static_cast<std::uint32_t>(std::max<std::ptrdiff_t>(node.offset_debug(), 1));
    }

    void add_element(std::string_view key, pugi::xml_node element, int depth) {
        if (depth > max_nesting) {
            throw ImportError("this is nested deeper than the limit of 64 levels", offset_of(element), &document_);
        }
        const std::string_view name = element.name();
        json_.point_at(offset_of(element));
        json_.open(key, JsonKind::object);
        if (depth == 0 || key == "layers") json_.add_text("type", name == "layer" ? "tilelayer" : name);
        add_attributes(element);
        if (name == "property" && element.attribute("value").empty()) json_.add_text("value", element.child_value());
        if (name == "text") json_.add_text("text", element.child_value());
        if (name == "chunk") add_cells(element);
        add_lists(element, depth);
        for (const pugi::xml_node child : element.children()) {
            if (child.type() == pugi::node_element && name != "chunk" && list_of(child.name(), name).empty()) {
                add_member(child, depth + 1);
            }
        }
        json_.close();
    }

    void add_attributes(pugi::xml_node element) {
        for (const pugi::xml_attribute attribute : element.attributes()) {
            json_.add_text(attribute.name(), attribute.value());
        }
    }

    void add_lists(pugi::xml_node element, int depth) {
        for (const std::string_view list : {"tilesets", "layers", "tiles", "objects", "chunks", "items", "frames"}) {
            bool opened = false;
            for (const pugi::xml_node child : element.children()) {
                if (list_of(child.name(), element.name()) != list) continue;
                if (!std::exchange(opened, true)) json_.open(list, JsonKind::list);
                add_element(list, child, depth + 1);
            }
            if (opened) json_.close();
        }
    }

    void add_member(pugi::xml_node element, int depth) {
        const std::string_view name = element.name();
        json_.point_at(offset_of(element));
        if (name == "properties") {
            json_.open(name, JsonKind::list);
            for (const pugi::xml_node property : element.children("property")) add_element("", property, depth);
            json_.close();
        } else if (name == "data") {
            add_attributes(element);
            if (element.child("chunk").empty()) add_cells(element);
            add_lists(element, depth);
        } else if (name == "image") {
            add_image(element);
        } else if (name == "polygon" || name == "polyline") {
            add_points(element);
        } else if (name == "ellipse" || name == "capsule" || name == "point") {
            json_.add_boolean(name, true);
        } else {
            add_element(name, element, depth);
        }
    }

    /// The oldest encoding, an element for each cell, becomes CSV.
    void add_cells(pugi::xml_node element) {
        std::string listed;
        // A comment cuts the text in two.
        for (const pugi::xml_node child : element.children())
            listed += child.type() == pugi::node_element ? child.attribute("gid").as_string("0") + std::string(",")
                                                         : child.value();
        json_.add_text("data", listed);
    }

    void add_image(pugi::xml_node image) {
        if (!image.child("data").empty())
            document_.reporter.warning(offset_of(image),
                                       "an image that is embedded in the file is not drawn; save it as a PNG");
        json_.add_text("image", image.attribute("source").value());
        for (const auto& [attribute, key] :
             {std::pair{"width", "imagewidth"}, {"height", "imageheight"}, {"trans", "transparentcolor"}}) {
            if (!image.attribute(attribute).empty()) json_.add_text(key, image.attribute(attribute).value());
        }
    }

    void add_points(pugi::xml_node element) {
        json_.open(element.name(), JsonKind::list);
        std::istringstream points(element.attribute("points").value());
        for (std::string point; points >> point;) {
            const std::size_t comma = std::min(point.find(','), point.size());
            json_.open("", JsonKind::object);
            json_.add_text("x", point.substr(0, comma));
            json_.add_text("y", point.substr(std::min(comma + 1, point.size())));
            json_.close();
        }
        json_.close();
    }

    Document& document_;
    JsonBuilder json_;
};

}  // namespace

JsonDocument translate_tiled_xml(Document& document) {
    pugi::xml_document xml;
    const pugi::xml_parse_result result = xml.load_buffer(document.text.data(), document.text.size());
    if (result.status != pugi::status_ok) {
        throw ImportError(
            std::string("the XML is broken here (") + result.description() + "); save it again from Tiled",
            static_cast<std::uint32_t>(result.offset), &document);
    }
    return Translator(document).translate(xml.document_element());
}

}  // namespace foothold::importing
