#include "import/formats/assimp/AssimpParsing.h"

#include "import/formats/ImportContext.h"

#include <assimp/DefaultLogger.hpp>
#include <assimp/Importer.hpp>
#include <assimp/ProgressHandler.hpp>
#include <assimp/config.h>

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

/// Where an FBX object or a Collada mesh is damaged, Assimp leaves it out, succeeds, and says so only in its log.
class LossLog final : public Assimp::LogStream {
public:
    LossLog() { Assimp::DefaultLogger::create(nullptr, Assimp::Logger::NORMAL, 0)->attachStream(this, severities); }

    ~LossLog() override
    {
        Assimp::DefaultLogger::get()->detachStream(this, severities);
        Assimp::DefaultLogger::kill();
    }

    void write(const char* entry) override
    {
        const std::string_view text = entry;
        const bool isError = text.starts_with("Error");
        const std::string_view message = trim(text.substr(text.find(':') + 1));
        if ((isError && message.starts_with("FBX-")) || message.starts_with("Collada: Unable to find geometry"))
            m_losses.emplace_back(message);
    }

    const std::vector<std::string>& losses() const { return m_losses; }

private:
    static constexpr unsigned severities = Assimp::Logger::Warn | Assimp::Logger::Err;

    std::vector<std::string> m_losses;
};

[[noreturn]] void rejectAsAssimpDid(std::string message, const std::string& fileName)
{
    if (message.find("bad_alloc") != std::string::npos)
        throw std::bad_alloc();
    // Assimp's name for a file in memory.
    constexpr std::string_view standIn = "$$$___magic___$$$";
    if (const std::size_t start = message.find(standIn); start != std::string::npos)
        message.replace(start, standIn.size(), fileName);
    const int line = lineIn(message);
    // It may quote a whole array before it gives the cause.
    if (constexpr std::size_t kept = 100; message.size() > 2 * kept)
        message.replace(kept, message.size() - 2 * kept, "...");
    rejectLine(line, "cannot read the model: ", message);
}

} // namespace

std::unique_ptr<aiScene> parseWithAssimp(std::string_view bytes, const char* extension, ImportContext& context)
{
    context.beginStage(0.6f);
    LossLog log;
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
    for (const std::string& loss : log.losses()) {
        if (scene->mNumMeshes == 0)
            rejectAsAssimpDid(loss, {});
        context.warn(context.location(lineIn(loss)), concat("a damaged part is left out: ", loss));
    }
    return scene;
}

} // namespace kiln
