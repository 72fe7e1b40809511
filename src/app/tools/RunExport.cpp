#include "app/cli/Commands.h"
#include "app/cli/Terminal.h"
#include "app/tools/QtCompilers.h"
#include "app/tools/Run.h"
#include "import/ImportProcess.h"
#include "tools/export/Export.h"

#include <QTemporaryDir>

#include <nlohmann/json.hpp>

#include <csignal>
#include <cstdio>

namespace kiln {
namespace {

std::atomic<bool> exportIsCancelled = false;

void printJson(const nlohmann::json& line)
{
    std::puts(line.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace).c_str());
    std::fflush(stdout);
}

/// Gives `work` a job that Ctrl+C ends in good order, so that nothing half written stays behind.
int withJob(bool isForEditor, const std::function<Result<>(const shipping::Job&)>& work)
{
    for (const int number : {SIGINT, SIGTERM})
        std::signal(number, [](int /*received*/) { exportIsCancelled = true; });
    os::surviveFileSizeLimit();
    const QTemporaryDir folder;
    if (!folder.isValid())
        return fail({{}, "no temporary folder can be made: " + folder.errorString().toStdString()});
    Diagnostics diagnostics([isForEditor](const Diagnostic& each) {
        clearProgress();
        if (exportIsCancelled && each.message != shipping::cancellation().message) // Ctrl+C ends its helpers too.
            return;
        if (!isForEditor)
            return Diagnostics::print(each);
        printJson({{"severity", static_cast<int>(each.severity)},
                   {"file", each.location.file},
                   {"line", each.location.line},
                   {"message", each.message}});
    });
    const auto tell = [isForEditor](const std::string& step) {
        isForEditor ? printJson({{"step", step}}) : showProgress(step + "...");
    };
    const Result<> done = work({diagnostics, exportIsCancelled, tell, folder.path().toStdString()});
    clearProgress();
    if (!done)
        diagnostics.error(done.error());
    return done ? 0 : exitBadInput;
}

void printReport(const ExportReport& report, bool isForEditor)
{
    std::vector<std::pair<std::string, std::uintmax_t>> rows;
    std::uintmax_t total = 0;
    for (const auto& [group, size] : report.sizes) {
        rows.emplace_back(titleOf(group), size);
        total += size;
    }
    rows.emplace_back("Total", total);
    if (report.archiveSize)
        rows.emplace_back("Archive", *report.archiveSize);
    const std::string leftOut = report.leftOut.empty() ? "" : describeLeftOut(report.leftOut);
    if (isForEditor)
        return printJson(
            {{"output", report.output.string()}, {"sizes", rows}, {"leftOut", leftOut}, {"selfTest", report.selfTest}});
    clearProgress();
    std::printf("Exported to %s\n", report.output.string().c_str());
    for (const auto& [title, size] : rows) {
        const std::uintmax_t tenths = (size + 99'999) / 100'000; // Whatever the locale's decimal mark is.
        std::printf("  %-20s%5llu.%d MB\n", title.c_str(), static_cast<unsigned long long>(tenths / 10),
                    static_cast<int>(tenths % 10));
    }
    if (!leftOut.empty())
        std::puts(leftOut.c_str());
    std::printf("Self-test: %s\n", report.selfTest.c_str());
}

} // namespace

int run(const ExportCommand& command)
{
    return withJob(command.isForEditor, [&command](const shipping::Job& job) -> Result<> {
        QtCompilers qt(job.diagnostics);
        static_cast<void>(qt.startQt());
        ImportProcess importer;
        const Result<ExportReport> report = exportGame(command.options, importer, qt.compilers(), job);
        if (!report)
            return report.error();
        printReport(*report, command.isForEditor);
        return {};
    });
}

int run(const PackPlayerCommand& command)
{
    return withJob(false, [&command](const shipping::Job& job) { return packPlayerTemplate(command.output, job); });
}

} // namespace kiln
