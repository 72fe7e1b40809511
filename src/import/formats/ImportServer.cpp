#include "import/formats/ImportServer.h"

#include "core/base/Text.h"
#include "import/AssetBinary.h"
#include "import/AssetValidation.h"
#include "import/WorkerProcess.h"
#include "import/formats/Formats.h"
#include "import/formats/ImageDecoder.h"
#include "import/formats/ImportContext.h"
#include "import/formats/detail/DetailLevels.h"

namespace kiln {
namespace {

using namespace std::chrono_literals;
using Kind = WorkerMessage::Kind;

struct Format {
    std::string_view extension;
    Model (*read)(std::string bytes, ImportContext& context);
};

constexpr std::array formats{Format{".gltf", readGltf},  Format{".glb", readGltf}, Format{".fbx", readFbx},
                             Format{".obj", readObj},    Format{".ply", readPly},  Format{".stl", readStl},
                             Format{".dae", readCollada}};

const Format& formatOf(const std::filesystem::path& file)
{
    const std::string extension = lowerCase(file.extension().string());
    std::vector<std::string> known;
    for (const Format& format : formats) {
        if (format.extension == extension)
            return format;
        known.emplace_back(format.extension);
    }
    reject("not a kind of model that Kiln reads; those are ", join(known, ", "));
}

std::string importFile(Kind request, ImportContext& context)
{
    if (request == Kind::ReadImage)
        return packImage(orReject(decodeImage(orReject(readRegularFile(context.file())))));

    const Format& format = formatOf(context.file());
    std::string bytes = orReject(readRegularFile(context.file()));
    if (bytes.empty())
        reject("the file is empty");
    Model model = format.read(std::move(bytes), context);
    if (validateModel(model)) // Otherwise whoever unpacks it says what is wrong.
        addDetailLevels(model);
    return packModel(context.finish(std::move(model)));
}

WorkerMessage answer(const WorkerMessage& request, const WorkerChannel& parent)
{
    std::chrono::steady_clock::time_point lastReport;
    ImportContext context(request.payload, [&](float done) {
        const auto now = std::chrono::steady_clock::now();
        if (now - lastReport < 20ms)
            return;
        lastReport = now;
        parent.send({Kind::Progress, formatNumber(done)});
    });

    Error error;
    try {
        return {Kind::Success, importFile(request.kind, context)};
    } catch (const Rejection& rejection) {
        error = rejection.error;
    } catch (const std::bad_alloc&) {
        error.message = "the importer ran out of memory; the file is too large, or damaged";
    } catch (const std::exception& fault) {
        error.message = concat("the file is damaged (", fault.what(), ")");
    }
    error.message = printable(error.message);
    return {Kind::Failure, packError(error)};
}

} // namespace

void serveImports(WorkerChannel& parent)
{
    for (;;) {
        const WorkerChannel::Status status = parent.read(1h);
        if (status == WorkerChannel::Status::Closed)
            return;
        if (status == WorkerChannel::Status::Complete)
            parent.send(answer(parent.take(), parent));
    }
}

} // namespace kiln
