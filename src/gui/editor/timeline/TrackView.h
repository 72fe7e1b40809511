#pragma once

#include "core/keyframes/Clip.h"
#include "gui/editor/timeline/TrackLayout.h"

#include <QAbstractScrollArea>

namespace kiln {

class Timeline;

/// The ruler and the tracks, where the playhead is scrubbed and keys are selected and dragged.
class TrackView : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit TrackView(Timeline& timeline);

    /// In the pixels of viewport().
    TrackLayout places() const;

protected:
    bool event(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    /// The left button, while it is down.
    struct Press {
        enum class Kind { Scrub, Keys, Box };

        Kind kind = Kind::Scrub;
        QPoint start;
        QPoint now;
        std::vector<keyframes::KeyId> selection; ///< As the press left it.
        keyframes::KeyId key;
        std::optional<keyframes::Clip> before; ///< Set once keys are being dragged.
        double moved = 0.0;
    };

    const keyframes::KeyTrack* trackAt(QPoint point) const;
    std::vector<keyframes::KeyId> keysIn(const QRect& box) const;
    std::optional<keyframes::KeyId> keyAt(QPoint point) const;
    QString toolTipAt(QPoint point) const;
    std::function<void()> commandFor(const QKeyEvent& event);

    void pressLane(QPoint point, bool extends);
    void dragKeys(bool finely);
    void cancelPress();
    void follow();
    void fit();

    Timeline* m_timeline;
    double m_pixelsPerSecond = TrackLayout().pixelsPerSecond;
    double m_followedTime = 0.0;
    std::optional<Press> m_press;
};

} // namespace kiln
