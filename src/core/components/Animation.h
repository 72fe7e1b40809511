#pragma once

#include "core/reflect/TypeBuilder.h"

namespace kiln {

struct Animation {
    Name clip;
    double time = 0.0; ///< A float would lose its pace after an hour of play.
    float speed = 1.0f;
    bool loop = true;
    float fade = 0.0f;

    static void describe(TypeBuilder<Animation>& type)
    {
        type.name("Animation").doc("Poses the object's model with one of its animations, and plays it in the game.");
        type.field("clip", &Animation::clip).hint(FieldHint::Clip).doc("The animation's name; the first if empty.");
        type.field("time", &Animation::time).unit("s").doc("The moment shown, on the model file's own clock.");
        type.field("speed", &Animation::speed).slider(-2, 2).doc("0 holds the pose; below 0 plays backwards.");
        type.field("loop", &Animation::loop).doc("Whether it starts again at its end.");
        type.field("fade", &Animation::fade).min(0).unit("s").doc("The cross-fade when `clip` is changed in play.");
    }
};

} // namespace kiln
