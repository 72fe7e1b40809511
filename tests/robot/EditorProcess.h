#pragma once

#include "support/TempFolder.h"

#include <QtTest>

namespace kiln::test {

/// The real editor program, with settings of its own and the robot at its controls. Robot.cpp lists the commands.
class EditorProcess {
public:
    explicit EditorProcess(const QStringList& arguments,
                           QProcessEnvironment environment = QProcessEnvironment::systemEnvironment())
    {
        const QDir programs(QCoreApplication::applicationDirPath());
        environment.insert("QT_PLUGIN_PATH", programs.filePath("../robot"));
        environment.insert("QT_QPA_GENERIC_PLUGINS", "robot");
        for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME"})
            environment.insert(variable, QString::fromStdString(m_home.path()));
        m_process.setProcessEnvironment(environment);
        m_process.setProcessChannelMode(QProcess::ForwardedErrorChannel);
        m_process.start(programs.filePath("kiln"), arguments);
    }

    ~EditorProcess() { kill(); }

    EditorProcess(const EditorProcess&) = delete;
    EditorProcess& operator=(const EditorProcess&) = delete;

    std::filesystem::path dataFolder() const { return m_home.path() / "kiln/editor"; }

    /// With SIGKILL.
    void kill()
    {
        m_process.kill();
        m_process.waitForFinished();
    }

    void tell(const QString& command)
    {
        m_process.write(command.toUtf8() + '\n');
        m_process.waitForBytesWritten();
    }

    /// Empty if it has ended.
    QString hear()
    {
        std::ignore = QTest::qWaitFor(
            [this] { return m_process.canReadLine() || m_process.state() == QProcess::NotRunning; }, 120'000);
        return m_process.readLine().trimmed();
    }

    QString ask(const QString& command)
    {
        tell(command);
        return hear();
    }

private:
    TempFolder m_home;
    QProcess m_process;
};

} // namespace kiln::test
