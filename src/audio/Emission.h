#pragma once

#include "core/reflect/TypeBuilder.h"

namespace kiln::audio {

inline constexpr double maxSemitones = 48.0;

/// How a sound reaches the listener: the fields that the Sound component and the Sound actuator share.
struct Emission {
    enum class Space { Flat, World };

    Name bus = "effects";
    Space space = Space::Flat;
    float nearDistance = 5.0f;
    float farDistance = 100.0f;
    float innerCone = 360.0f;
    float outerCone = 360.0f;
    float coneVolume = 0.0f;
    float doppler = 1.0f;

    /// The share of the volume that is left `metres` away.
    float gainAt(float metres) const;
    /// The share that is left `degrees` off the cone's axis.
    float gainOffAxis(float degrees) const;
    /// The factor on the pitch while the distance grows by `metresPerSecond`.
    float dopplerShift(float metresPerSecond) const;

    template <class T> static void describeFields(TypeBuilder<T>& type)
    {
        const auto field3d = [&type](Name name, float Emission::* member) {
            return type.field(name, member).when("space", {"3d"});
        };
        type.field("bus", &Emission::bus).doc("The volume control that it obeys: `effects`, `music` or any name.");
        type.choice("space", &Emission::space, {"2d", "3d"}).doc("A 3D sound comes from where its object is.");
        field3d("near", &Emission::nearDistance).min(0.01).unit("m").doc("It has its full volume this close.");
        field3d("far", &Emission::farDistance).min(0.01).unit("m").doc("It has faded to nothing this far away.");
        field3d("cone_inner", &Emission::innerCone)
            .range(0, 360)
            .unit("deg")
            .doc("The width of the cone about the object's -Z in which it has its full volume.");
        field3d("cone_outer", &Emission::outerCone)
            .range(0, 360)
            .unit("deg")
            .doc("The width of the cone at whose edge it has fallen to `cone_volume`.");
        field3d("cone_volume", &Emission::coneVolume).range(0, 1).doc("The share that is heard outside the cones.");
        field3d("doppler", &Emission::doppler).range(0, 10).doc("How much movement bends the pitch; 1 is as in air.");
    }
};

} // namespace kiln::audio
