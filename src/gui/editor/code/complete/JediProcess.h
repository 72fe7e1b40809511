#pragma once

#include <QJsonObject>
#include <QTemporaryDir>

#include <deque>
#include <functional>

class QProcess;

namespace kiln {

class Workspace;

/// languages/python/_kiln_advise.py in a process of its own, started by the first question.
class JediProcess : public QObject {
    Q_OBJECT

public:
    using Answer = std::function<void(const QJsonArray&)>;

    JediProcess(Workspace& workspace, QObject* parent);
    ~JediProcess() override;

    /// Takes the place of a waiting request of the same kind for the same file.
    void ask(const QJsonObject& request, Answer answer);

private:
    void start();
    void sendNext();
    void receive();

    Workspace* m_workspace;
    QProcess* m_process;
    std::optional<QTemporaryDir> m_stubs; ///< Empty while they are outdated.
    std::deque<std::pair<QJsonObject, Answer>> m_waiting;
    Answer m_underWay;
};

} // namespace kiln
