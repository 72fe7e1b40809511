#pragma once

#include <QPointer>
#include <QRegularExpression>
#include <QWidget>

class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QToolButton;

namespace kiln {

/// Finds and replaces in one text at a time.
class FindBar : public QWidget {
    Q_OBJECT

public:
    FindBar();

    /// May be null.
    void setTarget(QPlainTextEdit* target);
    /// Shows itself, with what is selected as the text to find.
    void open(bool toReplace);
    /// It goes on from the other end.
    void findNext(bool backwards = false);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    std::vector<std::pair<int, int>> matches() const;
    void selectMatch(int from, bool backwards);
    void replaceOne();
    void replaceAll();
    void dismiss();

    QPointer<QPlainTextEdit> m_target;
    QLineEdit* m_sought;
    QLineEdit* m_replacement;
    QToolButton* m_exactCase;
    QToolButton* m_wholeWords;
    QLabel* m_count;
};

} // namespace kiln
