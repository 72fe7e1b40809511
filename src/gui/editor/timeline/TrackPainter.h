#pragma once

#include "gui/editor/timeline/TrackLayout.h"

#include <QPainter>

namespace kiln {

class Timeline;

/// How the ruler, the tracks and their keys look.
class TrackPainter {
public:
    TrackPainter(QWidget& widget, const Timeline& timeline, const TrackLayout& layout);

    void paint();
    void paintBox(const QRect& box);

private:
    void paintRuler();
    void paintName(int row, const QString& value);
    void paintKeys(int row);
    void paintPlayhead();

    QPainter m_painter;
    const Timeline& m_timeline;
    TrackLayout m_layout;
};

} // namespace kiln
