#pragma once

#include "core/input/DeviceRequests.h"
#include "core/world/Audience.h"
#include "logic/brick/Linker.h"

namespace kiln::logic {

class CursorActuator {
public:
    static constexpr bool lasting = false;

    static void describe(TypeBuilder<CursorActuator>& type)
    {
        type.name("Cursor").doc("Shows, hides or captures the mouse cursor, for the whole game.");
        type.choice("mode", &CursorActuator::m_mode, {"visible", "hidden", "captured"})
            .doc("A captured cursor is hidden and cannot leave the window. Escape frees it until the next click.");
    }

    void link(Linker& linker) { m_requests = &linker.gameWorld().service<DeviceRequests>(); }

    void act(BrickCall& /*call*/, const Subject& subject) const
    {
        if (Audience::tell(subject.owner, {Effect::Kind::Cursor, glm::vec4(static_cast<int>(m_mode))}))
            m_requests->cursor = m_mode;
    }

private:
    CursorMode m_mode = CursorMode::Visible;
    DeviceRequests* m_requests = nullptr;
};

} // namespace kiln::logic
