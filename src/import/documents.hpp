#pragma once

#include <deque>
#include <map>
#include <set>
#include <stdexcept>

#include "import/outline.hpp"
#include "text/file_source.hpp"
#include "text/json_document.hpp"

namespace foothold::importing {

/// One file of a map: the map itself, a tileset, a template or an external level.
struct Document {
    std::filesystem::path file;
    std::string text;
    /// Its folder, from that of the map.
    std::filesystem::path folder{};
    JsonDocument json{};
    Reporter reporter{};
    /// The other texts that the level's parts come from.
    std::vector<SourceText> later{};
};

/// Ends an import. It never leaves this folder: `import_level` turns it into a diagnostic.
class ImportError : public std::runtime_error {
public:
    /// With no document, it is about the one that holds the level.
    ImportError(const std::string& message, std::uint32_t at, Document* in = nullptr)
        : std::runtime_error(message), offset(at), document(in) {}

    std::uint32_t offset;
    Document* document;
};

/// Runs `read`, and makes any error from it say which layer it is about.
template <typename Read>
void in_layer(std::string_view name, const Read& read) {
    try {
        read();
    } catch (const ImportError& error) {
        throw ImportError("layer " + in_backticks(name) + ": " + error.what(), error.offset, error.document);
    }
}

/// A finite number that fills `text`.
std::optional<double> parse_number(std::string_view text);

/// A value in a document. Unlike `Fields`, it passes over keys that it is not asked for, takes `null` for a missing
/// value and reads numbers from text, as XML and old maps have them. Any other mismatch throws `ImportError`.
class Node {
public:
    Node(Document& document, JsonValue value) : document_(&document), value_(value) {}

    [[nodiscard]] JsonValue json() const { return value_; }
    [[nodiscard]] Document& document() const { return *document_; }
    [[nodiscard]] std::uint32_t offset() const { return value_.offset(); }
    [[noreturn]] void fail(const std::string& message) const { throw ImportError(message, offset(), document_); }

    [[nodiscard]] std::optional<Node> find(std::string_view key) const;
    [[nodiscard]] Node need(std::string_view key) const;
    /// The items of a list, or the members of an object.
    [[nodiscard]] std::vector<Node> items() const;
    [[nodiscard]] std::vector<Node> items(std::string_view key) const;

    [[nodiscard]] double as_number() const;
    [[nodiscard]] std::int64_t as_whole(std::int64_t least, std::int64_t most) const;
    /// A whole number is spelt out, since ids are numbers in some files and text in others.
    [[nodiscard]] std::string as_text() const;

    [[nodiscard]] double number(std::string_view key, double usual = 0) const;
    /// A count or a size in pixels.
    [[nodiscard]] int whole(std::string_view key, int usual = 0) const;
    [[nodiscard]] bool flag(std::string_view key, bool usual = false) const;
    [[nodiscard]] std::string text(std::string_view key) const;
    /// `#RRGGBB` or `#AARRGGBB`, as 0xAARRGGBB.
    [[nodiscard]] std::optional<std::uint32_t> colour(std::string_view key) const;

private:
    [[nodiscard]] std::string subject() const;

    Document* document_;
    JsonValue value_;
};

struct Measure {
    Vec size{};
    /// Why the picture cannot be drawn; empty if it can.
    std::string fault{};
};

/// All the files that one import touches. Each is read once.
class Documents {
public:
    explicit Documents(const FileSource& files) : files_(files) {}

    /// Parses JSON, or Tiled's XML into the shape of its JSON.
    Node add(const std::filesystem::path& file, std::string text);
    /// Opens the file whose path is the text of `reference`. `what` it is goes into the error if it cannot be read.
    Node open(const Node& reference, std::string_view what);
    /// The same for a file that nothing names.
    Node open(const std::filesystem::path& file);
    /// The file that a path in `naming_file` leads to, noted as one that the level depends on. Maps are
    /// often moved without their folders, so if there is none, one of that name beside either file stands in.
    std::filesystem::path refer_to(const std::filesystem::path& naming_file, std::string_view path);
    std::filesystem::path refer_to(const Node& path) { return refer_to(path.document().file, path.as_text()); }
    const Measure& measure(const std::filesystem::path& picture);

    [[nodiscard]] const FileSource& files() const { return files_; }
    [[nodiscard]] const std::set<std::filesystem::path>& referred() const { return referred_; }
    [[nodiscard]] Diagnostics diagnostics() const;

private:
    const FileSource& files_;
    std::deque<Document> documents_;
    std::map<std::filesystem::path, Node> roots_;
    std::set<std::filesystem::path> referred_;
    std::map<std::filesystem::path, Measure> measures_;
};

}  // namespace foothold::importing
