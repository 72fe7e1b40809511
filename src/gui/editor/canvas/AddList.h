#pragma once

#include "gui/editor/canvas/CanvasItems.h"

#include <QFrame>

class QLabel;
class QLineEdit;
class QListWidget;

namespace kiln {

/// A pop-up that lists what can be added, by category, and narrows to the best matches as the user types.
/// It deletes itself when it closes.
class AddList : public QFrame {
    Q_OBJECT

public:
    AddList(std::vector<CanvasChoice> choices, QWidget* parent);

    /// Offers what is typed too, below its matches. chosen() then gives it after `kindPrefix`.
    void offerTyped(const QString& kindPrefix, const QString& description);
    void popUpAt(QPoint global);

signals:
    void chosen(const QString& kind);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void fitDescriptions();
    void fill();
    void choose(int row);
    const CanvasChoice* choiceAt(int row) const;

    std::vector<CanvasChoice> m_choices;
    std::optional<QString> m_typedPrefix; ///< With one, the last choice is what is typed.
    QLineEdit* m_filter;
    QListWidget* m_list;
    QLabel* m_description;
};

} // namespace kiln
