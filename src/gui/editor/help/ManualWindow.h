#pragma once

#include <QWidget>

class QLineEdit;

namespace kiln {

class ManualView;

/// The manual in a window of its own, so that it can be read beside the editor.
class ManualWindow : public QWidget {
public:
    static constexpr const char* contentsPage = "README.md#manual";

    /// Brings the one that `editor` has to the front, on a page as ManualView::showPage() takes it.
    static void showFor(QWidget& editor, const QString& page);

private:
    explicit ManualWindow(QWidget& editor);

    QWidget* makeToolBar();
    void findNext(QLineEdit& field);

    ManualView* m_view;
};

} // namespace kiln
