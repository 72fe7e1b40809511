#pragma once

#include "core/base/Recycled.h"
#include "core/base/Result.h"
#include "core/components/Environment.h"
#include "core/draw/DrawLight.h"

namespace kiln {

class AssetCache;
class Diagnostics;
struct Image;

/// Makes an Environment's sky, and makes its map again only if that would differ.
class SkyMaker {
public:
    using Locator = std::function<Location(Name field)>;

    SkyMaker(AssetCache& assets, Diagnostics& diagnostics) : m_assets(&assets), m_diagnostics(&diagnostics) {}

    /// It has no map if it is a plain colour, or while an image is loading or unusable. `sun` may be null.
    DrawSky skyFor(const Environment& environment, const DrawLight* sun, const Locator& locate);
    /// Of the last map.
    glm::vec3 mean() const { return m_mean; }

private:
    struct Source {
        RecycledVector<std::shared_ptr<const Image>> images;
        std::array<glm::vec3, 4> colorsAndSun{};

        bool operator==(const Source&) const = default;
    };

    std::shared_ptr<const Image> image(Name field, Name path, const Locator& locate);

    AssetCache* m_assets;
    Diagnostics* m_diagnostics;
    Source m_source;
    std::shared_ptr<const SkyMap> m_map;
    glm::vec3 m_mean{0.0f};
};

} // namespace kiln
