#pragma once

#include <QRect>

#include <cmath>

namespace kiln {

/// Where things are in the timeline: a ruler on top, and a row for each track with its name at the left.
struct TrackLayout {
    static constexpr int rulerHeight = 24;
    static constexpr int rowHeight = 26;
    static constexpr int namesWidth = 250;
    static constexpr int lead = 16; ///< Between the names and the moment 0.

    QSize size;
    QPoint scroll;
    double pixelsPerSecond = 150.0;

    double xOf(double time) const { return namesWidth + lead + time * pixelsPerSecond - scroll.x(); }
    double timeAt(double x) const { return (x - xOf(0.0)) / pixelsPerSecond; }

    QRect row(int index) const { return {0, rulerHeight + index * rowHeight - scroll.y(), size.width(), rowHeight}; }
    /// It may be past the last track. Below 0 on the ruler.
    int rowAt(int y) const { return y < rulerHeight ? -1 : (y - rulerHeight + scroll.y()) / rowHeight; }
    QPointF keyPlace(int index, double time) const { return {xOf(time), QRectF(row(index)).center().y()}; }
    /// Keys that one track.
    QRect keyButton(int index) const { return {namesWidth - rowHeight, row(index).top(), rowHeight, rowHeight}; }
    QRect lanes() const { return {namesWidth, rulerHeight, size.width() - namesWidth, size.height() - rulerHeight}; }

    /// The least of 0.01, 0.05, 0.1, 0.5, 1, 5 and so on that is this many pixels long, in seconds.
    double stepOver(int pixels) const
    {
        double hundredths = 1.0;
        for (bool byFive = true; hundredths * pixelsPerSecond < pixels * 100.0; byFive = !byFive)
            hundredths *= byFive ? 5.0 : 2.0;
        return hundredths / 100;
    }

    double snapped(double seconds, bool finely) const
    {
        const double step = finely ? 0.01 : stepOver(6);
        return std::round(std::round(seconds / step) * step * 100) / 100;
    }
};

} // namespace kiln
