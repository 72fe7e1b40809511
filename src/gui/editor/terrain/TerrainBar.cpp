#include "gui/editor/terrain/TerrainBar.h"

#include "core/scene/Document.h"
#include "core/terrain/Heightmap.h"
#include "gui/editor/QtText.h"
#include "gui/editor/Workspace.h"
#include "gui/editor/terrain/Ground.h"
#include "gui/editor/terrain/TerrainEdits.h"
#include "gui/editor/theme/Theme.h"
#include "gui/editor/widgets/Controls.h"
#include "gui/editor/widgets/dialogs/FileDialog.h"
#include "gui/editor/widgets/fields/ChoiceBox.h"
#include "gui/editor/widgets/fields/ColorPicker.h"
#include "gui/editor/widgets/fields/NumberField.h"

#include <QInputDialog>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

namespace kiln {
namespace {

constexpr int barMargin = 8;

QIcon iconOfLayer(const Terrain::Layer& layer)
{
    if (!layer.texture.empty())
        return theme::icon("texture");
    QPixmap swatch(12, 12);
    swatch.fill(displayColor({layer.color, 1.0f}));
    return swatch;
}

} // namespace

TerrainBar::TerrainBar(TerrainTool& tool, QWidget& view) : QToolBar(tr("Terrain"), &view), m_tool(&tool)
{
    setObjectName("terrainBar");
    setIconSize({18, 18});
    setAttribute(Qt::WA_NoMousePropagation);
    addBrushes();
    addSettings();
    addHeightsMenu();

    view.installEventFilter(this);
    connect(&tool, &TerrainTool::changed, this, &TerrainBar::refresh);
    connect(&tool.workspace(), &Workspace::selectionChanged, this, &TerrainBar::refresh);
    connect(&tool.workspace(), &Workspace::stageChanged, this, &TerrainBar::refresh);
    refresh();
}

void TerrainBar::addBrushes()
{
    const auto add = [this](const QString& name, const QString& explanation) {
        const auto kind = static_cast<TerrainBrush::Kind>(m_brushes.size());
        QAction* action = addAction(theme::icon("brush-" + name), TerrainTool::stepName(kind));
        action->setObjectName(name + "Terrain");
        action->setToolTip(action->text() + '\n' + explanation);
        action->setCheckable(true);
        connect(action, &QAction::triggered, this, [this, kind](bool on) {
            m_tool->adjust([=](auto& settings) { settings.kind = on ? std::optional(kind) : std::nullopt; });
            parentWidget()->setFocus();
        });
        m_brushes << action;
    };
    add("raise", tr("Ctrl lowers, and Shift smooths."));
    add("lower", tr("Ctrl raises, and Shift smooths."));
    add("smooth", tr("Evens out bumps and edges."));
    add("flatten", tr("Levels the ground at the height where the stroke starts."));
    add("paint", tr("Lays on the chosen layer. Ctrl goes back to the first."));
}

void TerrainBar::addSettings()
{
    m_layer = new ChoiceBox;
    m_layer->setToolTip(tr("The layer to paint. The inspector has its colour and texture."));
    m_layer->setAccessibleName(tr("Layer"));
    m_layer->setFixedWidth(fontMetrics().horizontalAdvance(tr("Layer %1").arg(0)) + 58);
    for (std::size_t index = 0; index < Terrain().layers.size(); ++index)
        m_layer->addItem(tr("Layer %1").arg(index + 1));
    connect(m_layer, qOverload<int>(&QComboBox::activated), this, [this](int index) {
        m_tool->adjust([index](auto& settings) {
            settings.layer = index;
            settings.kind = TerrainBrush::Kind::Paint;
        });
        parentWidget()->setFocus();
    });
    addWidget(m_layer);
    addSeparator();

    const auto addNumber = [this](const QString& label, const NumberField::Format& format,
                                  float TerrainTool::Settings::* setting) {
        auto* field = new NumberField(format);
        field->setAccessibleName(label);
        field->setFixedWidth(60);
        connect(field, &NumberField::edited, this, [this, setting](double value) {
            m_tool->adjust([=](auto& settings) { settings.*setting = static_cast<float>(value); });
        });
        QLabel* caption = makePlainLabel(label, "dim");
        caption->setContentsMargins(4, 0, 2, 0);
        addWidget(caption);
        addWidget(field);
        return field;
    };
    m_size = addNumber(tr("Size"), {.min = TerrainTool::smallestSize, .max = TerrainTool::largestSize, .unit = "m"},
                       &TerrainTool::Settings::size);
    m_size->setToolTip(tr("How wide the brush is  ([ and ])"));
    m_strength = addNumber(tr("Strength"), {.min = 0.01, .max = 1, .slider = std::pair(0.01, 1.0)},
                           &TerrainTool::Settings::strength);
    addSeparator();
}

void TerrainBar::addHeightsMenu()
{
    Workspace* workspace = &m_tool->workspace();
    auto* menu = new QMenu(this);
    menu->addAction(theme::icon("import"), tr("&Import Heights…"), this, &TerrainBar::askForImage);
    menu->addAction(tr("Make &Flat"), this,
                    [workspace] {
                        if (const std::optional<Ground> ground = Ground::of(*workspace)) {
                            Heightmap flat = *ground->map;
                            std::ranges::fill(flat.heights, 0.0f);
                            setHeightmap(*workspace, *ground, tr("Make Flat"), flat);
                        }
                    })
        ->setObjectName("makeTerrainFlat");
    menu->addSeparator();
    for (const int cells : {32, 64, 128, 256, 512}) {
        QAction* action = menu->addAction(tr("%1 × %1 Cells").arg(cells), this, [workspace, cells] {
            if (const std::optional<Ground> ground = Ground::of(*workspace); ground && ground->map->cells != cells)
                setHeightmap(*workspace, *ground, tr("Resample Terrain"), ground->map->resampled(cells));
        });
        action->setObjectName(QStringLiteral("terrainCells%1").arg(cells));
        action->setCheckable(true);
        connect(menu, &QMenu::aboutToShow, action, [workspace, action, cells] {
            const std::optional<Ground> ground = Ground::of(*workspace);
            action->setChecked(ground && ground->map->cells == cells);
        });
    }

    QToolButton* button = makeIconButton("more", tr("Import heights, start again, or change the resolution"));
    button->setPopupMode(QToolButton::InstantPopup);
    button->setMenu(menu);
    addWidget(button);
}

void TerrainBar::askForImage()
{
    Workspace& workspace = m_tool->workspace();
    FileDialog dialog(window(), tr("Import Heights"), QFileDialog::ExistingFile,
                      toQt(workspace.document().files().root()));
    dialog.setNameFilter(tr("Grey images (*.png *.jpg *.jpeg *.bmp *.pgm)"));
    const QString file = dialog.choose().value(0);
    if (file.isEmpty())
        return;
    bool isAccepted = false;
    const double height = QInputDialog::getDouble(window(), tr("Import Heights"), tr("Black is at 0 m, and white at:"),
                                                  10, -Heightmap::highest, Heightmap::highest, 1, &isAccepted);
    if (const std::optional<Ground> ground = Ground::of(workspace); ground && isAccepted)
        importHeights(workspace, *ground, file, static_cast<float>(height));
}

void TerrainBar::refresh()
{
    const std::optional<Ground> ground = Ground::of(m_tool->workspace());
    setVisible(ground.has_value());
    if (!ground)
        return;
    const TerrainTool::Settings& settings = m_tool->settings();
    for (int index = 0; index < m_brushes.size(); ++index)
        m_brushes[index]->setChecked(settings.kind == static_cast<TerrainBrush::Kind>(index));
    for (int index = 0; index < m_layer->count(); ++index)
        m_layer->setItemIcon(index, iconOfLayer(ground->terrain.layers[index]));
    m_layer->setCurrentIndex(settings.layer);
    m_size->setValue(settings.size);
    m_strength->setValue(settings.strength);
    place();
}

void TerrainBar::place()
{
    const QSize room = parentWidget()->size();
    resize(sizeHint().boundedTo(room));
    move((room.width() - width()) / 2, room.height() - height() - barMargin);
}

bool TerrainBar::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Resize)
        place();
    return false;
}

} // namespace kiln
