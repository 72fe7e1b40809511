#include "gui/editor/content/ShaderStarters.h"

#include "core/files/FileIo.h"
#include "core/files/Installation.h"
#include "core/graph/Graph.h"
#include "core/scene/Document.h"
#include "gui/editor/Workspace.h"
#include "gui/editor/content/project/FreePath.h"

namespace kiln {

const std::vector<ShaderStarter>& ShaderStarter::all()
{
    static const std::filesystem::path folder = dataPath("assets/starters");
    static const std::vector<ShaderStarter> starters{
        {{"Material", "surface"}, Workspace::tr("New Surface Shader"), folder / "starter.surface"},
        {{"Material", "surface"}, Workspace::tr("New Node Graph"), ProjectFiles::libraryRoot() / "starter.graph"},
        {{"Material", "vertex"}, Workspace::tr("New Vertex Stage"), folder / "starter.vert"},
        {{"Material", "tess_control"}, Workspace::tr("New Control Stage"), folder / "starter.tesc"},
        {{"Material", "tess_evaluation"}, Workspace::tr("New Evaluation Stage"), folder / "starter.tese"},
        {{"Material", "geometry"}, Workspace::tr("New Geometry Stage"), folder / "starter.geom"},
        {{"Material", "fragment"}, Workspace::tr("New Fragment Stage"), folder / "starter.frag"},
        {{"Filter", "shader"}, Workspace::tr("New Screen Filter"), folder / "starter-filter.frag"},
        {{"Texture", "surface"}, Workspace::tr("New Surface Shader"), folder / "texture.surface"},
        {{"Texture", "fragment"}, Workspace::tr("New Fragment Stage"), folder / "texture.frag"},
    };
    return starters;
}

std::vector<const ShaderStarter*> startersFor(FieldKey key)
{
    if (key.group.empty())
        key.group = "Material";
    std::vector<const ShaderStarter*> found;
    for (const ShaderStarter& starter : ShaderStarter::all()) {
        if (starter.field == key)
            found.push_back(&starter);
    }
    return found;
}

bool suitsField(const std::string& path, FieldKey key)
{
    const std::string lower = lowerCase(path);
    if (lower.starts_with("kiln:filter_"))
        return key.group == Name("Filter");
    if (lower.ends_with(".glsl"))
        return !path.starts_with(ProjectFiles::libraryPrefix);
    const std::vector<const ShaderStarter*> starters = startersFor(key);
    return starters.empty() || std::ranges::any_of(starters, [&lower](const ShaderStarter* starter) {
               return lower.ends_with(starter->file.extension().string());
           });
}

Result<std::string> copyShaderIntoProject(Workspace& workspace, const std::filesystem::path& original,
                                          const std::string& objectName)
{
    const Result<std::string> text = readText(original);
    if (!text)
        return text.error();
    const ProjectFiles& files = workspace.document().files();
    const std::string path = freePath(files, "shaders", objectName, original.extension().string());
    if (const Result<> written = writeIntoProject(files, path, *text); !written)
        return written.error();
    workspace.reloadAssets(); // In case the file was missed before.
    return path;
}

void editShader(Workspace& workspace, const std::string& path)
{
    const Result<std::filesystem::path> file = workspace.document().files().resolve(path);
    if (!file)
        workspace.reportFailure(file.error());
    else if (isGraphFile(path))
        emit workspace.openRequested(toQt(*file));
    else
        emit workspace.codeRequested(toQt(path), 0);
}

} // namespace kiln
