#include "studio/export/media.hpp"

#include <algorithm>
#include <array>

#include "studio/export/metadata.hpp"
#include "text/characters.hpp"
#include "text/wording.hpp"

namespace foothold {
namespace {

struct Signature {
    std::size_t offset;
    std::string_view bytes;
    MediaFormat format;
};

/// The first row that fits counts.
constexpr std::array signatures{
    Signature{0, "\x89PNG", {"PNG", true}}, Signature{0, "\xFF\xD8\xFF", {"JPEG", true}},
    Signature{0, "GIF8", {"GIF", true}},    Signature{0, "BM", {"BMP", true}},
    Signature{8, "WAVE", {"WAV", true}},    Signature{28, "\x01vorbis", {"Ogg Vorbis", true}},
    Signature{28, "OpusHead", {"Opus"}},    Signature{0, "OggS", {"Ogg without Vorbis"}},
    Signature{0, "ID3", {"MP3"}},           Signature{0, "\xFF\xFB", {"MP3"}},
    Signature{0, "\xFF\xFA", {"MP3"}},      Signature{0, "\xFF\xF3", {"MP3"}},
    Signature{0, "\xFF\xF2", {"MP3"}},      Signature{0, "\xFF\xE3", {"MP3"}},
    Signature{0, "fLaC", {"FLAC"}},         Signature{0, "MThd", {"MIDI"}},
    Signature{8, "AIF", {"AIFF"}},          Signature{4, "ftyp", {"MP4 or AVIF"}},
    Signature{8, "WEBP", {"WebP"}},         Signature{0, "II*", {"TIFF"}},
    Signature{0, {"MM\0*", 4}, {"TIFF"}},   Signature{0, "qoif", {"QOI"}},
    Signature{0, "gimp xcf", {"XCF"}},      Signature{0, "wOF2", {"WOFF2"}},
};

/// The packages read only the baseline, extended and progressive kinds of frame, whose markers come before these.
bool is_unusual_jpeg(std::string_view jpeg) {
    return std::ranges::any_of(jpeg_segments(jpeg), [](std::string_view segment) {
        const auto marker = static_cast<unsigned char>(segment[1]);
        constexpr unsigned char huffman_table = 0xC4;
        return marker >= 0xC3 && marker <= 0xCF && marker != huffman_table;
    });
}

}  // namespace

std::optional<MediaFormat> media_format_of(const std::filesystem::path& file, std::string_view bytes) {
    for (const auto& [offset, start, format] : signatures) {
        if (bytes.size() < offset || !bytes.substr(offset).starts_with(start)) continue;
        return format.name == "JPEG" && is_unusual_jpeg(bytes) ? MediaFormat{"arithmetic or lossless JPEG"} : format;
    }
    const bool is_tga = lower_case(to_utf8(file.extension())) == ".tga" && bytes.find('\0') != std::string_view::npos;
    return is_tga ? std::optional(MediaFormat{"TGA", true}) : std::nullopt;
}

}  // namespace foothold
