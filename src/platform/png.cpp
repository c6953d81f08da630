#include "platform/png.hpp"

#include <zlib.h>

#include <algorithm>
#include <array>
#include <span>
#include <vector>

namespace foothold {
namespace {

constexpr std::string_view png_signature = "\x89PNG\r\n\x1A\n";
/// A chunk's length and type come before its data, and its checksum after; each has four bytes.
constexpr std::size_t chunk_overhead = 12;
constexpr std::size_t header_size = 13;
constexpr int grey_type = 0;
constexpr int rgb_type = 2;

std::uint32_t big_endian(std::string_view bytes) {
    std::uint32_t value = 0;
    for (const char byte : bytes) value = value << 8U | static_cast<unsigned char>(byte);
    return value;
}

struct PngHeader {
    std::uint32_t width;
    std::uint32_t height;
    std::uint32_t bit_depth;
    std::uint32_t colour_type;
    bool interlaced;

    [[nodiscard]] std::size_t channels() const { return colour_type == rgb_type ? 3 : 1; }
};

std::optional<PngHeader> header_of(std::string_view bytes) {
    if (!bytes.starts_with(png_signature) || bytes.size() < png_signature.size() + chunk_overhead + header_size)
        return std::nullopt;
    const auto field = [&](std::size_t at, std::size_t size) { return big_endian(bytes.substr(16 + at, size)); };
    return PngHeader{.width = field(0, 4),
                     .height = field(4, 4),
                     .bit_depth = field(8, 1),
                     .colour_type = field(9, 1),
                     .interlaced = field(12, 1) != 0};
}

struct PngChunk {
    std::size_t start;
    std::string_view type;
    std::string_view data;
};

/// Calls `visit` for each chunk, up to the first that is cut short.
template <typename Visit>
void for_each_chunk(std::string_view png, const Visit& visit) {
    for (std::size_t at = png_signature.size(); png.size() - at >= chunk_overhead;) {
        const std::size_t size = big_endian(png.substr(at, 4));
        if (size > png.size() - at - chunk_overhead) return;
        visit(PngChunk{at, png.substr(at + 4, 4), png.substr(at + 8, size)});
        at += chunk_overhead + size;
    }
}

void append_chunk(std::string& png, std::string_view type, std::span<const Bytef> data) {
    const auto append_number = [&](uLong value) {
        for (const unsigned shift : {24U, 16U, 8U, 0U}) png += static_cast<char>(value >> shift);
    };
    std::vector<Bytef> body(type.begin(), type.end());
    std::ranges::copy(data, std::back_inserter(body));
    append_number(static_cast<uLong>(data.size()));
    png.append(body.begin(), body.end());
    append_number(crc32(0, body.data(), static_cast<uInt>(body.size())));
}

/// The pixels that one pass of a picture holds.
struct InterlacePass {
    std::uint32_t first_x = 0;
    std::uint32_t first_y = 0;
    std::uint32_t step_x = 1;
    std::uint32_t step_y = 1;
};
constexpr auto adam7 = std::to_array<InterlacePass>(
    {{0, 0, 8, 8}, {4, 0, 8, 8}, {0, 4, 4, 8}, {2, 0, 4, 4}, {0, 2, 2, 4}, {1, 0, 2, 2}, {0, 1, 1, 2}});

/// Calls `visit` with the number of samples in each stored row.
template <typename Visit>
void for_each_row(const PngHeader& header, const Visit& visit) {
    constexpr std::array all_at_once{InterlacePass{}};
    using Passes = std::span<const InterlacePass>;
    for (const InterlacePass& pass : header.interlaced ? Passes(adam7) : Passes(all_at_once)) {
        const std::size_t columns = (header.width + pass.step_x - 1 - pass.first_x) / pass.step_x;
        for (std::uint32_t y = pass.first_y; y < header.height && columns > 0; y += pass.step_y)
            visit(columns * header.channels());
    }
}

}  // namespace

std::uint64_t pixels_claimed_by_png(std::string_view bytes) {
    const std::optional<PngHeader> header = header_of(bytes);
    return header ? std::uint64_t{header->width} * header->height : 0;
}

std::optional<ColourKeyedPng> split_colour_key(std::string_view bytes) {
    const std::optional<PngHeader> header = header_of(bytes);
    if (!header || (header->colour_type != grey_type && header->colour_type != rgb_type)) return std::nullopt;
    std::optional<PngChunk> found;
    for_each_chunk(bytes, [&](const PngChunk& chunk) {
        if (!found && chunk.type == "tRNS" && chunk.data.size() == header->channels() * 2) found = chunk;
    });
    if (!found) return std::nullopt;

    const bool is_deep = header->bit_depth == 16;
    const std::uint32_t brightest = (1U << std::clamp(header->bit_depth, 1U, 8U)) - 1;
    std::uint32_t high = 0xFF;
    std::uint32_t low = 0xFF;
    for (std::size_t channel = 0; channel < 3; ++channel) {
        const std::uint32_t sample = big_endian(found->data.substr(channel % header->channels() * 2, 2));
        high = high << 8U | sample >> 8U;
        low = low << 8U | (sample & brightest) * 255 / brightest;
    }
    return ColourKeyedPng{.opaque = std::string(bytes).erase(found->start, chunk_overhead + found->data.size()),
                          .key = is_deep ? high : low,
                          .low_key = is_deep ? std::optional(low) : std::nullopt};
}

std::string with_low_bytes_first(std::string_view png) {
    const PngHeader header = header_of(png).value();
    std::vector<Bytef> packed;
    for_each_chunk(png, [&](const PngChunk& chunk) {
        if (chunk.type == "IDAT") packed.insert(packed.end(), chunk.data.begin(), chunk.data.end());
    });
    uLong size = 0;
    for_each_row(header, [&](std::size_t samples) { size += static_cast<uLong>(1 + samples * 2); });
    std::vector<Bytef> rows(size);
    uncompress(rows.data(), &size, packed.data(), static_cast<uLong>(packed.size()));

    // A row starts with the number of its filter. Filters keep the two bytes of a sample apart, so they still hold.
    std::size_t at = 0;
    for_each_row(header, [&](std::size_t samples) {
        for (++at; samples > 0; --samples, at += 2) std::swap(rows[at], rows[at + 1]);
    });

    size = compressBound(static_cast<uLong>(rows.size()));
    packed.resize(size);
    compress2(packed.data(), &size, rows.data(), static_cast<uLong>(rows.size()), Z_NO_COMPRESSION);
    std::string swapped(png.substr(0, png_signature.size() + chunk_overhead + header_size));
    append_chunk(swapped, "IDAT", std::span(packed).first(size));
    append_chunk(swapped, "IEND", {});
    return swapped;
}

}  // namespace foothold
