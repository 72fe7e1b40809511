#include "gui/editor/widgets/fields/ColorPicker.h"

#include "core/base/Text.h"
#include "gui/editor/theme/Theme.h"
#include "gui/editor/widgets/Controls.h"
#include "gui/editor/widgets/fields/DragPad.h"
#include "gui/editor/widgets/fields/NumberField.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QScreen>

#include <glm/gtc/color_space.hpp>

namespace kiln {
float brightnessOf(glm::vec4 linear)
{
    return std::max({1.0f, linear.r, linear.g, linear.b});
}

QColor displayColor(glm::vec4 linear)
{
    const glm::vec3 srgb =
        glm::clamp(glm::convertLinearToSRGB(glm::vec3(linear) / brightnessOf(linear), 2.4f), 0.0f, 1.0f);
    return QColor::fromRgbF(srgb.r, srgb.g, srgb.b);
}

/// Either the strip of hues, or the square of one hue's saturations and values.
class ColorPicker::Pad : public DragPad {
public:
    Pad(ColorPicker& picker, bool hues) : m_picker(&picker), m_hues(hues)
    {
        setObjectName(hues ? "hues" : "shades");
        setFixedHeight(hues ? 24 : 160);
    }

protected:
    void dragTo(QPointF point) override
    {
        const float across = std::clamp((point.x() - area().left()) / area().width(), 0.0, 1.0);
        const float up = std::clamp((area().bottom() - point.y()) / area().height(), 0.0, 1.0);
        const glm::vec3 hsv = m_picker->m_hsv;
        m_picker->pickHsv(m_hues ? glm::vec3(across, hsv.y, hsv.z) : glm::vec3(hsv.x, across, up));
    }

    void paintEvent(QPaintEvent* /*event*/) override
    {
        const glm::vec3 hsv = m_picker->m_hsv;
        const QColor pure = QColor::fromHsvF(hsv.x, 1, 1);
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        if (m_hues) {
            fill(painter, area().topRight(),
                 {Qt::red, Qt::yellow, Qt::green, Qt::cyan, Qt::blue, Qt::magenta, Qt::red});
            paintHandle(painter, {area().left() + hsv.x * area().width(), area().center().y()}, pure);
        } else {
            fill(painter, area().topRight(), {Qt::white, pure});
            fill(painter, area().bottomLeft(), {QColor(0, 0, 0, 0), Qt::black});
            paintHandle(painter, area().bottomLeft() + QPointF(hsv.y * area().width(), -hsv.z * area().height()),
                        QColor::fromHsvF(hsv.x, hsv.y, hsv.z));
        }
    }

private:
    /// Leaves room for the handle.
    QRectF area() const { return rect().adjusted(7, 7, -7, -7); }

    void fill(QPainter& painter, QPointF towards, const std::vector<QColor>& colors) const
    {
        QLinearGradient gradient(area().topLeft(), towards);
        for (std::size_t i = 0; i < colors.size(); ++i)
            gradient.setColorAt(static_cast<double>(i) / (colors.size() - 1), colors[i]);
        painter.setPen(Qt::NoPen);
        painter.setBrush(gradient);
        painter.drawRoundedRect(area(), 4, 4);
    }

    ColorPicker* m_picker;
    bool m_hues;
};

template <class Control> void ColorPicker::forwardDrags(Control* control)
{
    connect(control, &Control::dragStarted, this, &ColorPicker::dragStarted);
    connect(control, &Control::dragFinished, this, &ColorPicker::dragFinished);
    connect(control, &Control::dragCancelled, this, &ColorPicker::dragCancelled);
}

ColorPicker::ColorPicker(bool withAlpha, QWidget* parent)
    : QFrame(parent, Qt::Popup)
    , m_shades(new Pad(*this, false))
    , m_hues(new Pad(*this, true))
    , m_hex(new QLineEdit)
    , m_intensityField(makeIntensity())
{
    setObjectName("colorPicker");
    setAttribute(Qt::WA_NoMouseReplay); // Or a click on the swatch would close it and open it again.
    setFixedWidth(290);
    forwardDrags<DragPad>(m_shades);
    forwardDrags<DragPad>(m_hues);
    connect(m_hex, &QLineEdit::editingFinished, this, &ColorPicker::readHex);
    connect(m_hex, &QLineEdit::returnPressed, this, &QWidget::close, Qt::QueuedConnection); // After it is read.

    auto* hexRow = new QHBoxLayout;
    hexRow->setSpacing(10);
    hexRow->addWidget(makePlainLabel(tr("sRGB hex"), "dim"));
    hexRow->addWidget(m_hex, 1);
    hexRow->addWidget(m_intensityField, 1);
    auto* fields = new QVBoxLayout;
    fields->setContentsMargins(7, 4, 7, 7);
    fields->setSpacing(6);
    fields->addLayout(makeNumbers(withAlpha ? 4 : 3));
    fields->addLayout(hexRow);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 4, 4, 4);
    layout->setSpacing(0);
    layout->addWidget(m_shades);
    layout->addWidget(m_hues);
    layout->addLayout(fields);
}

void ColorPicker::setColor(glm::vec4 linear)
{
    if (std::exchange(m_linear, linear) == linear)
        return;
    m_intensity = brightnessOf(linear);
    const QColor color = displayColor(linear);
    m_hsv = {color.hsvHueF() < 0 ? m_hsv.x : color.hsvHueF(), color.hsvSaturationF(), color.valueF()};
    display();
}

void ColorPicker::popUpBelow(const QWidget& anchor)
{
    adjustSize();
    const QRect around(anchor.mapToGlobal(QPoint()), anchor.size());
    const QRect desktop = anchor.screen()->availableGeometry();
    const bool fits = around.bottom() + height() + 4 <= desktop.bottom();
    move(std::max(desktop.left(), around.right() - width()), fits ? around.bottom() + 4 : around.top() - height() - 3);
    show();
    m_shades->setFocus();
}

QLayout* ColorPicker::makeNumbers(int count)
{
    auto* row = new QHBoxLayout;
    row->setSpacing(3);
    for (int part = 0; part < count; ++part) {
        NumberField::Format format{.min = 0, .slider = std::pair(0.0, 1.0), .letter = QChar("RGBA"[part])};
        format.letterColor = part < 3 ? theme::axis(part) : theme::dimText;
        NumberField* field = m_numbers.emplace_back(new NumberField(format));
        field->setToolTip(part < 3 ? tr("Linear. Type a number above 1 for more than white.") : tr("Alpha"));
        forwardDrags(field);
        connect(field, &NumberField::edited, this, [this, part](double value) {
            glm::vec4 linear = m_linear;
            linear[part] = static_cast<float>(value);
            setColor(linear);
            emit edited(linear);
        });
        row->addWidget(field);
    }
    return row;
}

NumberField* ColorPicker::makeIntensity()
{
    auto* field = new NumberField({.min = 1,
                                   .max = 1e6,
                                   .slider = std::pair(1.0, 16.0),
                                   .letter = QStringLiteral("×"),
                                   .letterColor = theme::dimText});
    field->setObjectName("intensity");
    field->setToolTip(tr("Intensity: how many times brighter than the screen can show"));
    forwardDrags(field);
    connect(field, &NumberField::edited, this, [this](double intensity) {
        m_intensity = static_cast<float>(intensity);
        pickHsv(m_hsv);
    });
    return field;
}

void ColorPicker::pick(const QColor& srgb)
{
    constexpr float steps = 10000.0f; // Short in a file, yet finer than the darkest step of a hex code.
    const glm::vec3 linear = glm::convertSRGBToLinear(glm::vec3(srgb.redF(), srgb.greenF(), srgb.blueF()));
    m_linear = {glm::round(linear * m_intensity * steps) / steps, m_linear.a};
    display();
    emit edited(m_linear);
}

void ColorPicker::pickHsv(glm::vec3 hsv)
{
    m_hsv = hsv;
    pick(QColor::fromHsvF(hsv.x, hsv.y, hsv.z));
}

void ColorPicker::readHex()
{
    if (!m_hex->isModified())
        return;
    m_hex->setModified(false);
    const QString typed = m_hex->text().trimmed();
    const QColor color(QColor::isValidColor(typed) ? typed : '#' + typed);
    if (!color.isValid()) {
        display();
        return;
    }
    m_hsv = {std::max(color.hsvHueF(), 0.0), color.hsvSaturationF(), color.valueF()};
    pick(color);
}

void ColorPicker::display()
{
    if (!m_hex->isModified())
        m_hex->setText(displayColor({glm::vec3(m_linear) / m_intensity, 1.0f}).name().toUpper());
    m_intensityField->setValue(widen(m_intensity));
    for (std::size_t part = 0; part < m_numbers.size(); ++part)
        m_numbers[part]->setValue(widen(m_linear[part]));
    m_shades->update();
    m_hues->update();
}

} // namespace kiln
