#include "render/shader/ShaderFiles.h"

#include "core/base/Text.h"

#include <algorithm>

namespace kiln {
namespace {

struct EmbeddedFile {
    std::string_view name;
    std::string_view text;
};

constexpr EmbeddedFile embeddedFiles[] = {
#include "ShaderFiles.inc"
};

} // namespace

std::string shaderFile(std::string_view name)
{
    const EmbeddedFile* file = std::ranges::find(embeddedFiles, name, &EmbeddedFile::name);
    assert(file != std::end(embeddedFiles));

    std::string text;
    for (const std::string_view line : split(file->text, '\n'))
        text += line.starts_with("#include \"") ? shaderFile(split(line, '"')[1]) : concat(line, '\n');
    return text;
}

std::string builtInStage(std::string_view name, std::string_view defines)
{
    return concat("#version 330 core\n", defines, shaderFile(name));
}

Error builtInFailure(const ShaderFault& fault)
{
    return {{}, "the graphics driver refuses one of Kiln's own shaders: " + fault.message};
}

ProgramSource surfaceSource(Features features)
{
    const std::string defines = features.defines();
    return {builtInStage("surface.vert", defines), {}, builtInStage("surface.frag", defines)};
}

} // namespace kiln
