#include <algorithm>
#include <stdexcept>

#include "import/source_map.hpp"

namespace foothold::importing {
namespace {

constexpr std::string_view png_signature = "\x89PNG\r\n\x1A\n";
constexpr auto other_signatures = name_list("\xFF\xD8\xFF", "GIF8", "BM", "RIFF", "II*", "qoif");

}  // namespace

std::optional<std::string> fault_of_picture(const std::filesystem::path& file, const FileSource& files) {
    if (!files.exists(file)) return "is missing";
    std::string bytes;
    try {
        bytes = files.read(file);
    } catch (const std::runtime_error& error) {
        return std::string("cannot be read (") + error.what() + ")";
    }
    if (bytes.starts_with(png_signature)) {
        if (bytes.rfind("IEND") == std::string::npos) return "is cut short";
        return std::nullopt;
    }
    const auto starts = [&](std::string_view signature) { return bytes.starts_with(signature); };
    // A TGA file has no signature.
    if (std::ranges::any_of(other_signatures, starts) || file.extension() == ".tga") return std::nullopt;
    return "is not a kind of picture that Foothold reads (export it as PNG)";
}

Vec size_of_picture(const std::filesystem::path& file, const FileSource& files) {
    constexpr std::size_t width_at = 16;
    constexpr std::size_t height_at = 20;
    try {
        const std::string bytes = files.read(file);
        if (!bytes.starts_with(png_signature) || bytes.size() < height_at + 4) return {};
        const auto big_endian = [&](std::size_t at) {
            double number = 0;
            for (const char byte : bytes.substr(at, 4)) number = number * 256 + static_cast<unsigned char>(byte);
            return std::min(number, 1e6);
        };
        return {big_endian(width_at), big_endian(height_at)};
    } catch (const std::runtime_error&) {
        return {};  // the scenery reports it
    }
}

}  // namespace foothold::importing
