#pragma once

#include "core/components/Mesh.h"
#include "core/interface/Cards.h"
#include "logic/brick/Linker.h"

namespace kiln::logic {

struct VisibilityActuator {
    static constexpr bool lasting = false;

    Param<bool> visible = true;
    bool children = false;
    bool text = false;

    static void describe(TypeBuilder<VisibilityActuator>& type)
    {
        type.name("Visibility").doc("Shows or hides its target's mesh. Collisions and logic go on.");
        type.field("visible", &VisibilityActuator::visible).doc("Whether it is drawn.");
        type.field("children", &VisibilityActuator::children).doc("Does the same to all below it.");
        type.field("text", &VisibilityActuator::text).doc("Does the same to a Text.");
    }

    void act(BrickCall& call, const Subject& subject) const
    {
        const bool shown = visible(call, subject);
        if (call.failed())
            return;
        World& world = subject.target.world();
        Column<Mesh>& meshes = world.column<Mesh>();
        const Slot root = subject.target.slot();
        for (Slot slot = root; slot != noSlot; slot = children ? world.next(slot, root) : noSlot) {
            if (meshes.has(slot) && meshes.read(slot).visible != shown)
                meshes.write(slot).visible = shown;
            if (text && world.column<WorldText>().has(slot) && world.column<WorldText>().read(slot).visible != shown)
                world.column<WorldText>().write(slot).visible = shown;
        }
    }
};

} // namespace kiln::logic
