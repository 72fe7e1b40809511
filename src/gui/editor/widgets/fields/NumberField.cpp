#include "gui/editor/widgets/fields/NumberField.h"

#include "core/base/Text.h"
#include "gui/editor/QtText.h"
#include "gui/editor/theme/Theme.h"
#include "gui/editor/widgets/Controls.h"
#include "gui/editor/widgets/fields/Arithmetic.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QScreen>

#include <cmath>

namespace kiln {
namespace {

constexpr int dragThreshold = 3;
constexpr int textMargin = 6;
constexpr double fineShare = 0.1;

double powerOfTenBelow(double value)
{
    return std::pow(10.0, std::floor(std::log10(value)));
}

/// Dividing by a whole number gives the double nearest to the decimal, which multiplying by 0.1 does not.
double roundTo(double value, double step)
{
    const double steps = std::round(value / step);
    return (step < 1 ? steps / std::round(1 / step) : steps * step) + 0.0;
}

/// Moves a pointer that has reached the screen's edge to the other side, so that a drag never runs out of room.
void wrapPointer(QPoint pointer, const QRect& screen)
{
    if (pointer.x() >= screen.right())
        QCursor::setPos(screen.left() + dragThreshold, pointer.y());
    else if (pointer.x() <= screen.left())
        QCursor::setPos(screen.right() - dragThreshold, pointer.y());
}

} // namespace

NumberField::NumberField(Format format, QWidget* parent) : QLineEdit(parent), m_format(std::move(format))
{
    setAttribute(Qt::WA_Hover);
    setAcceptDrops(false);
    setTyping(false);
}

void NumberField::setValue(double value)
{
    m_value = value;
    update();
}

QString NumberField::shortText(double value, const QFontMetrics& metrics, int width)
{
    if (std::abs(value) >= 1e7 || (value != 0 && std::abs(value) < 1e-3 && std::abs(value) >= 1e-5))
        return QString::number(value, 'g', 2);
    QString text;
    for (const double step : {0.001, 0.01, 0.1, 1.0}) {
        text = QString::number(roundTo(value, step), 'g', 12);
        if (metrics.horizontalAdvance(text) <= width)
            break;
    }
    return text;
}

QSize NumberField::sizeHint() const
{
    return {48, QLineEdit::sizeHint().height()};
}

bool NumberField::event(QEvent* event)
{
    if (event->type() != QEvent::ShortcutOverride || isTyping())
        return QLineEdit::event(event);
    // At rest, undo and the like belong to the window. During a drag, nothing does.
    const auto* key = static_cast<QKeyEvent*>(event);
    event->setAccepted(isDragging() || key->key() == Qt::Key_Delete);
    return true;
}

void NumberField::paintEvent(QPaintEvent* event)
{
    if (isTyping()) {
        QLineEdit::paintEvent(event);
        return;
    }
    const double shown = isDragging() ? m_drag->shown : m_value;
    QPainter painter(this);
    paintFieldBox(painter, *this, theme::field);
    if (m_format.slider) {
        const auto [from, to] = *m_format.slider;
        painter.setClipRect(QRectF(0, 0, width() * std::clamp((shown - from) / (to - from), 0.0, 1.0), height()));
        paintFieldBox(painter, *this, theme::highlight);
        painter.setClipping(false);
    }

    QRect area = rect().adjusted(textMargin, 0, -textMargin, 0);
    if (!m_format.letter.isEmpty()) {
        painter.setPen(m_format.letterColor);
        painter.drawText(area, Qt::AlignVCenter, m_format.letter);
        area.setLeft(area.left() + fontMetrics().horizontalAdvance('X') + 4);
    }
    const QString number = shortText(shown, fontMetrics(), area.width() + textMargin / 2);
    painter.setPen(isEnabled() ? theme::text : theme::disabledText);
    painter.drawText(area.adjusted(0, 0, textMargin, 0), Qt::AlignVCenter, number);
    if (fontMetrics().horizontalAdvance(number + ' ' + m_format.unit) <= area.width()) {
        painter.setPen(theme::disabledText);
        painter.drawText(area, Qt::AlignVCenter | Qt::AlignRight, m_format.unit);
    }
}

void NumberField::mousePressEvent(QMouseEvent* event)
{
    if (isTyping()) {
        QLineEdit::mousePressEvent(event);
    } else if (event->button() == Qt::LeftButton) {
        setFocus(Qt::MouseFocusReason);
        m_drag = Drag{event->globalX(), m_value, m_value, m_value};
    } else {
        endDrag(false);
    }
}

void NumberField::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (isTyping())
        selectAll();
    else
        mousePressEvent(event);
}

void NumberField::mouseMoveEvent(QMouseEvent* event)
{
    if (isTyping())
        QLineEdit::mouseMoveEvent(event);
    if (!m_drag)
        return;
    const int pixels = event->globalX() - m_drag->lastX;
    if (!m_drag->started && std::abs(pixels) < dragThreshold)
        return;
    m_drag->lastX = event->globalX();
    if (!std::exchange(m_drag->started, true))
        emit dragStarted();

    const QRect desktop = screen()->virtualGeometry();
    if (std::abs(pixels) < desktop.width() / 2) // More is the jump of wrapPointer().
        dragBy(pixels, event->modifiers());
    wrapPointer(event->globalPos(), desktop);
}

void NumberField::mouseReleaseEvent(QMouseEvent* event)
{
    if (isTyping()) {
        QLineEdit::mouseReleaseEvent(event);
    } else if (m_drag && event->button() == Qt::LeftButton) {
        const bool click = !m_drag->started;
        endDrag(true);
        setTyping(click);
    }
}

void NumberField::keyPressEvent(QKeyEvent* event)
{
    const bool enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (event->key() == Qt::Key_Escape && (m_drag || isTyping())) {
        endDrag(false);
        setTyping(false);
    } else if (isTyping() && enter) {
        setInvalid(*this, !acceptTyping());
    } else if (isTyping()) {
        QLineEdit::keyPressEvent(event);
    } else if (!m_drag && enter) {
        setTyping(true);
    } else if (!m_drag && event->text().size() == 1 && QStringLiteral("0123456789.,-(").contains(event->text())) {
        setTyping(true);
        QLineEdit::keyPressEvent(event);
    } else {
        event->ignore();
    }
}

void NumberField::focusInEvent(QFocusEvent* event)
{
    QLineEdit::focusInEvent(event);
    if (event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason)
        setTyping(true);
}

void NumberField::focusOutEvent(QFocusEvent* event)
{
    QLineEdit::focusOutEvent(event);
    endDrag(true);
    if (isTyping() && event->reason() != Qt::PopupFocusReason && !acceptTyping())
        setTyping(false);
}

double NumberField::stepPerPixel() const
{
    if (m_format.slider)
        return (m_format.slider->second - m_format.slider->first) / width();
    if (m_format.angle)
        return 0.5;
    return (m_format.whole ? 0.1 : 0.01) * powerOfTenBelow(std::max(1.0, std::abs(m_drag->start) / 10));
}

double NumberField::snapStep() const
{
    if (m_format.angle)
        return 15;
    if (m_format.slider)
        return powerOfTenBelow((m_format.slider->second - m_format.slider->first) / 5);
    return stepPerPixel() * 100;
}

void NumberField::dragBy(int pixels, Qt::KeyboardModifiers modifiers)
{
    const double step = stepPerPixel() * (modifiers.testFlag(Qt::ShiftModifier) ? fineShare : 1.0);
    double lowest = m_format.min;
    double highest = m_format.max;
    if (m_format.slider) {
        lowest = std::max(lowest, std::min(m_format.slider->first, m_drag->start));
        highest = std::min(highest, std::max(m_format.slider->second, m_drag->start));
    }
    const auto limited = [&](double value) { return std::max(lowest, std::min(value, highest)); };

    m_drag->exact = limited(m_drag->exact + pixels * step);
    const double grid = modifiers.testFlag(Qt::ControlModifier) ? snapStep() : powerOfTenBelow(step * 1.001);
    const double value = limited(roundTo(m_drag->exact, m_format.whole ? std::max(grid, 1.0) : grid));
    if (std::exchange(m_drag->shown, value) != value)
        change(value);
}

void NumberField::endDrag(bool keep)
{
    const std::optional<Drag> drag = std::exchange(m_drag, std::nullopt);
    if (!drag || !drag->started)
        return;
    if (keep) {
        emit dragFinished();
    } else {
        setValue(drag->start);
        emit dragCancelled();
    }
}

void NumberField::setTyping(bool typing)
{
    setReadOnly(!typing);
    setCursor(typing ? Qt::IBeamCursor : Qt::SizeHorCursor);
    setContextMenuPolicy(typing ? Qt::DefaultContextMenu : Qt::PreventContextMenu);
    setText(typing ? toQt(formatNumber(m_value)) : QString());
    selectAll();
    setInvalid(*this, false);
}

/// Returns false, still typing, if the text is no number.
bool NumberField::acceptTyping()
{
    QString typed = text().trimmed();
    if (typed.endsWith(m_format.unit))
        typed.chop(m_format.unit.size());
    const std::optional<double> number = evaluateArithmetic(typed.toStdString());
    // A comma is also a decimal point, but not before a space: "0, -1" is no subtraction.
    if (m_format.parts > 1 && (!number || typed.contains(", ")))
        return acceptList(typed);
    if (!number)
        return false;
    const bool modified = isModified();
    setTyping(false);
    if (modified)
        change(tidied(*number));
    return true;
}

bool NumberField::acceptList(QString typed)
{
    if (typed.startsWith('[') && typed.endsWith(']')) // As a file has it.
        typed = typed.mid(1, typed.size() - 2);
    std::vector<double> numbers;
    for (const QString& part : typed.split(typed.count(", ") == m_format.parts - 1 ? ", " : ",")) {
        const std::optional<double> number = evaluateArithmetic(part.trimmed().toStdString());
        if (!number)
            return false;
        numbers.push_back(tidied(*number));
    }
    if (std::ssize(numbers) != m_format.parts)
        return false;
    setTyping(false);
    emit allEdited(numbers);
    return true;
}

double NumberField::tidied(double typed) const
{
    constexpr int digits = 15; // So that 0.1+0.2 gives 0.3.
    const double tidy = m_format.whole ? std::round(typed) : QString::number(typed, 'g', digits).toDouble();
    return std::clamp(tidy, m_format.min, m_format.max);
}

void NumberField::change(double value)
{
    setValue(value);
    emit edited(value);
}

} // namespace kiln
