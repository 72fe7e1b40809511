#include "tools/GraphShader.h"

#include "core/base/Diagnostics.h"
#include "core/graph/code/SurfaceGenerator.h"
#include "core/project/ProjectFiles.h"

namespace kiln {

std::optional<std::string> shaderOfGraph(const std::string& path, Diagnostics& diagnostics)
{
    const Result<std::string> text = isGraphFile(path) ? ProjectFiles(std::filesystem::current_path()).readText(path)
                                                       : Error{{path}, "this is not a .graph file"};
    const Result<ShaderSource> source = text ? compileGraph({path, *text}, diagnostics) : text.error();
    if (source)
        return source->text;
    diagnostics.error(source.error());
    return {};
}

} // namespace kiln
