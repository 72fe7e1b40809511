#include "gui/editor/interface/InterfacePanel.h"

#include "core/scene/Document.h"
#include "gui/editor/Workspace.h"
#include "gui/editor/interface/ElementHandles.h"
#include "gui/editor/interface/InterfacePreview.h"

#include <QAction>
#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QLineEdit>
#include <QRegularExpression>
#include <QToolBar>
#include <QToolButton>

namespace kiln {
namespace {

/// Invalid for anything but two numbers.
QSize sizeIn(const QString& text)
{
    static const QRegularExpression numbers(R"(^\s*([1-9]\d{0,3})\D+([1-9]\d{0,3})\b)");
    const QRegularExpressionMatch match = numbers.match(text);
    return match.hasMatch() ? QSize(match.captured(1).toInt(), match.captured(2).toInt()) : QSize();
}

} // namespace

InterfacePanel::InterfacePanel(Workspace& workspace, QAction& toggle)
{
    auto* preview = new InterfacePreview(workspace, this);
    auto* handles = new ElementHandles(workspace, *preview, this);
    setFocusProxy(handles);

    auto* sizes = new QComboBox;
    sizes->setObjectName("previewSize");
    sizes->setToolTip(tr("The size of the game's window. Any can be typed."));
    sizes->setEditable(true);
    sizes->setMinimumContentsLength(16);
    sizes->addItems(
        {tr("Project's size"), "640 × 360", "800 × 600", "1280 × 720", "1920 × 1080", "2560 × 1080", "720 × 1280"});
    connect(sizes, &QComboBox::currentTextChanged, preview,
            [preview](const QString& text) { preview->setWindowSize(sizeIn(text)); });
    sizes->setInsertPolicy(QComboBox::NoInsert);

    auto* runs = new QCheckBox(tr("Run the project's QML"));
    runs->setObjectName("runsProject");
    runs->setToolTip(
        tr("Shows HUDs and panels too. They are code, so switch it on only for a project that you trust."));
    connect(runs, &QCheckBox::toggled, preview, &InterfacePreview::setRunsProject);
    connect(&workspace, &Workspace::documentReplaced, runs,
            [runs, &workspace, root = workspace.document().files().root()]() mutable {
                if (std::exchange(root, workspace.document().files().root()) != root)
                    runs->setChecked(false);
            });

    auto* strip = new QToolBar(this);
    strip->setObjectName("viewportTools");
    strip->setIconSize({18, 18});
    strip->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    strip->addWidget(sizes);
    strip->addSeparator();
    strip->addWidget(runs);
    auto* gap = new QWidget(strip);
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    strip->addWidget(gap);
    strip->addAction(&toggle);

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(strip, 0, 0);
    layout->addWidget(preview, 1, 0);
    layout->addWidget(handles, 1, 0);
    layout->setRowStretch(1, 1);
}

bool InterfacePanel::isOnlyThere(const Record& object)
{
    return !object.hasGroup("Mesh")
           && std::ranges::any_of(std::array{"Label", "Bar", "Image", "Button", "Menu"},
                                  [&object](Name each) { return object.hasGroup(each); });
}

} // namespace kiln
