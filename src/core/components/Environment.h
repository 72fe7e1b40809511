#pragma once

#include "core/reflect/TypeBuilder.h"

#include <array>

namespace kiln {

enum class ToneMap { Neutral, Filmic, None };

struct Environment {
    enum class Sky { Color, Procedural, Panorama, Box };

    Sky sky = Sky::Color;
    glm::vec3 background{0.03f, 0.035f, 0.045f};
    float ambient = 0.25f;
    glm::vec3 ambientColor{1.0f};
    glm::vec3 skyTop{0.14f, 0.27f, 0.56f};
    glm::vec3 skyHorizon{0.56f, 0.64f, 0.74f};
    glm::vec3 skyGround{0.15f, 0.145f, 0.14f};
    Name panorama;
    Name boxFront, boxBack, boxRight, boxLeft, boxTop, boxBottom;
    float skyStrength = 1.0f;
    float skyTurn = 0.0f;

    float fog = 0.0f;
    float fogStart = 0.0f;
    glm::vec3 fogColor{0.52f, 0.6f, 0.7f};
    float heightFog = 0.0f;
    float fogLevel = 0.0f;
    float fogFalloff = 2.0f;

    float exposure = 0.0f;
    ToneMap toneMap = ToneMap::Neutral;
    float bloom = 0.0f;
    float bloomThreshold = 1.5f;
    float occlusion = 0.0f;
    float occlusionRadius = 0.6f;
    float shadowDistance = 50.0f;

    /// The box's fields, in the order that SkyMap::fromBox() takes their images.
    static constexpr std::array<std::pair<const char*, Name Environment::*>, 6> boxSides{
        {{"box_front", &Environment::boxFront},
         {"box_back", &Environment::boxBack},
         {"box_right", &Environment::boxRight},
         {"box_left", &Environment::boxLeft},
         {"box_top", &Environment::boxTop},
         {"box_bottom", &Environment::boxBottom}}};

    static void describe(TypeBuilder<Environment>& type);
};

} // namespace kiln
