#pragma once

#include "core/base/Result.h"

#include <QWidget>

#include <vector>

class QComboBox;
class QLabel;
class QLineEdit;
class QListView;
class QListWidget;

namespace kiln {

class AssetCommands;
class AssetModel;
class Workspace;

/// Every file of the project, beside what uses the selected one.
class AssetPanel : public QWidget {
    Q_OBJECT

public:
    AssetPanel(Workspace& workspace, AssetCommands& commands);

    /// Its search and its filter, for the dock's title bar.
    QWidget* toolBar() const { return m_toolBar; }

    /// As soon as it is listed.
    void select(const QString& path);
    void showMissing();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QWidget* makeToolBar();
    QWidget* makeDetails();
    void refresh();
    void showDetails();
    QString hintText() const;

    AssetCommands* m_commands;
    AssetModel* m_model;
    QLineEdit* m_search;
    QComboBox* m_filter;
    QListView* m_grid;
    QLabel* m_hint;
    QLabel* m_path;
    QLabel* m_usesTitle;
    QListWidget* m_uses;
    QWidget* m_toolBar;
    std::string m_selected;
    std::vector<Location> m_users; ///< A row each in m_uses.
};

} // namespace kiln
