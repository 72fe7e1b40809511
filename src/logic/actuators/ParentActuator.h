#pragma once

#include "core/base/Text.h"
#include "core/components/Attachment.h"
#include "core/world/WorldSpace.h"
#include "logic/brick/Linker.h"

namespace kiln::logic {

class ParentActuator {
public:
    static constexpr bool lasting = false;

    static void describe(TypeBuilder<ParentActuator>& type)
    {
        type.name("Parent").doc(
            "Has another object carry its target, or lets it go. It stays where it is in the world, "
            "and physics does not move it while it is carried.");
        type.field("to", &ParentActuator::m_to).hint(FieldHint::Object).doc("The new parent.");
        type.field("bone", &ParentActuator::m_bone).doc("A bone of the parent's model. The target moves onto it.");
        type.field("solid", &ParentActuator::m_solid).doc("Whether the target's body still pushes others.");
        type.field("remove", &ParentActuator::m_removes).doc("Takes it from its parent.");
    }

    void link(Linker& linker) const
    {
        if (m_removes == linker.has("to"))
            linker.fail("to", "Parent needs either 'to:' or 'remove: true'");
    }

    void act(BrickCall& call, const Subject& subject) const
    {
        const Object target = subject.target;
        World& world = target.world();
        if (m_removes) {
            if (target.parent())
                reparentInPlace(target, {});
            return world.column<Attachment>().remove(target.slot());
        }
        const Object parent = m_to(call, subject);
        if (!parent)
            call.fail("the new parent is not there, or has ended");
        else if (world.isWithin(parent.slot(), target.slot()))
            call.fail(concat(labelOf(target), " cannot be carried by ", labelOf(parent), ", which is part of it"));
        if (call.failed())
            return;
        if (target.parent() != parent)
            reparentInPlace(target, parent);
        target.write<Attachment>() = {m_bone, m_solid};
    }

private:
    Param<Object> m_to;
    Name m_bone;
    bool m_solid = false;
    bool m_removes = false;
};

} // namespace kiln::logic
