#include "gui/editor/viewport/math/KeyedChange.h"

#include "core/base/Text.h"

#include <algorithm>
#include <cmath>

namespace kiln {
namespace {

constexpr std::size_t mostTypedDigits = 8;
/// In pixels. A pointer that starts on the pivot would otherwise scale without bounds.
constexpr float shortestLever = 40.0f;

} // namespace

KeyedChange::KeyedChange(const Gizmo& own, bool prefersOwnAxes, const Projection& projection, glm::vec2 pixel)
    : m_own(own)
    , m_prefersOwnAxes(prefersOwnAxes)
    , m_projection(projection)
    , m_center(projection.project(own.origin).value_or(projection.size() * 0.5f))
    , m_start(pixel)
    , m_pixel(pixel)
{
    restartSlide();
}

void KeyedChange::moveTo(glm::vec2 pixel, bool snap)
{
    const glm::vec2 from = std::exchange(m_pixel, pixel) - m_center;
    const glm::vec2 to = pixel - m_center;
    if (from != glm::vec2(0.0f) && to != glm::vec2(0.0f))
        m_radians -= std::atan2(cross(from, to), glm::dot(from, to));
    m_snaps = snap;
    m_slide->moveTo(m_center + pixel - m_start, snap);
}

void KeyedChange::switchTo(Tool tool)
{
    *this = KeyedChange({tool, m_own.origin, m_own.axes}, m_prefersOwnAxes, m_projection, m_pixel);
}

void KeyedChange::constrain(Handle handle)
{
    if (m_own.tool == Tool::Rotate)
        handle.kind = Handle::Kind::Axis;
    const bool repeats = handle == m_handle;
    const bool frees = repeats && (m_takesOtherAxes || m_own.tool == Tool::Scale);
    m_handle = frees ? Handle{} : handle;
    m_takesOtherAxes = repeats && !frees;
    restartSlide();
}

void KeyedChange::type(char character)
{
    if (character == '-')
        m_isNegative = !m_isNegative;
    else if (character == '\b' && m_digits.empty())
        m_isNegative = false;
    else if (character == '\b')
        m_digits.pop_back();
    else if (m_digits.size() < mostTypedDigits && (character != '.' || m_digits.find('.') == std::string::npos))
        m_digits += character;
}

Gizmo KeyedChange::gizmo() const
{
    return {m_own.tool, m_own.origin, usesOwnAxes() ? m_own.axes : glm::mat3(1.0f)};
}

glm::vec3 KeyedChange::namedAxes() const
{
    glm::vec3 named(m_handle.kind == Handle::Kind::Plane ? 1.0f : 0.0f);
    named[m_handle.axis] = m_handle.kind == Handle::Kind::Axis ? 1.0f : 0.0f;
    return named;
}

TransformChange KeyedChange::change() const
{
    TransformChange change{.pivot = m_own.origin, .scaleAxes = m_own.axes, .turnAxis = turnAxis()};
    if (m_own.tool == Tool::Rotate)
        change.degrees = degrees();
    else if (m_own.tool == Tool::Move)
        change.move = offset();
    else if (m_handle.kind == Handle::Kind::View)
        change.scale = glm::vec3(factor());
    else
        change.scale = namedAxes() * factor() + (1.0f - namedAxes());
    return change;
}

std::string KeyedChange::readout() const
{
    std::string text = m_own.tool == Tool::Move ? "Move" : m_own.tool == Tool::Rotate ? "Rotate" : "Scale";
    std::vector<std::string> names;
    for (int axis = 0; axis < 3; ++axis) {
        if (namedAxes()[axis] != 0.0f)
            names.emplace_back(1, "XYZ"[axis]);
    }
    if (!names.empty())
        text += concat(m_own.tool == Tool::Rotate ? " about " : " along ", usesOwnAxes() ? "its own " : "",
                       join(names, " and "));
    return concat(text, ":  ", amount());
}

/// The slide starts on the pivot, so that what is moved keeps pace with the pointer wherever that is.
void KeyedChange::restartSlide()
{
    m_slide.emplace(Gizmo{Tool::Move, m_own.origin, gizmo().axes}, m_handle, m_projection, m_center);
    if (m_pixel != m_start)
        m_slide->moveTo(m_center + m_pixel - m_start, m_snaps);
}

/// A scale along any other axes would shear.
bool KeyedChange::usesOwnAxes() const
{
    return m_own.tool == Tool::Scale || (m_handle.kind != Handle::Kind::View && m_prefersOwnAxes != m_takesOtherAxes);
}

std::optional<float> KeyedChange::typedNumber() const
{
    if (m_digits.empty() && !m_isNegative)
        return std::nullopt;
    const auto number = static_cast<float>(parseNumber(concat('0', m_digits)).value_or(0.0));
    return m_isNegative ? -number : number;
}

glm::vec3 KeyedChange::turnAxis() const
{
    return m_handle.kind == Handle::Kind::View ? -m_projection.view().forward() : gizmo().axes[m_handle.axis];
}

float KeyedChange::degrees() const
{
    const float side = glm::dot(turnAxis(), m_projection.towardsEye(m_own.origin)) < 0.0f ? -1.0f : 1.0f;
    return typedNumber().value_or(roundTo(glm::degrees(m_radians) * side, m_snaps ? GizmoDrag::snapDegrees : 0.1));
}

/// Never 0, which could not be scaled back.
float KeyedChange::factor() const
{
    if (const std::optional<float> typed = typedNumber())
        return *typed == 0.0f ? 1.0f : *typed;
    const float lever = glm::distance(m_start, m_center);
    const float growth = (glm::distance(m_pixel, m_center) - lever) / std::max(lever, shortestLever);
    const double step = m_snaps ? GizmoDrag::snapScale : 0.01;
    return std::max(roundTo(1.0f + growth, step), static_cast<float>(step));
}

glm::vec3 KeyedChange::offset() const
{
    const std::optional<float> typed = typedNumber();
    if (!typed)
        return m_slide->change().move;
    return gizmo().axes * (m_handle.kind == Handle::Kind::View ? glm::vec3(1.0f, 0.0f, 0.0f) : namedAxes()) * *typed;
}

std::string KeyedChange::amount() const
{
    const bool isTyped = typedNumber().has_value();
    const std::string typed = concat(m_isNegative ? "-" : "", m_digits, "|");
    if (m_own.tool == Tool::Rotate)
        return concat(isTyped ? typed : concat(degrees()), "°");
    if (m_own.tool == Tool::Scale)
        return concat("× ", isTyped ? typed : concat(factor()));
    const bool isFree = m_handle.kind == Handle::Kind::View;
    if (isTyped)
        return concat(typed, isFree ? " m along X" : " m");

    const glm::vec3 metres = offset() * gizmo().axes;
    std::vector<std::string> parts;
    for (int axis = 0; axis < 3; ++axis) {
        if (isFree || namedAxes()[axis] != 0.0f)
            parts.push_back(concat(roundTo(metres[axis], 0.0001)));
    }
    return join(parts, ",  ") + " m";
}

} // namespace kiln
