#include "gui/editor/viewport/input/Navigation.h"

#include "gui/editor/viewport/Viewpoint.h"

namespace kiln {
namespace {

constexpr float degreesPerPixel = 0.35f;
constexpr float zoomPerNotch = 1.18f;
constexpr float pixelsPerNotch = 30.0f;

} // namespace

void Navigation::zoom(Viewpoint& viewpoint, float notches)
{
    viewpoint.steer([notches](EditorCamera& camera) { camera.zoom(std::pow(zoomPerNotch, -notches)); });
}

void Navigation::move(const Pointer& pointer)
{
    const glm::vec2 way = pointer.pixel - std::exchange(m_last, pointer.pixel);
    if (way == glm::vec2(0.0f))
        return;
    if (pointer.modifiers & Qt::ShiftModifier) {
        const float height = m_viewpoint->projection().size().y;
        m_viewpoint->steer([&](EditorCamera& camera) { camera.pan(way / height); });
    } else if (pointer.modifiers & Qt::ControlModifier) {
        zoom(*m_viewpoint, -way.y / pixelsPerNotch);
    } else {
        m_viewpoint->steer([&](EditorCamera& camera) { camera.orbit(way * degreesPerPixel); });
    }
}

} // namespace kiln
