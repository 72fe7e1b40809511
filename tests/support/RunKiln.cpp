#include "support/RunKiln.h"

#include "core/files/Installation.h"

#include <QProcess>

namespace kiln::test {

QProcessEnvironment noDisplay()
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.remove("DISPLAY");
    environment.remove("WAYLAND_DISPLAY");
    return environment;
}

Outcome runKiln(const std::filesystem::path& folder, const QStringList& arguments,
                const QProcessEnvironment& environment)
{
    return runProgramIn(folder, programPath("kiln"), arguments, environment);
}

Outcome runProgramIn(const std::filesystem::path& folder, const std::filesystem::path& program,
                     const QStringList& arguments, const QProcessEnvironment& environment)
{
    QProcess process;
    process.setWorkingDirectory(QString::fromStdString(folder.string()));
    process.setProcessEnvironment(environment);
    process.start(QString::fromStdString(program.string()), arguments);
    const bool exited = process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
    return {exited ? process.exitCode() : -1, process.readAllStandardOutput().toStdString(),
            process.readAllStandardError().toStdString()};
}

} // namespace kiln::test
