#pragma once

#include "gui/editor/keys/SearchEntry.h"

#include <QFrame>

class QLabel;
class QLineEdit;
class QTreeWidget;

namespace kiln {

/// A field over the entries that match it. Choosing one closes and deletes the popup, and then runs the entry.
class SearchPopup : public QFrame {
    Q_OBJECT

public:
    SearchPopup(std::vector<SearchEntry> entries, const QString& placeholder, QWidget* parent);

    /// The place is the screen's, and is moved to fit it.
    void popUp(QRect place);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void fill();
    void choose(int row);

    std::vector<SearchEntry> m_entries;
    std::vector<std::size_t> m_shown;
    QLineEdit* m_field;
    QTreeWidget* m_rows;
    QLabel* m_nothing;
};

} // namespace kiln
