#include "studio/export/metadata.hpp"

#include <algorithm>
#include <cstdint>

#include "studio/export/full_paths.hpp"

namespace foothold {
namespace {

/// Zero past the end, so that a file that is cut short needs no test of its own.
std::size_t byte_at(std::string_view bytes, std::size_t at) {
    return at < bytes.size() ? static_cast<unsigned char>(bytes[at]) : 0U;
}

std::size_t big_endian(std::string_view bytes, std::size_t at, std::size_t size) {
    std::size_t number = 0;
    for (std::size_t step = 0; step < size; ++step) number = number << 8U | byte_at(bytes, at + step);
    return number;
}

std::size_t little_endian_32(std::string_view bytes, std::size_t at) {
    std::size_t number = 0;
    for (std::size_t step = 4; step-- > 0;) number = number << 8U | byte_at(bytes, at + step);
    return number;
}

/// Overwrites each path with spaces, up to the end of its text, so that no length changes.
void blank_paths(std::string& bytes, std::size_t start, std::size_t size) {
    const std::size_t end = std::min(start + size, bytes.size());
    const auto ends_text = [](char byte) {
        return static_cast<unsigned char>(byte) < ' ' || byte == '"' || byte == '<';
    };
    while (start < end) {
        const std::string_view rest = std::string_view(bytes).substr(start, end - start);
        const auto length = static_cast<std::size_t>(std::ranges::find_if(rest, ends_text) - rest.begin());
        if (const std::size_t path = find_full_path(rest.substr(0, length)); path != std::string_view::npos)
            std::fill_n(&bytes[start + path], length - path, ' ');
        start += length + 1;
    }
}

/// A chunk has a checksum, so one with a path is left out whole. So is compressed text, which is not searched.
std::string cleaned_png(std::string_view png) {
    constexpr std::size_t signature_size = 8;
    constexpr std::size_t frame_size = 12;
    std::string kept(png.substr(0, signature_size));
    for (std::size_t at = signature_size; at + frame_size <= png.size();) {
        const std::string_view chunk = png.substr(at, frame_size + big_endian(png, at, 4));
        const std::string_view type = chunk.substr(4, 4);
        const std::string_view data = chunk.substr(8, chunk.size() - frame_size);
        const bool is_compressed = type == "zTXt" || (type == "iTXt" && byte_at(data, data.find('\0') + 1) != 0);
        const bool is_note = type == "tEXt" || type == "iTXt" || type == "eXIf";
        if (!is_compressed && !(is_note && holds_full_path(data))) kept += chunk;
        if (type == "IEND") break;
        at += chunk.size();
    }
    return kept;
}

/// A TGA has no signature. Its first byte is the length of the note that follows its header.
void clean_tga(std::string& tga) {
    constexpr std::size_t header_size = 18;
    const bool has_tga_header = byte_at(tga, 1) <= 1 && (byte_at(tga, 2) & 3U) != 0 && byte_at(tga, 2) <= 11;
    if (has_tga_header) blank_paths(tga, header_size, byte_at(tga, 0));
}

void clean_jpeg(std::string& jpeg) {
    constexpr std::size_t header_size = 4;
    for (const std::string_view segment : jpeg_segments(jpeg)) {
        const std::size_t marker = byte_at(segment, 1);
        const bool is_note = marker == 0xE1 || marker == 0xED || marker == 0xFE;  // Exif or XMP, Photoshop, a comment
        const auto start = static_cast<std::size_t>(segment.data() - jpeg.data());
        if (is_note) blank_paths(jpeg, start + header_size, segment.size() - header_size);
    }
}

std::size_t size_of_gif_palette(std::size_t flags) { return (flags & 0x80U) != 0 ? std::size_t{6} << (flags & 7U) : 0; }

void clean_gif(std::string& gif) {
    constexpr std::size_t header_size = 13;
    constexpr std::size_t image_header_size = 11;
    std::size_t at = header_size + size_of_gif_palette(byte_at(gif, 10));
    while (byte_at(gif, at) == '!' || byte_at(gif, at) == ',') {
        const bool is_comment = gif[at] == '!' && byte_at(gif, at + 1) == 0xFE;
        at += gif[at] == '!' ? 2 : image_header_size + size_of_gif_palette(byte_at(gif, at + 9));
        for (; byte_at(gif, at) != 0; at += 1 + byte_at(gif, at)) {
            if (is_comment) blank_paths(gif, at + 1, byte_at(gif, at));
        }
        ++at;
    }
}

void clean_wav(std::string& wav) {
    constexpr std::size_t header_size = 8;
    for (std::size_t at = header_size + 4; at + header_size <= wav.size();) {
        // A `LIST` holds more chunks after a name of its own, so the loop steps into it.
        const std::string type = wav.substr(at, 4);
        const std::size_t size = type == "LIST" ? 4 : little_endian_32(wav, at + 4);
        if (type != "data" && type != "fmt ") blank_paths(wav, at + header_size, size);
        at += header_size + size + size % 2;
    }
}

void renew_ogg_checksum(std::string& ogg, std::size_t page, std::size_t size) {
    constexpr std::size_t checksum_offset = 22;
    constexpr std::uint32_t polynomial = 0x04C11DB7;
    ogg.replace(page + checksum_offset, 4, 4, '\0');
    std::uint32_t sum = 0;
    for (const char byte : std::string_view(ogg).substr(page, size)) {
        sum ^= std::uint32_t{static_cast<unsigned char>(byte)} << 24U;
        for (int bit = 0; bit < 8; ++bit) sum = (sum << 1U) ^ (sum >> 31U != 0 ? polynomial : 0);
    }
    for (std::size_t at = 0; at < 4; ++at) ogg[page + checksum_offset + at] = static_cast<char>(sum >> (8 * at));
}

/// The tags start the second page. Those that a large cover picture pushes beyond it are not searched.
void clean_ogg(std::string& ogg) {
    constexpr std::size_t second_page = 58;
    constexpr std::size_t header_size = 27;
    constexpr std::string_view start_of_tags = "\x03vorbis";
    const std::size_t body = second_page + header_size + byte_at(ogg, second_page + header_size - 1);
    std::size_t end = body;
    for (std::size_t at = second_page + header_size; at < body; ++at) end += byte_at(ogg, at);
    if (end > ogg.size() || !std::string_view(ogg).substr(body).starts_with(start_of_tags)) return;

    // The encoder's name comes first, then the number of tags, and then each tag after its length.
    std::size_t at = body + start_of_tags.size();
    at += 4 + little_endian_32(ogg, at);
    std::size_t tags = little_endian_32(ogg, at);
    for (at += 4; tags > 0 && at + 4 < end; --tags, at += 4 + little_endian_32(ogg, at)) {
        blank_paths(ogg, at + 4, std::min(little_endian_32(ogg, at), end - at - 4));
    }
    renew_ogg_checksum(ogg, second_page, end - second_page);
}

}  // namespace

std::vector<std::string_view> jpeg_segments(std::string_view jpeg) {
    constexpr std::size_t start_of_scan = 0xDA;
    std::vector<std::string_view> segments;
    for (std::size_t at = 2; at + 4 <= jpeg.size() && byte_at(jpeg, at) == 0xFF; at += segments.back().size()) {
        if (byte_at(jpeg, at + 1) == start_of_scan) break;
        segments.push_back(jpeg.substr(at, 2 + std::max<std::size_t>(big_endian(jpeg, at + 2, 2), 2)));
    }
    return segments;
}

std::string without_paths_in_metadata(std::string bytes) {
    if (bytes.starts_with("\x89PNG")) return cleaned_png(bytes);
    if (bytes.starts_with("\xFF\xD8")) clean_jpeg(bytes);
    if (bytes.starts_with("GIF8")) clean_gif(bytes);
    if (bytes.starts_with("RIFF")) clean_wav(bytes);
    if (bytes.starts_with("OggS")) clean_ogg(bytes);
    clean_tga(bytes);
    return bytes;
}

}  // namespace foothold
