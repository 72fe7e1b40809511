#include "game/materials/TextureLibrary.h"

#include "core/assets/AssetCache.h"

namespace kiln {

std::shared_ptr<const Image> TextureLibrary::image(Name path, const Location& user, bool isColor)
{
    static const auto placeholder = std::make_shared<const Image>(Image::placeholder());
    if (path.empty())
        return nullptr;
    const AssetCache::Asset<Image>& asset = m_assets->image(path, user);
    return asset.failed && isColor ? placeholder : asset.data;
}

std::uint64_t TextureLibrary::revision() const
{
    return m_assets->revision();
}

} // namespace kiln
