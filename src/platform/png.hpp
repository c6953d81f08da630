#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

// Looks into a PNG file for what SDL_image does not tell, or gets wrong.

namespace foothold {

/// The width times the height that the header claims; 0 for a file that is no PNG.
std::uint64_t pixels_claimed_by_png(std::string_view bytes);

/// A grey or RGB picture may name one colour as transparent, in a `tRNS` chunk. Some versions of SDL_image garble such
/// a picture, and some compare only half of a 16-bit colour, so the chunk is taken out and applied afterwards.
struct ColourKeyedPng {
    /// The file without that chunk.
    std::string opaque;
    /// The transparent colour as a decoder gives it, as 0xFFRRGGBB.
    std::uint32_t key = 0;
    /// With 16 bits a sample, the lower 8 of each, in the same form.
    std::optional<std::uint32_t> low_key;
};

/// Nothing for any other file.
std::optional<ColourKeyedPng> split_colour_key(std::string_view bytes);

/// A sound 16-bit grey or RGB file with the two bytes of each sample swapped, so that a decoder gives the lower.
std::string with_low_bytes_first(std::string_view png);

}  // namespace foothold
