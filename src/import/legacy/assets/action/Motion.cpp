#include "import/legacy/assets/action/Motion.h"

#include "import/legacy/Placement.h"

namespace kiln::legacy::assets {

Motion::Motion(Struct posed, const Action& action, const Subject& owner) : m_mode(posed.integer("rotmode", 1))
{
    const auto find = [&](const char* property) { return action.find({owner.owner, owner.item, property}); };
    const auto own = [posed](std::string_view member, float fallback) {
        return glm::vec4(posed.vec3(member, glm::vec3(fallback)), 0.0f);
    };
    m_location = {find("location"), own("loc", 0)};
    m_scale = {find("scale"), own("size", 1)};
    m_extraLocation = {find("delta_location"), own("dloc", 0)};
    m_extraRotation = {find("delta_rotation_euler"), own("drot", 0)};
    m_extraScale = {find("delta_scale"), glm::vec4(1.0f)};

    // A bone ignores the curves of another mode than its own. An object in a game did not.
    const std::array byMode{find("rotation_axis_angle"), find("rotation_quaternion"), find("rotation_euler")};
    const bool isFree = owner.owner == Subject::Owner::Object || !posed;
    for (const int mode : {1, 0, -1}) {
        if (isFree && !byMode[glm::sign(m_mode) + 1] && byMode[mode + 1])
            m_mode = mode;
    }
    m_rotation.channels = byMode[glm::sign(m_mode) + 1];
    if (m_mode > 0)
        m_rotation.own = own(posed.has("eul") ? "eul" : "rot", 0);
    else if (m_mode == 0)
        m_rotation.own = {posed.number("quat", 1.0f), posed.vec3("quat", {}, 1)};
    else
        m_rotation.own = {posed.number("rotAngle"), posed.vec3("rotAxis")};
}

glm::vec3 Motion::location(double frame) const
{
    return m_location.at(frame) + m_extraLocation.at(frame);
}

glm::quat Motion::rotation(double frame) const
{
    const glm::vec4 numbers = m_rotation.at(frame);
    if (m_mode > 0)
        return rotationOfEuler(m_extraRotation.at(frame), m_mode) * rotationOfEuler(numbers, m_mode);
    const glm::vec3 axis(numbers.y, numbers.z, numbers.w);
    if (m_mode == 0)
        return glm::normalize(glm::quat(numbers.x, axis));
    return std::isnormal(glm::length(axis)) ? glm::angleAxis(numbers.x, glm::normalize(axis)) : glm::quat(1, 0, 0, 0);
}

glm::vec3 Motion::scale(double frame) const
{
    return m_scale.at(frame) * m_extraScale.at(frame);
}

bool Motion::hasPlainAngles() const
{
    return m_mode == 1 && !m_extraRotation.channels && m_extraRotation.own == glm::vec4(0.0f);
}

Motion::Sources Motion::sources() const
{
    Sources all = locationSources();
    for (const Sources& more : {rotationSources(), scaleSources()})
        all.insert(all.end(), more.begin(), more.end());
    return all;
}

Motion::Sources Motion::sourcesOf(const Property& first, const Property& second)
{
    Sources sources{first.channels, second.channels};
    std::erase(sources, nullptr);
    return sources;
}

} // namespace kiln::legacy::assets
