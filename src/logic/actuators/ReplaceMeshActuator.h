#pragma once

#include "core/components/Mesh.h"
#include "logic/brick/Linker.h"

namespace kiln::logic {

class ReplaceMeshActuator {
public:
    static constexpr bool lasting = false;

    static void describe(TypeBuilder<ReplaceMeshActuator>& type)
    {
        type.name("ReplaceMesh")
            .doc("Gives its target another shape or model. A body whose shape is fitted to the mesh follows.");
        type.choice("primitive", &ReplaceMeshActuator::m_primitive, typeOf<Mesh>().find("primitive")->choices)
            .doc("A built-in shape.");
        type.field("model", &ReplaceMeshActuator::m_model).asset(AssetKind::Model).doc("Or else a model file.");
        type.field("material", &ReplaceMeshActuator::m_material)
            .asset(AssetKind::Material)
            .doc("Replaces the material too, if given. The empty text stands for the model's own.");
    }

    void link(Linker& linker)
    {
        linker.requireOneOf({"primitive", "model"});
        m_hasMaterial = linker.has("material");
    }

    void act(BrickCall& call, const Subject& subject) const
    {
        const Name model = m_model(call, subject);
        const Name material = m_material(call, subject);
        if (call.failed())
            return;
        Mesh& mesh = subject.target.write<Mesh>();
        mesh.primitive = m_primitive;
        mesh.model = model;
        if (m_hasMaterial)
            mesh.material = material;
    }

private:
    Primitive m_primitive = Primitive::Cube;
    Param<std::string> m_model;
    Param<std::string> m_material;
    bool m_hasMaterial = false;
};

} // namespace kiln::logic
