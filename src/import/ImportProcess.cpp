#include "import/ImportProcess.h"

#include "core/base/Text.h"
#include "core/files/Installation.h"
#include "import/AssetBinary.h"
#include "import/WorkerProcess.h"

#include <algorithm>

namespace kiln {
namespace {

using namespace std::chrono_literals;

/// The longest that a cancellation goes unnoticed.
constexpr std::chrono::milliseconds pollInterval = 20ms;

std::chrono::milliseconds patienceFor(const std::filesystem::path& file, std::chrono::milliseconds base)
{
    std::error_code unreadable;
    const std::uintmax_t bytes = std::filesystem::file_size(file, unreadable);
    return unreadable ? base : base + std::chrono::milliseconds(bytes / 1000);
}

/// Relays progress until the worker gives its answer. Errors have no location.
Result<WorkerMessage> awaitAnswer(WorkerProcess& worker, std::chrono::milliseconds patience, ImportProgress& progress)
{
    // Counts waits rather than reading a clock, so that time spent suspended is not held against the worker.
    std::chrono::milliseconds silence = 0ms;
    while (!progress.cancelled) {
        switch (worker.channel().read(pollInterval)) {
        case WorkerChannel::Status::Closed:
            return Error{{}, concat("the importer ", worker.stop(), "; the file may be damaged")};
        case WorkerChannel::Status::Silent:
            silence += pollInterval;
            if (silence >= patience)
                return Error{{}, "the importer stopped making progress; the file may be damaged"};
            break;
        case WorkerChannel::Status::Partial: silence = 0ms; break;
        case WorkerChannel::Status::Complete:
            silence = 0ms;
            WorkerMessage message = worker.channel().take();
            if (message.kind != WorkerMessage::Kind::Progress)
                return message;
            progress.done = std::clamp(static_cast<float>(parseNumber(message.payload).value_or(0.0)), 0.0f, 1.0f);
        }
    }
    return Error{{}, "the import was cancelled"};
}

/// Gives the file's name to an error that has none.
template <class T> Result<T> blame(Result<T> result, const std::filesystem::path& file)
{
    if (!result && result.error().location.file.empty())
        return Error{{file.string(), result.error().location.line}, result.error().message};
    return result;
}

} // namespace

ImportProcess::ImportProcess() = default;

ImportProcess::ImportProcess(Options options) : m_options(std::move(options)) {}

ImportProcess::~ImportProcess() = default;

Result<ImportedModel> ImportProcess::importModel(const std::filesystem::path& file, ImportProgress& progress)
{
    const Result<std::string> bytes = blame(ask({WorkerMessage::Kind::ReadModel, file.string()}, file, progress), file);
    if (!bytes)
        return bytes.error();
    return blame(unpackModel(*bytes), file);
}

Result<Image> ImportProcess::importImage(const std::filesystem::path& file, ImportProgress& progress)
{
    const Result<std::string> bytes = blame(ask({WorkerMessage::Kind::ReadImage, file.string()}, file, progress), file);
    if (!bytes)
        return bytes.error();
    return blame(unpackImage(*bytes), file);
}

Result<std::string> ImportProcess::ask(const WorkerMessage& request, const std::filesystem::path& file,
                                       ImportProgress& progress)
{
    Result<std::unique_ptr<WorkerProcess>> worker = takeWorker();
    if (!worker)
        return worker.error();

    (*worker)->channel().send(request);
    Result<WorkerMessage> answer = awaitAnswer(**worker, patienceFor(file, m_options.patience), progress);
    // A worker that has failed is not used again: a damaged file may have damaged its memory too.
    if (!answer)
        return answer.error();
    if (answer->kind != WorkerMessage::Kind::Success)
        return unpackError(answer->payload);

    progress.done = 1.0f;
    const std::scoped_lock lock(m_mutex);
    m_idle.push_back(std::move(*worker));
    return std::move(answer->payload);
}

Result<std::unique_ptr<WorkerProcess>> ImportProcess::takeWorker()
{
    const std::scoped_lock lock(m_mutex);
    while (!m_idle.empty()) {
        std::unique_ptr<WorkerProcess> worker = std::move(m_idle.back());
        m_idle.pop_back();
        if (worker->channel().read(0ms) == WorkerChannel::Status::Silent)
            return worker;
    }
    const std::filesystem::path program = m_options.program.empty() ? programPath("kiln-import") : m_options.program;
    return WorkerProcess::start(program, m_options.memoryLimit);
}

} // namespace kiln
