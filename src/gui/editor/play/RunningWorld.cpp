#include "gui/editor/play/RunningWorld.h"

#include "core/formats/InlineCodec.h"
#include "core/scene/History.h"
#include "game/debug/WorldFeed.h"
#include "game/draw/Stage.h"
#include "gui/editor/Workspace.h"
#include "gui/editor/play/Spawned.h"
#include "link/GameProcess.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QTimer>

namespace kiln {

RunningWorld::RunningWorld(Workspace& workspace, GameProcess& game, QObject* parent)
    : QObject(parent)
    , m_workspace(&workspace)
    , m_game(&game)
{
    auto* timer = new QTimer(this);
    timer->setInterval(66);
    connect(timer, &QTimer::timeout, this, &RunningWorld::ask);
    connect(&game, &GameProcess::stateChanged, this, [this, timer](GameProcess::State state) {
        if (state != GameProcess::State::Stopped)
            return timer->start();
        timer->stop();
        m_isAsking = false;
    });
}

void RunningWorld::ask()
{
    if (std::exchange(m_isAsking, true))
        return;
    m_game->ask({{"ask", "world"}}, this, [this](const QJsonObject& answer) {
        if (const QJsonArray list = answer["news"].toArray(); m_workspace->inScratch() && !list.isEmpty())
            take(list);
        m_isAsking = false;
    });
}

void RunningWorld::take(const QJsonArray& list)
{
    std::vector<ObjectId> changed;
    for (const auto& entry : list) {
        const QJsonObject each = entry.toObject();
        const Result<Record> values = decodeRecord(each["values"].toString().toStdString());
        if (!values)
            continue;
        const ObjectNews news{static_cast<ObjectNews::Kind>(each["kind"].toInt()), each["id"].toString().toStdString(),
                              each["parent"].toString().toStdString(), each["asleep"].toBool(), *values};
        // The game is a moment behind a drag, and would make the object tremble.
        if (news.kind != ObjectNews::Kind::Moved)
            changed.push_back(news.id);
        else if (m_workspace->history().inGesture() && std::ranges::count(m_workspace->selection(), news.id) > 0)
            continue;
        World& world = m_workspace->stage().world();
        news.applyTo(world);
        if (each["foreign"].toBool())
            world.service<ForeignObjects>().ids.insert(news.id);
        else
            world.service<ForeignObjects>().ids.erase(news.id);
    }
    m_workspace->showRunning(changed);
}

} // namespace kiln
