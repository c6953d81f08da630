#include <fmt/format.h>
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include <charconv>
#include <limits>

#include "import/tiled/tiled.hpp"

namespace foothold::importing {
namespace {

using Bytes = std::vector<unsigned char>;
constexpr std::size_t bytes_per_cell = 4;
constexpr std::string_view base64_spaces = " \t\r\n";

Bytes from_base64(const Node& data) {
    constexpr std::string_view alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    Bytes bytes;
    std::uint32_t bits = 0;
    unsigned bit_count = 0;
    for (const char letter : data.json().text()) {
        const std::size_t value = alphabet.find(letter);
        if (value == std::string_view::npos) {
            if (letter == '=' || base64_spaces.find(letter) != std::string_view::npos) continue;
            data.fail("`data` is not base64, as `encoding` says it is");
        }
        bits = bits << 6U | static_cast<std::uint32_t>(value);
        bit_count += 6;
        if (bit_count >= 8) bytes.push_back(static_cast<unsigned char>(bits >> (bit_count -= 8)));
    }
    return bytes;
}

// Each of these two fills `out` as far as it can, and returns how much it wrote; nothing if the data is damaged.

std::optional<std::size_t> inflate_zlib_or_gzip(Bytes& in, Bytes& out) {
    constexpr int either_header = MAX_WBITS + 32;
    z_stream stream{};
    stream.next_in = in.data();
    stream.avail_in = static_cast<uInt>(in.size());
    stream.next_out = out.data();
    stream.avail_out = static_cast<uInt>(out.size());
    if (inflateInit2(&stream, either_header) != Z_OK) return std::nullopt;
    const int status = inflate(&stream, Z_FINISH);
    const std::size_t written = out.size() - stream.avail_out;
    inflateEnd(&stream);
    return status == Z_STREAM_END || written == out.size() ? std::optional(written) : std::nullopt;
}

std::optional<std::size_t> inflate_zstd(const Bytes& in, Bytes& out) {
    const std::size_t result = ZSTD_decompress(out.data(), out.size(), in.data(), in.size());
    if (ZSTD_getErrorCode(result) == ZSTD_error_dstSize_tooSmall) return out.size();
    return ZSTD_isError(result) == 0 ? std::optional(result) : std::nullopt;
}

Bytes inflated(Bytes bytes, const Node& data, const std::string& compression, std::size_t columns, std::size_t rows) {
    if (compression != "zlib" && compression != "gzip" && compression != "zstd") {
        data.fail("the compression " + in_backticks(compression) + " is unknown; choose zlib, gzip, zstd or none");
    }
    // One spare byte shows whether there was more.
    Bytes out(columns * rows * bytes_per_cell + 1);
    const auto written = compression == "zstd" ? inflate_zstd(bytes, out) : inflate_zlib_or_gzip(bytes, out);
    if (!written) data.fail("`data` is damaged, or is not compressed with " + compression);
    if (*written == out.size()) {
        data.fail(fmt::format("`data` inflates past the declared size of {} by {} tiles", columns, rows));
    }
    out.resize(*written);
    return out;
}

std::vector<std::uint32_t> from_little_endian(const Bytes& bytes, const Node& data) {
    if (bytes.size() % bytes_per_cell != 0) {
        data.fail(fmt::format("`data` has the wrong length: {} bytes, where each tile takes 4", bytes.size()));
    }
    std::vector<std::uint32_t> cells(bytes.size() / bytes_per_cell);
    for (std::size_t at = 0; at < bytes.size(); ++at) {
        cells[at / bytes_per_cell] |= std::uint32_t{bytes[at]} << (at % bytes_per_cell * 8);
    }
    return cells;
}

std::vector<std::uint32_t> from_csv(const Node& data) {
    constexpr std::string_view separators = ", \t\r\n";
    const std::string_view text = data.json().text();
    std::vector<std::uint32_t> cells;
    for (std::size_t at = text.find_first_not_of(separators); at < text.size();) {
        const std::string_view word = text.substr(at, text.find_first_of(separators, at) - at);
        const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), cells.emplace_back());
        if (error != std::errc{} || end != word.data() + word.size()) {
            data.fail("`data` has " + in_backticks(word) + " where a tile's number belongs");
        }
        at = text.find_first_not_of(separators, at + word.size());
    }
    return cells;
}

std::vector<std::uint32_t> from_list(const Node& data) {
    std::vector<std::uint32_t> cells;
    cells.reserve(data.json().size());
    for (const JsonValue cell : data.json()) {
        const std::int64_t gid = Node(data.document(), cell).as_whole(0, std::numeric_limits<std::uint32_t>::max());
        cells.push_back(static_cast<std::uint32_t>(gid));
    }
    return cells;
}

}  // namespace

std::vector<std::uint32_t> read_tile_data(const Node& data, const Node& layer, std::size_t columns, std::size_t rows) {
    const std::string encoding = layer.text("encoding");
    std::vector<std::uint32_t> cells;
    if (!data.json().is(JsonKind::text)) {
        cells = from_list(data);
    } else if (encoding == "base64") {
        Bytes bytes = from_base64(data);
        const std::string compression = layer.text("compression");
        if (!compression.empty()) bytes = inflated(std::move(bytes), data, compression, columns, rows);
        cells = from_little_endian(bytes, data);
    } else if (encoding.empty() || encoding == "csv") {
        cells = from_csv(data);
    } else {
        layer.fail("the encoding " + in_backticks(encoding) + " is unknown; choose CSV or base64");
    }
    if (cells.size() != columns * rows) {
        data.fail(fmt::format("`data` has the wrong length: {} tiles, where {} by {} makes {}", cells.size(), columns,
                              rows, columns * rows));
    }
    return cells;
}

}  // namespace foothold::importing
