#pragma once

#include <QAbstractListModel>

namespace kiln {

class HudChannel;
class ObjectBridge;

/// The objects of all running scenes that have a tag and are awake, in the order in which they were noticed.
class TaggedModel : public QAbstractListModel {
    Q_OBJECT
    Q_PROPERTY(int count READ rowCount NOTIFY countChanged)

public:
    TaggedModel(HudChannel& channel, std::string tag, QObject* parent);

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

    /// Null if there is no such row.
    Q_INVOKABLE QObject* get(int row) const;

    /// See ObjectBridge::update().
    bool update();

signals:
    void countChanged();

private:
    void followMembers();

    HudChannel* m_channel;
    std::string m_tag;
    std::vector<ObjectBridge*> m_rows;
};

} // namespace kiln
