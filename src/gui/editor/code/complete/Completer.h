#pragma once

#include "gui/editor/code/complete/Suggestion.h"

#include <QObject>

class QLabel;
class QListWidget;
class QPlainTextEdit;
class QTimer;

namespace kiln {

/// Lists suggestions under a text's cursor as words are typed, and on Ctrl+Space. The text keeps the keyboard, and no
/// key waits for an answer. Tab takes the chosen one. So does Return, unless that is what has been typed.
/// F1 says what a word means.
class Completer : public QObject {
    Q_OBJECT

public:
    /// It then belongs to `text`.
    Completer(QPlainTextEdit& text, Suggester suggester);

    bool isOpen() const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool takeKey(const QKeyEvent& key);
    QString typed() const;
    int wordStart() const;
    void ask();
    /// Of the word at the cursor, in a tooltip.
    void explain();
    void showMatches();
    void showDoc();
    void accept();
    void dismiss();

    QPlainTextEdit* m_text;
    Suggester m_suggester;
    QTimer* m_pause;
    QWidget* m_popup;
    QListWidget* m_list;
    QLabel* m_detail;
    QLabel* m_doc;
    Suggestions m_all;
    Suggestions m_shown;
    int m_start = -1; ///< Of the word that was asked about.
};

} // namespace kiln
