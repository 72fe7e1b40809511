#pragma once

#include "core/scene/Edit.h"

#include <QObject>

#include <filesystem>

class QProcess;

namespace kiln {

class Document;

/// Runs Python against a copy of a document, in a `kiln script` process, so that nothing it does can harm the caller.
/// Its variables last until it is stopped or the project changes. No call blocks.
class ScriptProcess : public QObject {
    Q_OBJECT

public:
    explicit ScriptProcess(QObject* parent = nullptr);
    ~ScriptProcess() override;

    bool isBusy() const { return m_isBusy; }

    /// Either succeeded() or failed() follows, unless it is stopped. It must not be busy.
    void run(const QString& code, const Document& document, const std::vector<ObjectId>& selection);
    void stop();

signals:
    void printed(const QString& line);
    void succeeded(const kiln::Edits& edits, const std::vector<kiln::ObjectId>& selection);
    void failed(const QString& why);

private:
    void receive();
    void fail(const QString& why);

    QProcess* m_process;
    std::filesystem::path m_root;
    bool m_isBusy = false;
};

} // namespace kiln
