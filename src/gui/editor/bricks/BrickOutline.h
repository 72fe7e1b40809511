#pragma once

#include <QListWidget>

namespace kiln {

class BrickDocument;

/// A list beside the cards, each of whose rows leads to a card or to a line of the text.
class BrickOutline : public QListWidget {
    Q_OBJECT

public:
    BrickOutline();

    /// Each state with the rules that leave it, and then the rules that change states from any.
    void showStates(const BrickDocument& bricks);
    void showMistakes(const BrickDocument& bricks);

signals:
    void pieceChosen(std::size_t piece);
    void lineChosen(int line);

private:
    QListWidgetItem* addRow(const QString& text, const QIcon& icon = {});
    void addNote(const QString& text);
};

} // namespace kiln
