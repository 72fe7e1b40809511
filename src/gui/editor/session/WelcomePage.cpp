#include "gui/editor/session/WelcomePage.h"

#include "core/files/Installation.h"
#include "core/project/Project.h"
#include "gui/editor/QtText.h"
#include "gui/editor/files/FileCommands.h"
#include "gui/editor/files/RecentScenes.h"
#include "gui/editor/theme/Theme.h"
#include "gui/editor/widgets/Controls.h"
#include "tools/NewProject.h"

#include <QGridLayout>
#include <QListWidget>
#include <QPushButton>

namespace kiln {

WelcomePage::WelcomePage(FileCommands& files) : m_files(&files), m_recent(new QListWidget)
{
    setAttribute(Qt::WA_StyledBackground);
    m_recent->setObjectName("recentProjects");
    m_recent->setFixedWidth(190);
    m_recent->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(m_recent, &QListWidget::itemClicked, this, [this](const QListWidgetItem* item) {
        if (m_files->open(toPath(item->data(Qt::UserRole).toString())))
            emit done();
    });

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(12, 2, 12, 8);
    grid->setHorizontalSpacing(18);
    grid->addWidget(makePlainLabel(tr("Start a game of your own from a template"), "dim"), 0, 0);
    grid->addWidget(makePlainLabel(tr("Recent projects"), "dim"), 0, 1);
    grid->addWidget(makeTemplates(), 1, 0);
    grid->addWidget(m_recent, 1, 1);
    grid->addLayout(makeLinks(), 2, 0, 1, 2);
}

void WelcomePage::showEvent(QShowEvent* /*event*/)
{
    for (int index = 0; index < m_templates->count(); ++index) { // Not before, so that starting reads no pictures.
        QListWidgetItem* item = m_templates->item(index);
        item->setIcon(QIcon(toQt(dataPath("assets/previews") / toPath(item->text() + ".jpg"))));
    }
    m_recent->clear();
    QStringList roots;
    for (const QString& scene : recentScenes()) {
        const Result<ProjectFiles> project = Project::filesAround(toPath(scene));
        if (!project || roots.contains(toQt(project->root())))
            continue;
        roots << toQt(project->root());
        auto* item = new QListWidgetItem(theme::icon("folder"), toQt(project->root().filename()), m_recent);
        item->setData(Qt::UserRole, scene);
        item->setToolTip(plainToolTip(scene));
    }
}

QWidget* WelcomePage::makeTemplates()
{
    m_templates = new QListWidget;
    m_templates->setObjectName("templates");
    m_templates->setViewMode(QListView::IconMode);
    m_templates->setMovement(QListView::Static);
    m_templates->setResizeMode(QListView::Adjust);
    m_templates->setSelectionMode(QAbstractItemView::NoSelection);
    m_templates->setIconSize({128, 72});
    m_templates->setGridSize({142, 100});
    m_templates->viewport()->setCursor(Qt::PointingHandCursor);
    for (const ProjectTemplate& each : projectTemplates)
        (new QListWidgetItem(each.name, m_templates))->setToolTip(plainToolTip(each.summary));
    connect(m_templates, &QListWidget::itemClicked, this, [this](const QListWidgetItem* item) {
        if (m_files->newProject(item->text()))
            emit done();
    });
    return m_templates;
}

QLayout* WelcomePage::makeLinks()
{
    auto* row = new QHBoxLayout;
    row->setSpacing(18);
    const auto addLink = [this, row](const QString& text, const QString& command) {
        QPushButton* link = makeLinkButton(text);
        connect(link, &QPushButton::clicked, this, [this, command] {
            if (auto* action = m_files->parent()->findChild<QAction*>(command))
                action->trigger();
        });
        row->addWidget(link);
    };
    addLink(tr("Play what is open"), "play");
    addLink(tr("Open the sample game"), "open-sample");
    addLink(tr("Open a project…"), "open");
    row->addStretch(1);
    addLink(tr("Use Godot's keys"), "keymap-godot");
    addLink(tr("Use Blender's keys"), "keymap-blender");
    return row;
}

} // namespace kiln
