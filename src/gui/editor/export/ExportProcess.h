#pragma once

#include "core/base/Diagnostics.h"

#include <QProcess>

namespace kiln {

struct ExportOptions;

/// Runs `kiln export` on a saved project.
class ExportProcess : public QObject {
    Q_OBJECT

public:
    struct Outcome {
        QString output; ///< Empty if it failed.
        std::vector<std::pair<QString, qint64>> sizes;
        QString selfTest;
    };

    explicit ExportProcess(QObject* parent);
    ~ExportProcess() override;

    void start(const ExportOptions& options);
    /// It clears up first, so ended() comes a moment later. An earlier export stays as it was.
    void cancel();
    bool isRunning() const { return m_process.state() != QProcess::NotRunning; }

signals:
    void stepped(const QString& step);
    void reported(const kiln::Diagnostic& diagnostic);
    void ended(const kiln::ExportProcess::Outcome& outcome);

private:
    void readLines();
    void finish();

    QProcess m_process;
    Outcome m_outcome;
};

} // namespace kiln
