#include "gui/player/text/QtTypesetter.h"

#include "core/interface/Typesetter.h"
#include "gui/player/text/Fonts.h"
#include "gui/player/text/Translations.h"

#include <QGuiApplication>
#include <QImage>
#include <QPainter>
#include <QPainterPath>

namespace kiln {
namespace {

constexpr int letterPixels = 96;
constexpr qreal outlinePixels = 12;
constexpr qreal mostPixels = 4096;     ///< Along one side. Longer texts are drawn with smaller letters.
constexpr int mostCharacters = 10'000; ///< By then, letters are a pixel or two.

QPainterPath outlinesOf(const QString& text, const QFont& font, HudLabel::Align align, QRectF& box)
{
    const QFontMetricsF metrics(font);
    QPainterPath path;
    path.setFillRule(Qt::WindingFill);
    qreal top = 0;
    for (const QString& line : text.left(mostCharacters).split('\n')) {
        const qreal width = metrics.horizontalAdvance(line);
        const qreal left = -width * static_cast<int>(align) / 2;
        path.addText(left, top + metrics.ascent(), font, line);
        box |= QRectF(left, top, width, metrics.height());
        top += metrics.lineSpacing();
    }
    return path;
}

class QtTypesetter final : public Typesetter {
public:
    Result<Lettering> set(const Order& order) override
    {
        QFont font = QGuiApplication::font();
        if (!order.font.empty()) {
            const Result<QString> family = familyOfFont(order.font);
            if (!family)
                return family.error();
            font.setFamily(*family);
        }
        font.setBold(order.font.empty()); // Thin strokes fade at a distance.
        font.setPixelSize(letterPixels);
        font.setHintingPreference(QFont::PreferNoHinting);
        QRectF box;
        const QPainterPath path = outlinesOf(QString::fromStdString(order.text), font, order.align, box);
        if (path.isEmpty())
            return Lettering();
        box = box.united(path.boundingRect()).adjusted(-outlinePixels, -outlinePixels, outlinePixels, outlinePixels);

        const qreal scale = std::min(1.0, mostPixels / std::max(box.width(), box.height()));
        QImage picture((box.size() * scale).toSize().expandedTo({1, 1}), QImage::Format_ARGB32_Premultiplied);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.scale(scale, scale);
        painter.translate(-box.topLeft());
        if (order.outline)
            painter.strokePath(path, QPen(Qt::black, outlinePixels, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.fillPath(path, Qt::white);
        painter.end();
        const glm::vec2 origin(outlinePixels * scale, (QFontMetricsF(font).ascent() - box.top()) * scale);
        return Lettering{imageOf(picture, order.outline ? 0 : 255), static_cast<float>(letterPixels * scale), origin};
    }

    std::string translated(const std::string& text) const override { return translatedSceneText(text); }

private:
    /// Clear pixels get the grey of the letters' edge, since filtering mixes it in.
    static std::shared_ptr<const Image> imageOf(const QImage& picture, std::uint8_t edge)
    {
        const QImage straight = picture.convertToFormat(QImage::Format_RGBA8888);
        Image image{picture.width(), picture.height(), {straight.bits(), straight.bits() + straight.sizeInBytes()}};
        for (auto pixel = image.pixels.begin(); pixel != image.pixels.end(); pixel += 4) {
            if (pixel[3] == 0)
                std::fill_n(pixel, 3, edge);
        }
        return std::make_shared<const Image>(std::move(image));
    }
};

} // namespace

void installTypesetter()
{
    static QtTypesetter typesetter;
    if (std::exchange(Typesetter::installed(), &typesetter) != &typesetter)
        qAddPostRoutine([] { Typesetter::installed() = nullptr; });
}

} // namespace kiln
