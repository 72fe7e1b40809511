#pragma once

#include "core/components/Transform.h"
#include "import/legacy/assets/action/Actions.h"

namespace kiln::legacy::assets {

/// The location, rotation and scale of an Object or a bPoseChannel in an action. Its own values stand in for the curves
/// that the action lacks.
class Motion {
public:
    using Sources = std::vector<const Channels*>;

    /// `posed` may be null. `owner` has no property.
    Motion(Struct posed, const Action& action, const Subject& owner);

    glm::vec3 location(double frame) const;
    glm::quat rotation(double frame) const;
    glm::vec3 scale(double frame) const;
    Transform at(double frame) const { return {location(frame), rotation(frame), scale(frame)}; }

    /// Whether angles() alone is the rotation, about X, then Y, then Z.
    bool hasPlainAngles() const;
    /// In radians, with their whole turns.
    glm::vec3 angles(double frame) const { return m_rotation.at(frame); }

    // The channels that each depends on. None is null.
    Sources locationSources() const { return sourcesOf(m_location, m_extraLocation); }
    Sources rotationSources() const { return sourcesOf(m_rotation, m_extraRotation); }
    Sources scaleSources() const { return sourcesOf(m_scale, m_extraScale); }
    Sources sources() const;

private:
    struct Property {
        const Channels* channels = nullptr;
        glm::vec4 own{0.0f};

        glm::vec4 at(double frame) const { return channels ? channels->at(frame, own) : own; }
    };

    static Sources sourcesOf(const Property& first, const Property& second);

    int m_mode = 1; ///< As `rotmode`: below 0 an angle and an axis, 0 a quaternion, and else an order of angles.
    Property m_location;
    Property m_rotation;
    Property m_scale;
    // An object's deltas.
    Property m_extraLocation;
    Property m_extraRotation;
    Property m_extraScale;
};

} // namespace kiln::legacy::assets
