#pragma once

#include "core/assets/Importer.h"

#include <chrono>
#include <mutex>

namespace kiln {

class WorkerProcess;
struct WorkerMessage;

/// Imports in `kiln-import` processes, so that no file can crash, hang or exhaust the caller.
/// Workers start on first use, one for each concurrent call, and serve until this is destroyed.
/// Every model that it returns has passed validateModel().
class ImportProcess final : public Importer {
public:
    struct Options {
        std::filesystem::path program; ///< Empty for the `kiln-import` beside the running program.
        /// How long a worker may show no progress. A second is added for each megabyte of the file.
        std::chrono::milliseconds patience = std::chrono::seconds(30);
        std::uint64_t memoryLimit = 0; ///< Bytes for each worker; 0 for half of the machine's memory.
    };

    ImportProcess();
    explicit ImportProcess(Options options);
    /// No call may be under way.
    ~ImportProcess() override;

    Result<ImportedModel> importModel(const std::filesystem::path& file, ImportProgress& progress) override;
    Result<Image> importImage(const std::filesystem::path& file, ImportProgress& progress) override;

private:
    /// Returns the payload of the worker's result.
    Result<std::string> ask(const WorkerMessage& request, const std::filesystem::path& file, ImportProgress& progress);
    Result<std::unique_ptr<WorkerProcess>> takeWorker();

    Options m_options;
    std::mutex m_mutex;
    std::vector<std::unique_ptr<WorkerProcess>> m_idle;
};

} // namespace kiln
