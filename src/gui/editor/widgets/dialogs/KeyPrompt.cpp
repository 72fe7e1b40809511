#include "gui/editor/widgets/dialogs/KeyPrompt.h"

#include <QKeyEvent>

namespace kiln {

KeyPrompt::KeyPrompt(QWidget* parent, const QString& text, std::function<bool(const QKeyEvent&)> accepts,
                     std::function<void(const QKeyEvent&)> take)
    : QLabel(parent, Qt::Popup)
    , m_accepts(std::move(accepts))
    , m_take(std::move(take))
{
    setObjectName("keyPrompt");
    setAttribute(Qt::WA_DeleteOnClose);
    setAttribute(Qt::WA_NoMouseReplay);
    setTextFormat(Qt::PlainText);
    setText(text);
}

bool KeyPrompt::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride) {
        event->accept();
    } else if (event->type() == QEvent::MouseButtonPress) {
        close();
    } else if (event->type() == QEvent::KeyPress) {
        // What repeats is the key that opened this.
        if (const auto* press = static_cast<QKeyEvent*>(event); !press->isAutoRepeat() && m_accepts(*press)) {
            close();
            m_take(*press);
        }
    } else {
        return QLabel::event(event);
    }
    return true;
}

} // namespace kiln
