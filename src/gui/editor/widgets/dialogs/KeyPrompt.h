#pragma once

#include <QLabel>

#include <functional>

namespace kiln {

/// A popup that waits for a key, whichever it is, and then deletes itself. A click closes it.
class KeyPrompt : public QLabel {
public:
    /// It waits on after a key that `accepts` finds not enough, such as a lone modifier.
    KeyPrompt(QWidget* parent, const QString& text, std::function<bool(const QKeyEvent&)> accepts,
              std::function<void(const QKeyEvent&)> take);

protected:
    bool event(QEvent* event) override;

private:
    std::function<bool(const QKeyEvent&)> m_accepts;
    std::function<void(const QKeyEvent&)> m_take;
};

} // namespace kiln
