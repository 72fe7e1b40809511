#pragma once

#include "core/base/Result.h"

#include <QFrame>

#include <functional>

class QLabel;
class QLineEdit;

namespace kiln {

/// A pop-up that asks for one line. It stays open, and says why, for as long as the answer is refused.
/// It deletes itself when it closes.
class TextPrompt : public QFrame {
public:
    using Take = std::function<Result<>(const QString&)>;

    TextPrompt(QWidget* parent, QPoint global, const QString& question, const QString& text, Take take);

    /// As Enter does.
    void submit();

private:
    QLineEdit* m_line;
    QLabel* m_refusal;
    Take m_take;
};

} // namespace kiln
