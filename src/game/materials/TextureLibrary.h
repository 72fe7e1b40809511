#pragma once

#include "core/base/Name.h"
#include "core/base/Result.h"

#include <cstdint>
#include <memory>

namespace kiln {

class AssetCache;
struct Image;

/// Finds the image that a path in a material stands for.
class TextureLibrary {
public:
    explicit TextureLibrary(AssetCache& assets) : m_assets(&assets) {}

    /// Null for no path, and until the image has loaded. If it fails, a colour gets the placeholder.
    std::shared_ptr<const Image> image(Name path, const Location& user, bool isColor);

    /// Rises whenever image() may give something else than before.
    std::uint64_t revision() const;

private:
    AssetCache* m_assets;
};

} // namespace kiln
