#include "game/light/SkyMaker.h"

#include "core/assets/AssetCache.h"
#include "core/base/Diagnostics.h"
#include "core/base/Text.h"
#include "core/light/SkyMap.h"

namespace kiln {

DrawSky SkyMaker::skyFor(const Environment& environment, const DrawLight* sun, const Locator& locate)
{
    constexpr float sunSteps = 128.0f; // So that a day that passes slowly does not make a map in every frame.
    constexpr float discBrightness = 30.0f;

    DrawSky sky{.strength = environment.skyStrength, .turn = glm::radians(environment.skyTurn)};
    Source source;
    switch (environment.sky) {
    case Environment::Sky::Color: return {};
    case Environment::Sky::Panorama: source.images = {image("panorama", environment.panorama, locate)}; break;
    case Environment::Sky::Box:
        for (const auto& [field, member] : Environment::boxSides)
            source.images.push_back(image(field, environment.*member, locate));
        break;
    case Environment::Sky::Procedural:
        sky.turn = 0.0f;
        if (sun) {
            sky.toSun = sun->backwards();
            sky.sunDisc = sun->intensity * discBrightness;
        }
        source.colorsAndSun = {environment.skyTop, environment.skyHorizon, environment.skyGround,
                               glm::normalize(glm::round(sky.toSun * sunSteps))};
    }
    if (std::ranges::any_of(source.images, std::logical_not()))
        return {};

    if (source != m_source) {
        std::array<const Image*, CubeGrid::faces> images{};
        std::ranges::transform(source.images, images.begin(), [](const auto& each) { return each.get(); });
        m_map = std::make_shared<const SkyMap>(source.images.empty()
                                                   ? SkyMap::procedural(environment, source.colorsAndSun.back())
                                               : source.images.size() == 1 ? SkyMap::fromPanorama(*images[0])
                                                                           : SkyMap::fromBox(images));
        m_mean = m_map->mean();
        m_source = std::move(source);
    }
    sky.map = m_map;
    return sky;
}

std::shared_ptr<const Image> SkyMaker::image(Name field, Name path, const Locator& locate)
{
    if (!path.empty())
        return m_assets->image(path, locate(field)).data;
    m_diagnostics->warning({locate("sky"), concat("this sky needs an image in Environment.", field)});
    return nullptr;
}

} // namespace kiln
