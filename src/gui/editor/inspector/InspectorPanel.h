#pragma once

#include <QWidget>

class QLabel;
class QLineEdit;
class QScrollArea;

namespace kiln {

class InspectorPage;
class PlaySession;
class SpawnedPage;
class Workspace;

/// Shows and edits the selected objects.
class InspectorPanel : public QWidget {
    Q_OBJECT

public:
    InspectorPanel(Workspace& workspace, PlaySession& play, QWidget* parent = nullptr);

    /// Null while nothing is selected.
    InspectorPage* page() const { return m_page; }
    /// Its filter, for the dock's title bar.
    QLineEdit* filter() const { return m_filter; }

private:
    enum class Cause { User, Game };

    void refresh(Cause cause);
    void refreshSpawned();
    void replacePage(QWidget* old, QWidget* page);
    QString noteText() const;

    Workspace* m_workspace;
    PlaySession* m_play;
    QLineEdit* m_filter;
    QLabel* m_note;
    QLabel* m_hint;
    QScrollArea* m_scroll;
    InspectorPage* m_page = nullptr;
    SpawnedPage* m_spawnedPage = nullptr;
};

} // namespace kiln
