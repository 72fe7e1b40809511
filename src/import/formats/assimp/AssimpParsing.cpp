#include "import/formats/assimp/AssimpParsing.h"

#include "import/formats/ImportContext.h"

#include <assimp/Importer.hpp>
#include <assimp/ProgressHandler.hpp>
#include <assimp/config.h>
#include <assimp/scene.h>

#include <charconv>

namespace kiln {
namespace {

class ProgressRelay final : public Assimp::ProgressHandler {
public:
    explicit ProgressRelay(ImportContext& context) : m_context(&context) {}

    void UpdateFileRead(int done, int total) override { m_context->advance(done, total); }
    bool Update(float /*share*/) override { return true; }

private:
    ImportContext* m_context;
};

/// The number in "(line 12, col 3)", or 0.
int lineIn(std::string_view message)
{
    constexpr std::string_view marker = "line ";
    int line = 0;
    if (const std::size_t start = message.find(marker); start != std::string_view::npos)
        std::from_chars(message.data() + start + marker.size(), message.data() + message.size(), line);
    return line;
}

[[noreturn]] void rejectAsAssimpDid(std::string message, const std::string& fileName)
{
    if (message.find("bad_alloc") != std::string::npos)
        throw std::bad_alloc();
    // Assimp's name for a file in memory.
    constexpr std::string_view standIn = "$$$___magic___$$$";
    if (const std::size_t start = message.find(standIn); start != std::string::npos)
        message.replace(start, standIn.size(), fileName);
    rejectLine(lineIn(message), "cannot read the model: ", message);
}

} // namespace

std::unique_ptr<aiScene> parseWithAssimp(std::string_view bytes, const char* extension, ImportContext& context)
{
    context.beginStage(0.6f);
    Assimp::Importer importer;
    importer.SetProgressHandler(new ProgressRelay(context)); // The importer deletes it.
    importer.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_READ_CAMERAS, false);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_READ_LIGHTS, false);
    if (!importer.ReadFileFromMemory(bytes.data(), bytes.size(), 0, extension))
        rejectAsAssimpDid(importer.GetErrorString(), context.file().stem().string());

    std::unique_ptr<aiScene> scene(importer.GetOrphanedScene());
    if (!scene->mRootNode)
        reject("the file holds no scene");
    return scene;
}

} // namespace kiln
