#include "huffman.hpp"

#define ZLIB_CONST
#include <zlib.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <map>
#include <vector>

// The names and numbers are those of RFC 1950 and RFC 1951.

namespace hexscope::io {
namespace {

constexpr unsigned end_of_block = 256;
constexpr unsigned longest_code = 15;

using PerSymbol = std::array<unsigned, end_of_block + 1>;

/// Every symbol gets a code. Counts are evened out until none is too long.
PerSymbol code_lengths(const PerSymbol& counts) {
    for (unsigned shift = 0;; ++shift) {
        std::multimap<std::uint64_t, std::vector<unsigned>> trees;
        for (unsigned symbol = 0; symbol <= end_of_block; ++symbol) {
            trees.insert({(counts[symbol] >> shift) + 1, {symbol}});
        }
        PerSymbol lengths{};
        while (trees.size() > 1) {
            auto joined = trees.extract(trees.begin());
            const auto other = trees.extract(trees.begin());
            joined.key() += other.key();
            joined.mapped().insert(joined.mapped().end(), other.mapped().begin(), other.mapped().end());
            for (const unsigned symbol : joined.mapped()) {
                ++lengths[symbol];
            }
            trees.insert(std::move(joined));
        }
        if (*std::max_element(lengths.begin(), lengths.end()) <= longest_code) {
            return lengths;
        }
    }
}

/// Codes are sent from their highest bit, and everything else from its lowest.
unsigned reversed_bits(unsigned code, unsigned length) {
    unsigned result = 0;
    for (unsigned bit = 0; bit < length; ++bit) {
        result = result << 1U | (code >> bit & 1U);
    }
    return result;
}

PerSymbol canonical_codes(const PerSymbol& lengths) {
    PerSymbol codes{};
    for (unsigned length = 1, next = 0; length <= longest_code; ++length, next *= 2) {
        for (unsigned symbol = 0; symbol <= end_of_block; ++symbol) {
            if (lengths[symbol] == length) {
                codes[symbol] = reversed_bits(next++, length);
            }
        }
    }
    return codes;
}

/// Needs eight bytes of room past the last that it writes.
struct BitWriter {
    char* next;
    std::uint64_t bits = 0;
    unsigned count = 0;

    void put(std::uint64_t value, unsigned length) {
        static_assert(std::endian::native == std::endian::little);
        bits |= value << count;
        count += length;
        std::memcpy(next, &bits, sizeof bits);
        next += count / 8;
        bits >>= count / 8 * 8;
        count %= 8;
    }
};

} // namespace

std::string huffman_stream(std::string_view bytes) {
    PerSymbol counts{};
    for (const char byte : bytes) {
        ++counts[static_cast<unsigned char>(byte)];
    }
    const PerSymbol lengths = code_lengths(counts);
    const PerSymbol codes = canonical_codes(lengths);
    std::size_t total_bits = 0;
    for (unsigned symbol = 0; symbol <= end_of_block; ++symbol) {
        total_bits += std::size_t{counts[symbol]} * lengths[symbol];
    }
    std::string stream(total_bits / 8 + 200, '\0');
    BitWriter out{stream.data()};
    out.put(0x0178, 16); // Deflate, with no dictionary.
    out.put(0b101, 3);   // The last block, with codes of its own:
    out.put(0, 10);      // 257 literals and one distance,
    out.put(15, 4);      // whose lengths use no repeats, and take four bits each.
    for (int i = 0; i < 19; ++i) {
        out.put(i < 3 ? 0 : 4, 3);
    }
    for (const unsigned length : lengths) {
        out.put(reversed_bits(length, 4), 4);
    }
    out.put(0, 4);
    for (const char byte : bytes) {
        out.put(codes[static_cast<unsigned char>(byte)], lengths[static_cast<unsigned char>(byte)]);
    }
    out.put(codes[end_of_block], lengths[end_of_block]);
    out.put(0, (8 - out.count) % 8);
    const uLong checksum = adler32_z(1, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
    for (const unsigned shift : {24, 16, 8, 0}) {
        out.put(checksum >> shift & 0xFFU, 8);
    }
    stream.resize(out.next - stream.data());
    return stream;
}

} // namespace hexscope::io
