#include "gui/player/bridge/TaggedModel.h"

#include "game/Game.h"
#include "gui/player/bridge/HudChannel.h"
#include "gui/player/bridge/ObjectBridge.h"
#include "logic/run/ObjectIndex.h"

#include <set>

namespace kiln {
namespace {

enum TaggedRole { ObjectRole = Qt::UserRole, NameRole };

} // namespace

TaggedModel::TaggedModel(HudChannel& channel, std::string tag, QObject* parent)
    : QAbstractListModel(parent)
    , m_channel(&channel)
    , m_tag(std::move(tag))
{
    followMembers();
}

int TaggedModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

QVariant TaggedModel::data(const QModelIndex& index, int role) const
{
    QObject* object = get(index.row());
    if (!object)
        return {};
    return role == ObjectRole ? QVariant::fromValue(object) : object->objectName();
}

QHash<int, QByteArray> TaggedModel::roleNames() const
{
    return {{ObjectRole, "object"}, {NameRole, "name"}};
}

QObject* TaggedModel::get(int row) const
{
    return row >= 0 && row < rowCount() ? m_rows[row] : nullptr;
}

bool TaggedModel::update()
{
    followMembers();
    bool hasNewName = false;
    for (int row = 0; row < rowCount(); ++row) {
        const QString name = m_rows[row]->objectName();
        hasNewName |= m_rows[row]->update();
        if (name != m_rows[row]->objectName())
            emit dataChanged(index(row), index(row), {NameRole});
    }
    return hasNewName;
}

void TaggedModel::followMembers()
{
    const auto membersOf = [this](World& world) { return world.service<logic::ObjectIndex>().tagged(m_tag).members(); };
    const auto scenes = m_channel->game().scenes().all();
    for (const auto& scene : scenes)
        scene->stage().world().service<logic::ObjectIndex>().refresh();

    const int before = rowCount();
    std::set<std::pair<const World*, Slot>> listed;
    for (int row = before - 1; row >= 0; --row) {
        const Object object = m_rows[row]->object().get();
        if (object && !object.world().isAsleep(object.slot())
            && std::ranges::binary_search(membersOf(object.world()), object.slot())) {
            listed.emplace(&object.world(), object.slot());
            continue;
        }
        beginRemoveRows({}, row, row);
        ObjectBridge* gone = m_rows[row];
        m_rows.erase(m_rows.begin() + row);
        endRemoveRows();
        gone->deleteLater(); // After its delegate, whose bindings would find it missing.
    }
    for (const auto& scene : scenes) {
        World& world = scene->stage().world();
        for (const Slot slot : membersOf(world)) {
            if (world.isAsleep(slot) || listed.contains({&world, slot}))
                continue;
            auto* object = new ObjectBridge(*m_channel, this);
            object->bind({world.at(slot), scene});
            object->update();
            beginInsertRows({}, rowCount(), rowCount());
            m_rows.push_back(object);
            endInsertRows();
        }
    }
    if (rowCount() != before)
        emit countChanged();
}

} // namespace kiln
