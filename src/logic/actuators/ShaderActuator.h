#pragma once

#include "logic/brick/Linker.h"

namespace kiln::logic {

class ShaderActuator {
public:
    static constexpr bool lasting = false;

    static void describe(TypeBuilder<ShaderActuator>& type);
    void link(Linker& linker);
    void act(BrickCall& call, const Subject& subject) const;

private:
    Param<std::string> m_surface;
    Param<std::string> m_vertex;
    Param<std::string> m_tessControl;
    Param<std::string> m_tessEvaluation;
    Param<std::string> m_geometry;
    Param<std::string> m_fragment;
    Param<std::string> m_material;
};

} // namespace kiln::logic
