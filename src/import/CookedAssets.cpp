#include "import/CookedAssets.h"

#include "core/files/FileIo.h"
#include "core/project/ExportNote.h"
#include "import/AssetBinary.h"

#ifdef KILN_HAS_ZSTD
#include <zstd.h>
#endif

namespace kiln {
namespace {

#ifdef KILN_HAS_ZSTD

std::string compressed(std::string_view bytes)
{
    const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(ZSTD_createCCtx(), ZSTD_freeCCtx);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_compressionLevel, 6);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);
    std::string frame(ZSTD_compressBound(bytes.size()), '\0');
    const std::size_t size = ZSTD_compress2(context.get(), frame.data(), frame.size(), bytes.data(), bytes.size());
    assert(ZSTD_isError(size) == 0);
    frame.resize(size);
    return frame;
}

Result<std::string> decompressed(std::string_view frame)
{
    const unsigned long long size = ZSTD_getFrameContentSize(frame.data(), frame.size());
    if (size == ZSTD_CONTENTSIZE_ERROR)
        return Error{{}, "an exported game loads only the models and images that were cooked for it"};
    constexpr unsigned long long bestRatio = 1 << 16; // Beyond what the format can reach.
    std::string bytes(size / bestRatio <= frame.size() ? size : 0, '\0');
    if (ZSTD_decompress(bytes.data(), bytes.size(), frame.data(), frame.size()) != size)
        return Error{{}, "this file of the game is damaged"};
    return bytes;
}

#else

std::string compressed(std::string_view bytes)
{
    return std::string(bytes);
}

Result<std::string> decompressed(std::string_view /*frame*/)
{
    return Error{{}, "this Kiln was built without Zstandard, so it loads no cooked model or image"};
}

#endif

template <class T>
Result<T> loadCooked(const std::filesystem::path& file, Result<T> (*unpackAsset)(std::string_view, PixelRows))
{
    const std::filesystem::path beside = file.string() + ExportNote::cookedEnding;
    std::error_code ignored;
    const Result<std::string> frame = readBytes(std::filesystem::exists(beside, ignored) ? beside : file);
    const Result<std::string> bytes = frame ? decompressed(*frame) : frame.error();
    Result<T> asset = bytes ? unpackAsset(*bytes, PixelRows::Differences) : bytes.error();
    return asset ? std::move(asset) : Error{{file.string()}, asset.error().message};
}

} // namespace

std::string cookModel(const Model& model)
{
    return compressed(packModel({model, {}, {}}, PixelRows::Differences));
}

std::string cookImage(const Image& image)
{
    return compressed(packImage(image, PixelRows::Differences));
}

Result<ImportedModel> CookedImporter::importModel(const std::filesystem::path& file, ImportProgress& /*progress*/)
{
    return loadCooked(file, unpackModel);
}

Result<Image> CookedImporter::importImage(const std::filesystem::path& file, ImportProgress& /*progress*/)
{
    return loadCooked(file, unpackImage);
}

} // namespace kiln
