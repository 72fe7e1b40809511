#include "import/legacy/blend/Gunzip.h"

#include "core/base/Text.h"

#include <array>

#define ZLIB_CONST
#include <zlib.h>

namespace kiln::legacy {
namespace {

/// Gives the unpacked size, and appends the bytes to `kept` if that is given.
Result<std::size_t> inflateAll(std::string_view packed, std::size_t limit, std::string* kept)
{
    constexpr int gzipWindow = MAX_WBITS + 16;
    z_stream stream{};
    if (inflateInit2(&stream, gzipWindow) != Z_OK)
        return Error{{}, "there is no memory to unpack it"};
    stream.next_in = reinterpret_cast<const Bytef*>(packed.data());
    stream.avail_in = static_cast<uInt>(packed.size());

    std::array<char, 1 << 16> chunk{};
    std::size_t size = 0;
    int status = Z_OK;
    while (status == Z_OK && size <= limit) {
        stream.next_out = reinterpret_cast<Bytef*>(chunk.data());
        stream.avail_out = chunk.size();
        status = inflate(&stream, Z_NO_FLUSH);
        const std::size_t made = chunk.size() - stream.avail_out;
        size += made;
        if (kept)
            kept->append(chunk.data(), made);
    }
    inflateEnd(&stream);

    if (size > limit)
        return Error{{}, concat("it unpacks to more than ", limit >> 20, " MiB, which no game of its size does")};
    if (status != Z_STREAM_END)
        return Error{{}, status == Z_BUF_ERROR ? "the file is cut short" : "its compressed data is damaged"};
    return size;
}

} // namespace

bool isGzip(std::string_view bytes)
{
    return bytes.starts_with("\x1f\x8b");
}

Result<std::string> gunzip(std::string_view packed, std::size_t limit)
{
    const Result<std::size_t> size = inflateAll(packed, limit, nullptr);
    if (!size)
        return size.error();
    std::string bytes;
    bytes.reserve(*size);
    const Result<std::size_t> again = inflateAll(packed, limit, &bytes);
    return again ? Result<std::string>(std::move(bytes)) : again.error();
}

} // namespace kiln::legacy
