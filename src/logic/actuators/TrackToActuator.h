#pragma once

#include "core/reflect/SignedAxis.h"
#include "logic/brick/Linker.h"

namespace kiln::logic {

class TrackToActuator {
public:
    static constexpr bool lasting = true;
    static Reach reach() { return Reach::Predicted; }

    static void describe(TypeBuilder<TrackToActuator>& type)
    {
        const StringList axes = signedAxisNames();
        type.name("TrackTo").doc("Turns its target to face an object or a point.");
        type.field("object", &TrackToActuator::m_object)
            .hint(FieldHint::Object)
            .doc("What to face. Nothing happens while it is not there.");
        type.field("point", &TrackToActuator::m_point).unit("m").doc("A place in the world to face instead.");
        type.choice("axis", &TrackToActuator::m_axis, axes).doc("The target's own axis that points there.");
        type.choice("up", &TrackToActuator::m_up, axes).doc("Its own axis that stays upwards.");
        type.field("tilt", &TrackToActuator::m_tilts).doc("Whether it also looks up and down.");
        type.field("lag", &TrackToActuator::m_lag)
            .min(0)
            .unit("s")
            .doc("About how long it takes to make two thirds of the turn; 0 turns at once.");
    }

    void link(Linker& linker);
    void act(BrickCall& call, const Subject& subject) const;

private:
    Param<Object> m_object;
    Param<glm::vec3> m_point;
    SignedAxis m_axis = SignedAxis::Y;
    SignedAxis m_up = SignedAxis::Z;
    bool m_tilts = false;
    Param<float> m_lag;

    bool m_facesPoint = false;
    glm::quat m_toUpright{1.0f, 0.0f, 0.0f, 0.0f}; ///< Turns `axis` to +Y and `up` to +Z.
};

} // namespace kiln::logic
