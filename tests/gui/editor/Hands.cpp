#include "gui/editor/Hands.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QComboBox>
#include <QMessageBox>
#include <QPointer>
#include <QScrollArea>
#include <QTextDocumentFragment>
#include <QWindow>

namespace kiln::test {
namespace {

/// Lays the window out, scrolls to the widget, and returns the point in the window's pixels.
QPoint reach(QWidget* widget, std::optional<QPoint> point)
{
    if (!widget)
        qFatal("The widget does not exist");
    for (int round = 0; round < 8; ++round) // A change of size climbs one layout in each round.
        QCoreApplication::sendPostedEvents();
    if (!widget->isVisible())
        qFatal("The widget is hidden");
    const QPoint target = point.value_or(widget->rect().center());
    for (QWidget* around = widget->parentWidget(); around && !widget->window()->windowFlags().testFlag(Qt::Popup);
         around = around->parentWidget()) {
        if (auto* area = qobject_cast<QScrollArea*>(around)) {
            const QPoint inContent = widget->mapTo(area->widget(), target);
            area->ensureVisible(inContent.x(), inContent.y());
        }
    }
    return widget->mapTo(widget->window(), target);
}

QWindow* keyboardWindow()
{
    QWidget* popup = QApplication::activePopupWidget();
    return (popup ? popup : QApplication::activeWindow())->windowHandle();
}

/// Keeps releases of the mouse from a widget while it lives.
class ReleaseShield : public QObject {
public:
    explicit ReleaseShield(QWidget& widget) { widget.installEventFilter(this); }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        return event->type() == QEvent::MouseButtonRelease;
    }
};

} // namespace

void letEventsPass()
{
    for (int round = 0; round < 10; ++round)
        QTest::qWait(6);
}

bool showActive(QWidget& window)
{
    window.show();
    if (!QTest::qWaitForWindowExposed(&window, patienceMs))
        return false;
    // With no window manager, a request for the keyboard can get lost.
    for (const QDeadlineTimer deadline(patienceMs); !deadline.hasExpired();) {
        window.activateWindow();
        if (QTest::qWaitForWindowActive(&window, 1000))
            return true;
    }
    return false;
}

void click(QWidget* widget, std::optional<QPoint> point, Qt::KeyboardModifiers modifiers)
{
    const QPoint inWindow = reach(widget, point);
    QTest::mouseClick(widget->window()->windowHandle(), Qt::LeftButton, modifiers, inWindow);
}

void press(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    // The press may destroy the window, as when a choice from a list rebuilds the inspector.
    const QPointer<QWindow> window = keyboardWindow();
    QTest::keyPress(window, key, modifiers);
    QTest::keyRelease(window ? window.data() : keyboardWindow(), key, modifiers);
}

void type(const QString& text)
{
    for (const char character : text.toLatin1())
        QTest::keyClick(keyboardWindow(), character);
}

void enter(QWidget* field, const QString& text)
{
    click(field);
    press(Qt::Key_A, Qt::ControlModifier);
    type(text);
    press(Qt::Key_Return);
}

void choose(QComboBox* box, const QString& text)
{
    if (!box)
        qFatal("There is no list to choose '%s' from", qPrintable(text));
    {
        // The list opens under the pointer, and would take a release that comes 400 ms after the press for a choice.
        ReleaseShield shield(*box->view()->viewport());
        click(box);
    }
    QVERIFY2(box->findText(text) >= 0, qPrintable(text));
    box->view()->setCurrentIndex(box->model()->index(box->findText(text), 0));
    press(Qt::Key_Return);
}

Drag::Drag(QWidget* widget, std::optional<QPoint> point) : m_point(reach(widget, point))
{
    m_window = widget->window()->windowHandle();
    QTest::mousePress(m_window, Qt::LeftButton, {}, m_point);
}

Drag& Drag::by(int x, int y, Qt::KeyboardModifiers modifiers)
{
    const QPoint start = m_point;
    constexpr int steps = 4;
    for (int step = 1; step <= steps; ++step) {
        m_point = start + QPoint(x, y) * step / steps;
        QTest::mouseEvent(QTest::MouseMove, m_window, Qt::NoButton, modifiers, m_point);
    }
    return *this;
}

void Drag::release()
{
    if (QWindow* window = std::exchange(m_window, nullptr))
        QTest::mouseRelease(window, Qt::LeftButton, {}, m_point);
}

Answer::Answer(const QString& button, const QString& next)
{
    QObject::connect(&m_timer, &QTimer::timeout, [this, waiting = QStringList{button, next}]() mutable {
        auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
        if (!box)
            return;
        const QString wanted = waiting.takeFirst();
        if (waiting.value(0).isEmpty())
            m_timer.stop();
        m_question = QTextDocumentFragment::fromHtml(box->text()).toPlainText();
        if (wanted == "Enter") {
            QTest::keyClick(box, Qt::Key_Return);
            return;
        }
        const QList<QAbstractButton*> buttons = box->buttons();
        const auto found = std::ranges::find(buttons, wanted, [](auto* each) { return each->text().remove('&'); });
        if (found == buttons.end())
            qFatal("No button '%s' in: %s", qPrintable(wanted), qPrintable(m_question));
        (*found)->click();
    });
    m_timer.start(10);
}

} // namespace kiln::test
