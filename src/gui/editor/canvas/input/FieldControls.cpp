#include "gui/editor/canvas/input/FieldControls.h"

#include "gui/editor/DisplayName.h"
#include "gui/editor/QtText.h"
#include "gui/editor/assets/AssetBox.h"
#include "gui/editor/canvas/CanvasModel.h"
#include "gui/editor/canvas/NodeCanvas.h"
#include "gui/editor/canvas/input/CanvasDrag.h"
#include "gui/editor/theme/Theme.h"
#include "gui/editor/widgets/fields/ColorPicker.h"
#include "gui/editor/widgets/fields/NumberParts.h"

#include <QApplication>
#include <QMouseEvent>
#include <QTimer>

namespace kiln {
namespace {

/// Qt sends a drag to the widget that got the press, which was the canvas.
class ForwardedDrag : public CanvasDrag {
public:
    explicit ForwardedDrag(QWidget* control) : m_control(control) {}

    void move(const QMouseEvent& event) override
    {
        if (!m_control)
            return;
        QMouseEvent copy(event.type(), event.localPos() - m_control->pos(), event.windowPos(), event.screenPos(),
                         event.button(), event.buttons(), event.modifiers());
        copy.setAccepted(true);
        static_cast<QObject*>(m_control.data())->event(&copy); // Not sent, as what it ignores would come back.
    }

    void finish(const QMouseEvent& event) override { move(event); }

    void cancel() override
    {
        QKeyEvent escape(QEvent::KeyPress, Qt::Key_Escape, {});
        if (m_control && m_control->hasFocus())
            QApplication::sendEvent(m_control, &escape);
    }

private:
    QPointer<QWidget> m_control;
};

} // namespace

NumberField::Format numberFormatOf(const CanvasField& field, int part)
{
    NumberField::Format format = formatOf(field, field.value.type());
    if (!field.value.number()) {
        format.letter = QChar("XYZW"[part]);
        format.letterColor = part < 3 ? theme::axis(part) : theme::dimText;
    }
    return format;
}

FieldControls::FieldControls(NodeCanvas& canvas, Workspace& workspace)
    : QObject(&canvas)
    , m_canvas(&canvas)
    , m_workspace(&workspace)
{}

template <class Control> void FieldControls::trackDrags(Control* control)
{
    connect(control, &Control::dragStarted, &m_canvas->model(), &CanvasModel::beginGesture);
    connect(control, &Control::dragFinished, &m_canvas->model(), &CanvasModel::endGesture);
    connect(control, &Control::dragCancelled, &m_canvas->model(), &CanvasModel::cancelGesture);
}

std::unique_ptr<CanvasDrag> FieldControls::pressNumber(const Target& target, const QMouseEvent& press)
{
    auto* number = new NumberField(numberFormatOf(target.field, target.part));
    number->setValue(target.field.numbers()[target.part]);
    adopt(number, target);
    trackDrags(number);
    connect(number, &NumberField::edited, this, [this, target](double value) {
        m_canvas->model().setValue(target.row, target.field.withNumber(target.part, value));
    });
    connect(number, &NumberField::dragFinished, this, &FieldControls::close);
    showForTyping(number);
    auto drag = std::make_unique<ForwardedDrag>(number);
    drag->move(press);
    return drag;
}

void FieldControls::click(const Target& target)
{
    using enum CanvasField::Control;
    switch (target.field.control) {
    case Switch: m_canvas->model().setValue(target.row, target.field.value != Value(true)); break;
    case Color: chooseColor(target); break;
    case Choice: chooseOption(target); break;
    case Asset: chooseAsset(target); break;
    case Text: typeText(target); break;
    case Numbers: break;
    }
}

void FieldControls::close()
{
    QWidget* control = std::exchange(m_control, nullptr);
    if (!control)
        return;
    if (control->hasFocus())
        m_canvas->setFocus();
    control->hide();
    control->deleteLater();
}

void FieldControls::discard()
{
    if (m_control)
        m_control->disconnect(this);
    close();
}

bool FieldControls::eventFilter(QObject* watched, QEvent* event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    const auto* number = qobject_cast<NumberField*>(watched);
    if (key == Qt::Key_Escape && !number) {
        discard();
        return true;
    }
    const bool left =
        event->type() == QEvent::FocusOut && static_cast<QFocusEvent*>(event)->reason() != Qt::PopupFocusReason;
    if (left || key == Qt::Key_Escape || key == Qt::Key_Return || key == Qt::Key_Enter) {
        // Once the control has dealt with it. A number that cannot be read is still being typed.
        QTimer::singleShot(0, watched, [this, watched, number] {
            if (watched == m_control && !(number && number->isTyping()))
                close();
        });
    }
    return false;
}

/// It stays hidden, as the anchor of its pop-up, unless showForTyping() follows.
void FieldControls::adopt(QWidget* control, const Target& target)
{
    close();
    m_control = control;
    control->setParent(m_canvas);
    control->setGeometry(target.pixels);
}

void FieldControls::showForTyping(QLineEdit* control)
{
    const QRect pixels = control->geometry();
    QFont font = Card::font();
    font.setPixelSize(std::max(9, qRound(font.pixelSize() * m_canvas->view().zoom)));
    control->setStyleSheet("QLineEdit { min-height: 0; padding: 0 3px; }");
    control->setFont(font);
    control->ensurePolished();
    const int missing = std::max(0, QFontMetrics(font).height() + 2 - pixels.height());
    control->setGeometry(pixels.adjusted(0, -missing / 2, 0, missing - missing / 2));
    control->installEventFilter(this);
    control->show();
    control->setFocus(Qt::MouseFocusReason);
}

void FieldControls::chooseColor(const Target& target)
{
    const bool hasAlpha = target.field.value.type() == Value::Type::Vec4;
    adopt(new QWidget, target);
    auto* picker = new ColorPicker(hasAlpha, m_control);
    trackDrags(picker);
    connect(picker, &ColorPicker::edited, this, [this, hasAlpha, row = target.row](glm::vec4 color) {
        m_canvas->model().setValue(row, hasAlpha ? Value(color) : Value(glm::vec3(color)));
    });
    picker->setColor(target.field.color());
    picker->popUpBelow(*m_control);
}

void FieldControls::chooseOption(const Target& target)
{
    auto* box = new ChoiceBox;
    for (const std::string& choice : target.field.choices) {
        box->addItem(displayName(choice));
        if (target.field.value == Value(choice))
            box->setCurrentIndex(box->count() - 1);
    }
    adopt(box, target);
    connect(box, qOverload<int>(&QComboBox::activated), this,
            [this, target](int index) { m_canvas->model().setValue(target.row, target.field.choices[index]); });
    box->showPopup();
}

void FieldControls::chooseAsset(const Target& target)
{
    auto* box = new AssetBox(*m_workspace, target.field.asset, NodeCanvas::tr("None"));
    box->setPath(toQt(target.field.value.get<std::string>()));
    adopt(box, target);
    connect(box, &AssetBox::picked, this,
            [this, row = target.row](const QString& path) { m_canvas->model().setValue(row, path.toStdString()); });
    box->showPopup();
}

void FieldControls::typeText(const Target& target)
{
    const auto* words = target.field.value.getIf<std::string>();
    if (!words)
        return;
    auto* line = new QLineEdit(toQt(*words));
    adopt(line, target);
    connect(line, &QLineEdit::editingFinished, this, [this, line, row = target.row] {
        if (!line->isModified())
            return;
        line->setModified(false);
        m_canvas->model().setValue(row, line->text().toStdString());
    });
    showForTyping(line);
    line->selectAll();
}

} // namespace kiln
