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
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

namespace kiln {

WelcomePage::WelcomePage(FileCommands& files)
    : m_files(&files)
    , m_links(new QWidget)
    , m_recentHeading(makePlainLabel(tr("Recent projects"), "dim"))
    , m_recent(new QListWidget)
{
    setAttribute(Qt::WA_StyledBackground);
    m_recent->setObjectName("recentProjects");
    m_recent->setFixedWidth(190);
    m_recent->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(m_recent, &QListWidget::itemClicked, this, [this](const QListWidgetItem* item) {
        if (m_files->open(toPath(item->data(Qt::UserRole).toString())))
            emit done();
    });

    auto* links = new QHBoxLayout(m_links);
    links->setContentsMargins(14, 0, 0, 0);
    links->setSpacing(18);
    links->addWidget(makeLink(tr("Tutorial"), "tutorial"));
    links->addWidget(makeLink(tr("Play what is open"), "play"));
    links->addWidget(makeLink(tr("Open the sample game"), "open-sample"));
    links->addWidget(makeLink(tr("Open a project…"), "open"));
    links->addStretch(1);

    auto* heading = new QHBoxLayout;
    heading->setSpacing(18);
    heading->addWidget(makePlainLabel(tr("Start from a template"), "dim"), 1);
    heading->addWidget(makeLink(tr("Use Godot's keys"), "keymap-godot"));
    heading->addWidget(makeLink(tr("Use Blender's keys"), "keymap-blender"));

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(12, 0, 12, 2);
    grid->setHorizontalSpacing(18);
    grid->setVerticalSpacing(4);
    grid->addLayout(heading, 0, 0);
    grid->addWidget(m_recentHeading, 0, 1);
    grid->addWidget(makeTemplates(), 1, 0);
    grid->addWidget(m_recent, 1, 1);
}

void WelcomePage::showEvent(QShowEvent* /*event*/)
{
    for (int index = 0; index < m_templates->count(); ++index) { // Not before, so that starting reads no pictures.
        QListWidgetItem* item = m_templates->item(index);
        item->setIcon(QIcon(toQt(dataPath("assets/previews") / toPath(item->text() + ".jpg"))));
    }
    m_templates->doItemsLayout(); // They have grown by their pictures.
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
    for (QWidget* part : {m_recentHeading, static_cast<QWidget*>(m_recent)})
        part->setVisible(roots.size() > 1); // The first is the one that is open.
}

QWidget* WelcomePage::makeTemplates()
{
    m_templates = new QListWidget;
    m_templates->setObjectName("templates");
    m_templates->setViewMode(QListView::IconMode);
    m_templates->setMovement(QListView::Static);
    m_templates->setWrapping(false);
    m_templates->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_templates->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_templates->setSelectionMode(QAbstractItemView::NoSelection);
    m_templates->setIconSize({128, 72});
    m_templates->setGridSize({142, 100});
    m_templates->setMinimumHeight(m_templates->gridSize().height() + 12); // With its scroll bar.
    m_templates->viewport()->setCursor(Qt::PointingHandCursor);
    for (const ProjectTemplate& each : projectTemplates)
        (new QListWidgetItem(each.name, m_templates))->setToolTip(plainToolTip(each.summary));
    connect(m_templates, &QListWidget::itemClicked, this, [this](const QListWidgetItem* item) {
        if (m_files->newProject(item->text()))
            emit done();
    });
    return m_templates;
}

QWidget* WelcomePage::makeLink(const QString& text, const QString& command)
{
    QPushButton* link = makeLinkButton(text);
    link->setObjectName("welcome " + command);
    connect(link, &QPushButton::clicked, this, [this, command] {
        if (auto* action = m_files->parent()->findChild<QAction*>(command))
            action->trigger();
    });
    return link;
}

} // namespace kiln
