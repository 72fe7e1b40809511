#pragma once

#include "core/base/Diagnostics.h"

#include <QProcess>

#include <filesystem>

namespace kiln {

/// Runs `kiln bake` on a saved scene. That writes the lightmap as its last step, and leaves the scene alone.
class BakeProcess : public QObject {
    Q_OBJECT

public:
    explicit BakeProcess(QObject* parent);
    ~BakeProcess() override;

    void start(const std::filesystem::path& scene);
    /// The last bake stays as it was.
    void cancel();
    bool isRunning() const { return m_process.state() != QProcess::NotRunning; }

signals:
    /// `done` is from 0 to 1.
    void progressed(double done, double secondsLeft);
    void reported(const kiln::Diagnostic& diagnostic);
    void ended(bool hasBaked);

private:
    void readProgress();
    void finish(int status, QProcess::ExitStatus how);

    QProcess m_process;
    bool m_isCancelled = false;
};

} // namespace kiln
