#pragma once

#include "import/legacy/assets/Look.h"

namespace kiln::legacy::assets {

/// The numbers of a Material that make up its colour, in Blender's terms.
struct Paint {
    glm::vec3 color{0.8f};
    float alpha = 1.0f;
    float diffuse = 0.8f; ///< The share of the colour that lamps bring out.
    float emit = 0.0f;
    bool isShadeless = false;

    /// A null Struct gives Blender's default.
    static Paint of(Struct material)
    {
        return {{material.number("r", 0.8f), material.number("g", 0.8f), material.number("b", 0.8f)},
                material.number("alpha", 1.0f),
                material.number("ref", 0.8f),
                material.number("emit"),
                material.flag("mode", 4)};
    }

    glm::vec4 baseColor(const Look& look) const
    {
        // In full light, this and the emission add up to what the game showed, even if it added them as screen values.
        const glm::vec3 lit = look.linear(isShadeless ? color : color * (diffuse + emit)) - emission(look);
        return {glm::max(lit, 0.0f), glm::clamp(alpha, 0.0f, 1.0f)};
    }

    glm::vec3 emission(const Look& look) const { return isShadeless ? glm::vec3(0.0f) : look.linear(color * emit); }
};

} // namespace kiln::legacy::assets
