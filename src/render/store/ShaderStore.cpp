#include "render/store/ShaderStore.h"

#include "core/base/Text.h"

namespace kiln {

ShaderStore::Shader ShaderStore::obtain(const CustomShader& shader)
{
    std::string key;
    for (const CustomShader::Part& part : CustomShader::parts)
        key += concat((shader.*part.source).file, '\0', (shader.*part.source).text, '\0');
    Shader shared = m_shaders.obtain(key, [&shader] { return shader; });

    Versions& versions = m_versions[shader.name()];
    if (shared == versions.refused)
        return versions.good;
    versions.refused.reset(); // If that mistake is made again, it is reported again.
    return shared;
}

void ShaderStore::accept(const Shader& shader)
{
    m_versions[shader->name()].good = shader;
}

bool ShaderStore::refuse(const Shader& shader)
{
    Versions& versions = m_versions[shader->name()];
    if (!versions.good || versions.good == shader)
        return false;
    versions.refused = shader;
    return true;
}

} // namespace kiln
