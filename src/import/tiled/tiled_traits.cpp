#include <algorithm>

#include "import/tiled/tiled.hpp"
#include "text/paths.hpp"

namespace foothold::importing {
namespace {

void add_property(const std::string& name, const std::string& type, const Node& value, std::vector<Property>& to) {
    const JsonValue json = value.json();
    if (json.is(JsonKind::object)) {
        add_tiled_properties(value, to, name + ".");
    } else if (type == "object") {
        to.push_back({name, value.as_text() == "0" ? References{} : References{{value.as_text()}}});
    } else if (type == "file" && !json.text().empty()) {
        to.push_back({name, to_generic_utf8(normal_path(value.document().folder / path_from_utf8(json.text())))});
    } else if (json.is(JsonKind::boolean) || type == "bool") {
        to.push_back({name, json.boolean() || json.text() == "true"});
    } else if (json.is(JsonKind::number)) {
        to.push_back({name, json.number()});
    } else if (const auto number = parse_number(json.text()); number && (type == "int" || type == "float")) {
        to.push_back({name, *number});
    } else {
        to.push_back({name, std::string(json.text())});
    }
}

void add_list_property(const std::string& name, const Node& list, std::vector<Property>& to) {
    std::vector<std::string> texts;
    bool of_objects = false;
    for (const Node& item : list.items()) {
        const JsonValue value = item.find("value").value_or(item).json();
        if (!value.is(JsonKind::text) && !value.is(JsonKind::number)) return;
        of_objects = item.text("type") == "object";
        texts.push_back(Node(list.document(), value).as_text());
    }
    to.push_back(of_objects ? Property{name, References{texts}} : Property{name, texts});
}

}  // namespace

void add_tiled_properties(const Node& properties, std::vector<Property>& to, const std::string& prefix) {
    for (const Node& property : properties.items()) {
        if (properties.json().is(JsonKind::object)) {
            add_property(prefix + std::string(property.json().key()), "", property, to);
            continue;
        }
        const std::string name = prefix + property.text("name");
        const std::optional<Node> value = property.find("items") ? property.find("items") : property.find("value");
        if (const auto members = property.find("properties")) {
            add_tiled_properties(*members, to, name + ".");
        } else if (value && value->json().is(JsonKind::list)) {
            add_list_property(name, *value, to);
        } else if (value) {
            add_property(name, property.text("type"), *value, to);
        }
        if (const std::string type = property.text("propertytype") + property.text("propertyType"); !type.empty())
            to.push_back({name + ".", type});
    }
}

Traits read_tiled_traits(const Node& node) {
    Traits traits{.name = node.text("name"), .type = node.text("class")};
    if (const auto properties = node.find("properties")) add_tiled_properties(*properties, traits.properties);
    return traits;
}

TiledObject::TiledObject(const Node& object, Documents& documents) : chain_{object} {
    std::vector<const Document*> seen;
    while (const std::optional<Node> reference = chain_.back().find("template")) {
        const std::size_t known = documents.referred().size();
        if (!documents.files().exists(documents.refer_to(*reference))) {
            if (documents.referred().size() == known) break;
            reference->document().reporter.warning(
                reference->offset(), "the template `" + reference->as_text() +
                                         "` is missing, so its objects have only what they say themselves");
            break;
        }
        const Node root = documents.open(*reference, "template");
        if (std::ranges::find(seen, &root.document()) != seen.end()) {
            object.fail("the templates " + in_backticks(to_utf8(root.document().file.filename())) + " and " +
                        in_backticks(to_utf8(reference->document().file.filename())) +
                        " refer to each other; remove `template` from one");
        }
        seen.push_back(&root.document());
        chain_.push_back(root.need("object"));
    }
}

std::optional<Node> TiledObject::find(std::string_view key) const {
    for (const Node& node : chain_) {
        if (const auto value = node.find(key)) return value;
    }
    return std::nullopt;
}

double TiledObject::number(std::string_view key, double usual) const {
    const std::optional<Node> value = find(key);
    return value ? value->as_number() : usual;
}

bool TiledObject::flag(std::string_view key, bool usual) const {
    const auto holder = std::ranges::find_if(chain_, [&](const Node& node) { return node.find(key).has_value(); });
    return holder == chain_.end() ? usual : holder->flag(key);
}

std::string TiledObject::text(std::string_view key) const {
    for (const Node& node : chain_) {
        if (std::string value = node.text(key); !value.empty()) return value;
    }
    return {};
}

Vec TiledObject::size() const {
    Vec size;
    for (const Node& node : chain_)
        size = {size.x != 0 ? size.x : node.number("width"), size.y != 0 ? size.y : node.number("height")};
    return size;
}

Traits TiledObject::traits() const {
    Traits traits{.name = text("name")};
    for (const Node& node : chain_) {
        if (traits.type.empty()) traits.type = node.text("type");
        traits.inherit(read_tiled_traits(node));
    }
    if (const auto label = find("text"))
        traits.inherit({.type = "text", .properties = {{"text", label->text("text")}}});
    return traits;
}

Outline TiledObject::outline() const {
    const Area area{{}, flag("point") ? Vec{} : size()};
    const double radius = flag("capsule") ? std::min(area.size.x, area.size.y) / 2 : 0;
    Outline outline = rounded_rectangle(area, flag("ellipse") ? area.size * 0.5 : Vec{radius, radius});
    if (const auto corners = find("polygon") ? find("polygon") : find("polyline");
        corners && corners->json().size() > 0) {
        outline.points.clear();
        for (const Node& corner : corners->items()) outline.points.push_back({corner.number("x"), corner.number("y")});
        outline.filled = outline.points.size() > 2 && find("polygon");
    }
    const Vec origin = position();
    const double degrees = number("rotation");
    for (Vec& point : outline.points) point = origin + rotated(point, degrees);
    return outline;
}

}  // namespace foothold::importing
