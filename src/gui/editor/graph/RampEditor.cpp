#include "gui/editor/graph/RampEditor.h"

#include "gui/editor/theme/Theme.h"
#include "gui/editor/widgets/Controls.h"
#include "gui/editor/widgets/fields/ColorPicker.h"
#include "gui/editor/widgets/fields/ColorSwatch.h"
#include "gui/editor/widgets/fields/DragPad.h"
#include "gui/editor/widgets/fields/NumberField.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPainter>
#include <QScreen>
#include <QToolButton>

namespace kiln {
namespace {

/// The stops must be in order.
glm::vec4 rampColorAt(const std::vector<RampStop>& stops, float position)
{
    const auto next = std::ranges::upper_bound(stops, position, {}, &RampStop::position);
    if (next == stops.begin() || next == stops.end())
        return (next == stops.end() ? stops.back() : *next).color;
    const RampStop& last = next[-1];
    return glm::mix(last.color, next->color, (position - last.position) / (next->position - last.position));
}

std::vector<RampStop> inOrder(std::vector<RampStop> stops)
{
    std::ranges::stable_sort(stops, {}, &RampStop::position);
    return stops;
}

} // namespace

QImage rampImage(std::vector<RampStop> stops)
{
    stops = inOrder(std::move(stops));
    QImage image(256, 1, QImage::Format_RGB32);
    for (int x = 0; x < image.width(); ++x)
        image.setPixelColor(x, 0, displayColor(rampColorAt(stops, x / (image.width() - 1.0f))));
    return image;
}

/// A press takes hold of the stop that is there, or else makes one.
class RampEditor::Bar : public DragPad {
public:
    explicit Bar(RampEditor& editor) : m_editor(&editor) { setFixedHeight(46); }

protected:
    void mousePressEvent(QMouseEvent* event) override
    {
        m_grip.reset();
        DragPad::mousePressEvent(event);
    }

    void dragTo(QPointF point) override
    {
        std::vector<RampStop>& stops = m_editor->m_stops;
        const auto positionAt = [this](qreal x) {
            return static_cast<float>(std::round(std::clamp((x - margin) / strip().width(), 0.0, 1.0) * 200) / 200);
        };
        if (m_grip) {
            stops[m_editor->m_current].position = positionAt(point.x() - *m_grip);
        } else {
            const auto distance = [&](const RampStop& stop) { return std::abs(xOf(stop) - point.x()); };
            m_editor->m_current = std::ranges::min_element(stops, {}, distance) - stops.begin();
            if (distance(stops[m_editor->m_current]) > margin) {
                m_editor->m_current = stops.size();
                stops.push_back({positionAt(point.x()), rampColorAt(inOrder(stops), positionAt(point.x()))});
            }
            m_grip = point.x() - xOf(stops[m_editor->m_current]);
        }
        m_editor->change();
    }

    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        painter.drawImage(strip(), rampImage(m_editor->m_stops));
        painter.setRenderHint(QPainter::Antialiasing);
        for (std::size_t index = 0; index < m_editor->m_stops.size(); ++index) {
            const RampStop& stop = m_editor->m_stops[index];
            painter.setPen(QPen(index == m_editor->m_current ? theme::selection : theme::dimText, 1.5));
            painter.setBrush(displayColor(stop.color));
            painter.drawPolygon(
                QPolygonF({{0, -3}, {6, 4}, {6, 14}, {-6, 14}, {-6, 4}}).translated(xOf(stop), strip().bottom()));
        }
    }

private:
    static constexpr qreal margin = 8;

    QRectF strip() const { return {margin, 0, width() - 2 * margin, 30}; }
    qreal xOf(const RampStop& stop) const { return margin + std::clamp(stop.position, 0.0f, 1.0f) * strip().width(); }

    RampEditor* m_editor;
    std::optional<qreal> m_grip; ///< How far to the right of its middle the stop is held.
};

template <class Control> void RampEditor::forwardDrags(Control* control)
{
    connect(control, &Control::dragStarted, this, [this] {
        m_beforeDrag = m_stops;
        emit dragStarted();
    });
    connect(control, &Control::dragFinished, this, &RampEditor::dragFinished);
    connect(control, &Control::dragCancelled, this, [this] {
        m_stops = m_beforeDrag;
        display();
        emit dragCancelled();
    });
}

RampEditor::RampEditor(std::vector<RampStop> stops, QWidget* parent)
    : QFrame(parent, Qt::Popup)
    , m_stops(std::move(stops))
    , m_bar(new Bar(*this))
    , m_position(new NumberField({.min = 0, .max = 1, .slider = std::pair(0.0, 1.0)}))
    , m_swatch(new ColorSwatch)
    , m_remove(makeIconButton("delete", tr("Remove this stop")))
{
    setObjectName("rampEditor");
    setAttribute(Qt::WA_DeleteOnClose);
    setFixedWidth(320);
    m_position->setAccessibleName(tr("Position"));
    auto* row = new QHBoxLayout;
    row->addWidget(m_position, 2);
    row->addWidget(m_swatch, 3);
    row->addWidget(m_remove);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_bar);
    layout->addLayout(row);
    layout->addWidget(makePlainLabel(tr("Click the ramp to add a stop."), "dim"));

    forwardDrags(m_bar);
    forwardDrags(m_position);
    connect(m_position, &NumberField::edited, this, [this](double position) {
        m_stops[m_current].position = static_cast<float>(position);
        change();
    });
    connect(m_swatch, &QAbstractButton::clicked, this, &RampEditor::chooseColor);
    connect(m_remove, &QAbstractButton::clicked, this, &RampEditor::removeStop);
    display();
}

void RampEditor::popUpBy(const QRect& anchor)
{
    adjustSize();
    const QRect desktop = parentWidget()->screen()->availableGeometry();
    const bool fits = anchor.bottom() + height() + 4 <= desktop.bottom();
    move(std::max(desktop.left(), std::min(anchor.center().x() - width() / 2, desktop.right() - width())),
         fits ? anchor.bottom() + 4 : anchor.top() - height() - 3);
    show();
    m_bar->setFocus();
}

void RampEditor::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Delete && !m_bar->isDragging())
        removeStop();
    else
        QFrame::keyPressEvent(event);
}

void RampEditor::chooseColor()
{
    auto* picker = new ColorPicker(true, this);
    picker->setAttribute(Qt::WA_DeleteOnClose);
    forwardDrags(picker);
    connect(picker, &ColorPicker::edited, this, [this](glm::vec4 color) {
        m_stops[m_current].color = color;
        change();
    });
    picker->setColor(m_stops[m_current].color);
    picker->popUpBelow(*m_swatch);
}

void RampEditor::removeStop()
{
    if (m_stops.size() < 2)
        return;
    m_stops.erase(m_stops.begin() + static_cast<std::ptrdiff_t>(m_current));
    change();
}

void RampEditor::change()
{
    display();
    emit edited(m_stops);
}

void RampEditor::display()
{
    m_current = std::min(m_current, m_stops.size() - 1);
    m_position->setValue(m_stops[m_current].position);
    m_swatch->setColor(m_stops[m_current].color);
    m_remove->setEnabled(m_stops.size() > 1);
    m_bar->update();
}

} // namespace kiln
