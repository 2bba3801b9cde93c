#include <hexscope/io/packed_text.hpp>

#include <hexscope/io/text_codecs.hpp>
#include <hexscope/progress.hpp>
#include <hexscope/text.hpp>

#include <zlib.h>
#include <zstd.h>

#include <array>
#include <memory>

namespace hexscope::io {
namespace {

constexpr std::size_t piece_bytes = 1U << 16U;

Error damaged(std::string_view format, const char* reason) {
    return Error::of(ErrorCode::syntax,
                     "the " + std::string(format) + " data is " +
                         (reason != nullptr ? "damaged (" + std::string(reason) + ')' : "truncated"));
}

Status inflate_all(std::string_view packed, std::string_view format, const ByteSink& sink) {
    z_stream stream{};
    constexpr int either_header = MAX_WBITS + 32;
    if (inflateInit2(&stream, either_header) != Z_OK) {
        throw std::bad_alloc();
    }
    const std::unique_ptr<z_stream, int (*)(z_stream*)> cleanup(&stream, inflateEnd);
    stream.next_in = reinterpret_cast<const Bytef*>(packed.data());
    stream.avail_in = static_cast<uInt>(packed.size());
    std::array<char, piece_bytes> piece; // Left unset: an infinite map has many tiny chunks.
    for (int state = Z_OK; state != Z_STREAM_END;) {
        stream.next_out = reinterpret_cast<Bytef*>(piece.data());
        stream.avail_out = piece_bytes;
        checkpoint(piece_bytes / 4);
        state = inflate(&stream, Z_NO_FLUSH);
        if (state != Z_OK && state != Z_STREAM_END) {
            return damaged(format, stream.msg);
        }
        HEXSCOPE_CHECK(sink({piece.data(), piece_bytes - stream.avail_out}));
    }
    return Success{};
}

Status unzstd_all(std::string_view packed, const ByteSink& sink) {
    const std::unique_ptr<ZSTD_DCtx, std::size_t (*)(ZSTD_DCtx*)> context(ZSTD_createDCtx(), ZSTD_freeDCtx);
    if (!context) {
        throw std::bad_alloc();
    }
    ZSTD_inBuffer input{packed.data(), packed.size(), 0};
    std::array<char, piece_bytes> piece;
    for (std::size_t unfinished = 1; unfinished != 0 || input.pos < input.size;) {
        ZSTD_outBuffer output{piece.data(), piece.size(), 0};
        checkpoint(piece_bytes / 4);
        unfinished = ZSTD_decompressStream(context.get(), &output, &input);
        if (ZSTD_isError(unfinished) != 0) {
            return damaged("zstd", ZSTD_getErrorName(unfinished));
        }
        if (unfinished != 0 && output.pos == 0 && input.pos == input.size) {
            return damaged("zstd", nullptr);
        }
        HEXSCOPE_CHECK(sink({piece.data(), output.pos}));
    }
    return Success{};
}

std::string deflate_all(std::string_view bytes, bool gzip) {
    z_stream stream{};
    if (deflateInit2(&stream, 3, Z_DEFLATED, MAX_WBITS + (gzip ? 16 : 0), 8, Z_DEFAULT_STRATEGY) != Z_OK) {
        throw std::bad_alloc();
    }
    const std::unique_ptr<z_stream, int (*)(z_stream*)> cleanup(&stream, deflateEnd);
    stream.next_in = reinterpret_cast<const Bytef*>(bytes.data());
    stream.avail_in = static_cast<uInt>(bytes.size());
    std::string packed;
    std::array<char, piece_bytes> piece;
    for (int state = Z_OK; state == Z_OK;) {
        stream.next_out = reinterpret_cast<Bytef*>(piece.data());
        stream.avail_out = piece_bytes;
        checkpoint(piece_bytes / 4);
        state = deflate(&stream, Z_FINISH);
        packed.append(piece.data(), piece_bytes - stream.avail_out);
    }
    return packed;
}

std::string zstd_all(std::string_view bytes) {
    std::string packed(ZSTD_compressBound(bytes.size()), '\0');
    const std::size_t size = ZSTD_compress(packed.data(), packed.size(), bytes.data(), bytes.size(), 3);
    if (ZSTD_isError(size) != 0) {
        throw std::bad_alloc();
    }
    packed.resize(size);
    return packed;
}

} // namespace

std::string pack(std::string_view bytes, std::string_view compression) {
    if (compression.empty()) {
        return encode_base64(bytes);
    }
    return encode_base64(compression == "zstd" ? zstd_all(bytes) : deflate_all(bytes, compression == "gzip"));
}

Status unpack(std::string_view base64, std::string_view compression, const ByteSink& sink) {
    HEXSCOPE_TRY(bytes, decode_base64(base64));
    if (compression.empty()) {
        return sink(bytes);
    }
    if (compression == "zlib" || compression == "gzip") {
        return inflate_all(bytes, compression, sink);
    }
    if (compression == "zstd") {
        return unzstd_all(bytes, sink);
    }
    return Error::of(ErrorCode::unsupported,
                     "unknown compression " + quote(compression) + "; Tiled writes gzip, zlib or zstd");
}

} // namespace hexscope::io
