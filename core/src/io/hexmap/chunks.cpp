#include "chunks.hpp"

#include <algorithm>
#include <bit>
#include <optional>
#include <vector>

namespace hexscope::io::hexmap {
namespace {

constexpr char as_bits = 'b';
constexpr char as_runs = 'r';

using Places = std::array<std::uint16_t, chunk_cells>;

void put_varint(std::string& bytes, std::size_t number) {
    for (; number >= 0x80; number >>= 7U) {
        bytes += static_cast<char>(number | 0x80U);
    }
    bytes += static_cast<char>(number);
}

std::optional<Value> take_varint(std::string_view& bytes) {
    std::uint64_t number = 0;
    for (unsigned shift = 0; shift < 35 && !bytes.empty(); shift += 7) {
        const auto byte = static_cast<unsigned char>(bytes.front());
        bytes.remove_prefix(1);
        number |= std::uint64_t{byte & 0x7FU} << shift;
        if (byte < 0x80) {
            return number >> 32U == 0 ? std::optional(static_cast<Value>(number)) : std::nullopt;
        }
    }
    return std::nullopt;
}

unsigned bits_per_place(std::size_t values) { return static_cast<unsigned>(std::bit_width(values - 1)); }

/// The different values in order of first use, and each slot's place among them.
std::vector<Value> list_values(const Chunk& chunk, Places& places) {
    std::vector<Value> listed;
    std::array<std::uint16_t, 2 * chunk_cells> places_by_hash{}; // One more than the place; 0 is free.
    for (std::size_t slot = 0; slot < chunk_cells; ++slot) {
        const Value value = chunk.values[slot];
        std::size_t at = value * 0x9E37'79B1U >> 21U;
        while (places_by_hash[at] != 0 && listed[places_by_hash[at] - 1] != value) {
            at = (at + 1) % places_by_hash.size();
        }
        if (places_by_hash[at] == 0) {
            listed.push_back(value);
            places_by_hash[at] = static_cast<std::uint16_t>(listed.size());
        }
        places[slot] = static_cast<std::uint16_t>(places_by_hash[at] - 1);
    }
    return listed;
}

bool take_bits(std::string_view bytes, unsigned width, Places& places) {
    if (bytes.size() != width * chunk_cells / 8) {
        return false;
    }
    std::size_t next = 0;
    unsigned bits = 0;
    unsigned count = 0;
    for (std::uint16_t& place : places) {
        for (; count < width; count += 8) {
            bits |= unsigned{static_cast<unsigned char>(bytes[next++])} << count;
        }
        place = static_cast<std::uint16_t>(bits & ((1U << width) - 1));
        bits >>= width;
        count -= width;
    }
    return true;
}

bool take_runs(std::string_view bytes, Places& places) {
    for (std::size_t slot = 0; slot < chunk_cells;) {
        const std::optional<Value> length = take_varint(bytes);
        const std::optional<Value> place = take_varint(bytes);
        if (!length || !place || *length > chunk_cells - slot || *place >= chunk_cells) {
            return false;
        }
        std::fill_n(places.begin() + slot, *length, static_cast<std::uint16_t>(*place));
        slot += *length;
    }
    return bytes.empty();
}

} // namespace

std::string pack_chunk(const Chunk& chunk) {
    Places places;
    const std::vector<Value> listed = list_values(chunk, places);
    std::string bytes;
    put_varint(bytes, listed.size());
    for (const Value value : listed) {
        put_varint(bytes, value);
    }

    const unsigned width = bits_per_place(listed.size());
    const std::size_t bit_bytes = width * chunk_cells / 8;
    std::string runs;
    for (std::size_t start = 0, end = 0; start < chunk_cells && runs.size() < bit_bytes; start = end) {
        while (end < chunk_cells && places[end] == places[start]) {
            ++end;
        }
        put_varint(runs, end - start);
        put_varint(runs, places[start]);
    }
    if (runs.size() < bit_bytes) {
        return bytes + as_runs + runs;
    }
    bytes += as_bits;
    unsigned bits = 0;
    unsigned count = 0;
    for (const unsigned place : places) {
        bits |= place << count;
        for (count += width; count >= 8; count -= 8, bits >>= 8U) {
            bytes += static_cast<char>(bits);
        }
    }
    return bytes;
}

Result<Chunk> unpack_chunk(std::string_view bytes, const std::function<bool(Value)>& allowed) {
    const auto damaged = [] {
        return Error::of(ErrorCode::syntax, "its data is damaged, or has the wrong length");
    };
    const Value count = take_varint(bytes).value_or(0);
    if (count == 0 || count > chunk_cells) {
        return damaged();
    }
    std::vector<Value> listed(count);
    for (Value& value : listed) {
        const std::optional<Value> read = take_varint(bytes);
        if (!read || (*read != no_value && !allowed(*read))) {
            return damaged();
        }
        value = *read;
    }
    Places places{};
    const bool whole = bytes.starts_with(as_bits)
                           ? take_bits(bytes.substr(1), bits_per_place(count), places)
                           : bytes.starts_with(as_runs) && take_runs(bytes.substr(1), places);
    if (!whole || *std::max_element(places.begin(), places.end()) >= count) {
        return damaged();
    }
    Chunk chunk;
    for (std::size_t slot = 0; slot < chunk_cells; ++slot) {
        chunk.values[slot] = listed[places[slot]];
        chunk.filled += chunk.values[slot] != no_value ? 1 : 0;
    }
    return chunk;
}

} // namespace hexscope::io::hexmap
