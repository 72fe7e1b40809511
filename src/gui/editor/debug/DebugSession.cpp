#include "gui/editor/debug/DebugSession.h"

#include "gui/editor/QtText.h"
#include "gui/editor/Workspace.h"
#include "link/GameProcess.h"

#include <QTimer>

namespace kiln {

DebugSession::DebugSession(Workspace& workspace, GameProcess& game, QObject* parent)
    : QObject(parent)
    , m_workspace(&workspace)
    , m_game(&game)
{
    connect(&game, &GameProcess::stateChanged, this, [this](GameProcess::State state) {
        if (state == GameProcess::State::Starting)
            QTimer::singleShot(0, this, &DebugSession::sendSettings);
        if (state != GameProcess::State::Stopped)
            return;
        m_state = {};
        m_isAsking = false;
        m_until = -1;
        emit stateChanged();
        emit answered({});
    });
    connect(&workspace, &Workspace::opened, this, &DebugSession::clearStops);
    const auto outdate = [this] { m_isOutdated = true; };
    connect(&game, &GameProcess::ticked, this, outdate);
    connect(&workspace, &Workspace::selectionChanged, this, outdate);
    connect(&workspace, &Workspace::historyChanged, this, outdate);
    auto* timer = new QTimer(this);
    connect(timer, &QTimer::timeout, this, &DebugSession::refresh);
    timer->start(120);
}

bool DebugSession::isLit(const QJsonObject& row) const
{
    const int afterglow = m_game->state() == GameProcess::State::Running ? 15 : 0;
    return row["on"].toBool()
           || (row["fired"].toDouble() > 0 && row["fired"].toDouble() + afterglow >= m_state["tick"].toDouble());
}

QJsonObject DebugSession::stopFor(const QJsonObject& row) const
{
    const QString key = row.contains("brick") ? "brick" : "property";
    return {{"object", m_state["object"]}, {key, row[key]}};
}

void DebugSession::setStop(const QJsonObject& row, bool stops)
{
    const QJsonValue stop = stopFor(row);
    for (int index = m_stops.size() - 1; index >= 0; --index) {
        if (m_stops.at(index) == stop)
            m_stops.removeAt(index);
    }
    if (stops)
        m_stops << stop;
    sendSettings();
    emit stateChanged();
}

void DebugSession::clearStops()
{
    m_stops = {};
    sendSettings();
    emit stateChanged();
}

void DebugSession::showUntil(qint64 tick)
{
    m_until = tick;
    m_isOutdated = true;
}

void DebugSession::showOnlyObject(bool only)
{
    m_onlyObject = only;
    m_isOutdated = true;
}

void DebugSession::setSpeed(double factor)
{
    m_speed = factor;
    sendSettings();
}

void DebugSession::rewind(qint64 tick)
{
    m_game->ask({{"ask", "rewind"}, {"tick", tick}}, this, [this](const QJsonObject& answer) {
        if (!answer.contains("refused"))
            return;
        m_isOutdated = true;
        emit m_workspace->reported({Severity::Warning, {}, answer["refused"].toString().toStdString()});
    });
    showUntil(-1);
    m_state["isRewinding"] = true;
    m_state["tick"] = tick;
    emit stateChanged();
    emit answered({});
}

void DebugSession::askWhy(QJsonObject what)
{
    what["ask"] = "why";
    if (!what.contains("serial"))
        what["object"] = m_state.value("object");
    m_game->ask(what, this, [this](const QJsonObject& answer) { emit answered(answer["lines"].toArray()); });
}

void DebugSession::sendSettings()
{
    m_game->ask({{"ask", "stops"}, {"list", m_stops}});
    m_game->ask({{"ask", "speed"}, {"factor", m_speed}});
}

void DebugSession::refresh()
{
    if (m_isAsking || m_game->state() == GameProcess::State::Stopped || !std::exchange(m_isOutdated, false))
        return;
    QJsonObject request{{"ask", "state"}, {"object", toQt(m_workspace->activeObject())}, {"onlyObject", m_onlyObject}};
    if (m_until >= 0)
        request["until"] = m_until;
    m_isAsking = true;
    m_game->ask(request, this, [this](const QJsonObject& state) {
        m_isAsking = false;
        const QJsonObject before = std::exchange(m_state, state);
        emit stateChanged();
        if (state["stop"].toDouble() > 0 && state["stop"] != before["stop"]) {
            askWhy({{"serial", state["stop"]}});
            emit stopped();
        }
        if (state["differs"].toDouble() > 0 && state["differs"] != before["differs"]) {
            const QString text = tr("by tick %1 the rewound game differs from the one that was played: a script "
                                    "depends on something outside it, such as the clock, or a file has changed");
            const QString warning = text.arg(state["differs"].toInt());
            emit m_workspace->reported({Severity::Warning, {}, warning.toStdString()});
            emit answered({QJsonObject{{"kind", "differs"}, {"text", warning}}});
        }
    });
}

} // namespace kiln
