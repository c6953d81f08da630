#include "import/meaning/vocabulary.hpp"
#include "import/tiled/tiled.hpp"
#include "text/paths.hpp"

namespace foothold::importing {
namespace {

/// A class or an enum of a Tiled project.
struct CustomType {
    Traits defaults;
    std::vector<std::string> values;
    /// Whether each bit of a number stands for one of `values`.
    bool is_flags = false;
};
using Classes = std::map<std::string, CustomType>;

/// Far more than a class has. It ends the expansion of one that has itself for a member.
constexpr std::size_t most_properties = 1000;

/// Empty if the folder has none.
std::filesystem::path project_in(const std::filesystem::path& folder, const FileSource& files) {
    if (files.tiled_projects && files.tiled_projects->contains(folder)) return files.tiled_projects->at(folder);
    std::vector<std::filesystem::path> found = files.list(folder);
    std::erase_if(found, [](const auto& file) { return file.extension() != ".tiled-project"; });
    std::filesystem::path project = found.empty() ? std::filesystem::path() : normal_path(std::ranges::min(found));
    if (files.tiled_projects) files.tiled_projects->emplace(folder, project);
    return project;
}

std::optional<std::filesystem::path> project_of(const std::filesystem::path& map, const FileSource& files) {
    constexpr int most_folders = 5;
    std::filesystem::path folder = map.parent_path() / ".";
    for (int count = 0; count < most_folders && files.list; ++count, folder /= "..") {
        if (std::filesystem::path project = project_in(folder, files); !project.empty()) return project;
    }
    return std::nullopt;
}

Classes classes_in(const Node& project) {
    Classes classes;
    for (const Node& type : project.items("propertyTypes")) {
        CustomType& custom = classes[type.text("name")];
        for (const Node& value : type.items("values")) custom.values.push_back(value.as_text());
        custom.is_flags = type.flag("valuesAsFlags");
        std::vector<Property>& members = custom.defaults.properties;
        if (type.find("members")) add_tiled_properties(type.need("members"), members);
        std::erase_if(members, is_blank);
    }
    return classes;
}

/// Makes a property that holds an enum as a number hold the text that Tiled would otherwise have saved.
void name_enum_value(Property& property, const CustomType& type) {
    constexpr std::size_t most_flags = 32;
    const std::optional<double> number = number_in(property);
    const auto* text = std::get_if<std::string>(&property.value);
    const bool is_named = text != nullptr && std::ranges::count(type.values, *text) > 0;
    if (type.values.empty() || !number || is_named || *number < 0 || *number > UINT32_MAX) return;
    const auto whole = static_cast<std::uint32_t>(*number);
    std::string names;
    for (std::size_t at = 0; at < type.values.size(); ++at) {
        if (type.is_flags ? at < most_flags && (whole >> at & 1U) != 0 : at == whole)
            names += (names.empty() ? "" : ",") + type.values[at];
    }
    property = names.empty() ? Property{property.name, References{}} : Property{property.name, names};
}

void name_enum_values(Traits& traits, const Classes& classes) {
    for (Property& property : traits.properties) {
        const auto marker = std::ranges::find(traits.properties, property.name + ".", &Property::name);
        const auto* type = marker == traits.properties.end() ? nullptr : std::get_if<std::string>(&marker->value);
        if (type != nullptr && classes.contains(*type)) name_enum_value(property, classes.at(*type));
    }
}

void complete(Traits& traits, const Classes& classes) {
    const auto take = [&](const std::string& type, const std::string& prefix) {
        const auto found = classes.find(type);
        if (found == classes.end() || traits.properties.size() > most_properties) return;
        Traits defaults = found->second.defaults;
        for (Property& member : defaults.properties) member.name.insert(0, prefix);
        traits.inherit(defaults);
    };
    take(traits.type, "");
    // NOLINTNEXTLINE(modernize-loop-convert): the list grows meanwhile
    for (std::size_t at = 0; at < traits.properties.size(); ++at) {
        const auto [name, value] = traits.properties[at];
        if (const auto* type = std::get_if<std::string>(&value); type != nullptr && name.ends_with('.'))
            take(*type, name == "." ? "" : name);
    }
    if (!classes.empty()) name_enum_values(traits, classes);
    // Some engines only ask whether a tile has a property such as `blocked`.
    for (Property& property : traits.properties) {
        const Meaning meaning = is_blank(property) ? meaning_of_property(property.name) : Meaning{};
        if (is_terrain(meaning.role) && meaning.weight == Weight::firm && !property.name.ends_with('.'))
            property.value = true;
    }
    std::erase_if(traits.properties, [](const Property& property) {
        const auto* references = std::get_if<References>(&property.value);
        return is_blank(property) || property.name.ends_with('.') ||
               (references != nullptr && references->objects.empty());
    });
}

}  // namespace

void apply_class_defaults(SourceMap& map, const std::filesystem::path& file, Documents& documents) {
    Classes classes;
    if (const auto project = project_of(file, documents.files())) {
        try {
            classes = classes_in(documents.open(*project));
        } catch (const std::runtime_error& error) {
            documents.open(file).document().reporter.warning(
                0, "the classes in `" + to_utf8(*project) + "` are not read: " + error.what());
        }
    }
    complete(map.traits, classes);
    for (Group& group : map.groups) complete(group.traits, classes);
    for (Tile& tile : map.tiles) {
        complete(tile.traits, classes);
        for (TileShape& shape : tile.shapes) complete(shape.traits, classes);
    }
    for (Layer& layer : map.layers) {
        complete(layer.traits, classes);
        for (Object& object : layer.objects) complete(object.traits, classes);
    }
}

}  // namespace foothold::importing
