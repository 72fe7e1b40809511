#pragma once

#include <QColor>
#include <QIconEngine>

namespace kiln {

/// Draws an SVG file's shape in one colour, at exactly the size in device pixels that is asked for.
class TintedIconEngine : public QIconEngine {
public:
    TintedIconEngine(QString file, QColor color) : m_file(std::move(file)), m_color(std::move(color)) {}

    QIconEngine* clone() const override { return new TintedIconEngine(*this); }
    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override;
    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override;

private:
    QString m_file;
    QColor m_color;
};

} // namespace kiln
