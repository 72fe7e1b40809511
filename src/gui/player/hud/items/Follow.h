#pragma once

#include <QPointer>
#include <QQuickItem>
#include <QVector3D>

namespace kiln {

class HudBox;

/// Keeps the middle of its bottom edge where an object is drawn. See qml/Kiln/Controls/Follow.qml.
class Follow : public QQuickItem {
    Q_OBJECT
    Q_PROPERTY(QObject* object MEMBER m_object NOTIFY aimChanged)
    Q_PROPERTY(QVector3D offset MEMBER m_offset NOTIFY aimChanged)
    Q_PROPERTY(bool above MEMBER m_isAbove NOTIFY aimChanged)
    Q_PROPERTY(bool inView READ isInView NOTIFY inViewChanged)
    Q_PROPERTY(qreal distance READ distance NOTIFY distanceChanged)

public:
    using QQuickItem::QQuickItem;

    bool isInView() const { return m_isInView; }
    qreal distance() const { return m_distance; }

    void place(const HudBox& box);

signals:
    void aimChanged();
    void inViewChanged();
    void distanceChanged();

protected:
    void itemChange(ItemChange change, const ItemChangeData& data) override;
    void componentComplete() override;

private:
    void join();

    QPointer<QObject> m_object;
    QVector3D m_offset;
    bool m_isAbove = true;
    bool m_isInView = false;
    qreal m_distance = 0;
};

} // namespace kiln
