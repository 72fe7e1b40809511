#include "gui/editor/light/BakeBanner.h"

#include "core/components/Lightmap.h"
#include "core/components/Mesh.h"
#include "game/draw/Stage.h"
#include "game/light/LightmapLink.h"
#include "game/light/StaleBake.h"
#include "gui/editor/Workspace.h"
#include "gui/editor/light/BakeProcess.h"
#include "gui/editor/widgets/Commands.h"
#include "gui/editor/widgets/dialogs/Dialogs.h"

#include <QBoxLayout>
#include <QGuiApplication>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

namespace kiln {

BakeBanner::BakeBanner(Workspace& workspace, std::function<bool()> save)
    : m_workspace(&workspace)
    , m_save(std::move(save))
    , m_process(new BakeProcess(this))
    , m_action(makeCommand(this, "bake", tr("&Bake Light"), {}, [this] { bake(); }))
    , m_bar(new QProgressBar)
    , m_button(addButton("bakeButton", tr("Bake")))
{
    m_action->setToolTip(tr("Save the scene, and bake the light of its static meshes"));
    m_bar->setTextVisible(false);
    row().setStretchFactor(&label(), 2);
    row().insertWidget(1, m_bar, 1);

    m_rest.setSingleShot(true);
    m_rest.setInterval(400);
    connect(&m_rest, &QTimer::timeout, this, &BakeBanner::refresh);
    for (const auto signal : {&Workspace::stageChanged, &Workspace::documentReplaced, &Workspace::loadingChanged})
        connect(&workspace, signal, &m_rest, qOverload<>(&QTimer::start));
    connect(m_button, &QPushButton::clicked, this,
            [this] { m_process->isRunning() ? m_process->cancel() : m_action->trigger(); });
    connect(m_process, &BakeProcess::progressed, this, &BakeBanner::showProgress);
    connect(m_process, &BakeProcess::ended, this, &BakeBanner::finish);
    connect(m_process, &BakeProcess::reported, &workspace, &Workspace::reported);
}

void BakeBanner::bake()
{
    if (m_workspace->inScratch())
        return m_workspace->reportFailure({{}, "stop the game before baking"});
    if (const Column<Mesh>& meshes = m_workspace->stage().world().column<Mesh>();
        std::ranges::none_of(meshes.owners(), [&meshes](Slot slot) { return meshes.read(slot).isStatic; }))
        return showFailure(this, tr("There is nothing to bake."),
                           {{}, "Select the meshes that never move, and tick Static."});
    if (m_process->isRunning() || ((m_workspace->isModified() || m_workspace->sceneFile().empty()) && !m_save()))
        return;
    m_order = {m_workspace->tabs()[m_workspace->currentTab()].id, lightmapFileFor(m_workspace->stage())};
    m_action->setEnabled(false);
    label().setText(tr("Baking…"));
    m_bar->setRange(0, 0);
    m_bar->show();
    m_button->setText(tr("Cancel"));
    show();
    m_process->start(m_workspace->sceneFile());
}

void BakeBanner::showProgress(double done, double secondsLeft)
{
    constexpr int steps = 1000;
    m_bar->setRange(0, steps);
    m_bar->setValue(qRound(done * steps));
    label().setText(secondsLeft > 90 ? tr("Baking: about %1 minutes left").arg(qRound(secondsLeft / 60))
                                     : tr("Baking: about %1 s left").arg(std::ceil(secondsLeft)));
}

void BakeBanner::finish(bool hasBaked)
{
    m_action->setEnabled(true);
    if (hasBaked)
        m_workspace->reloadAssets();
    else
        m_order.reset();
    refresh();
}

void BakeBanner::linkScene()
{
    if (!m_order || m_order->tab != m_workspace->tabs()[m_workspace->currentTab()].id)
        return;
    const Result<Edits> edits = useLightmap(m_workspace->stage(), std::exchange(m_order, std::nullopt)->file);
    if (!edits)
        return m_workspace->reportFailure(edits.error());
    const bool wasSaved = !m_workspace->isModified();
    if (!edits->empty() && m_workspace->apply(tr("Bake Light"), *edits) && wasSaved)
        m_save();
    m_workspace->diagnostics().report({Severity::Note, {m_workspace->scene().file}, "the light has been baked"});
}

void BakeBanner::refresh()
{
    if (m_process->isRunning())
        return;
    if (QGuiApplication::mouseButtons() != Qt::NoButton) // The view must not change its size under a drag.
        return m_rest.start();
    if (m_workspace->inScratch())
        return hide();
    linkScene();
    label().setText(tr("The baked light no longer matches the scene."));
    m_bar->hide();
    m_button->setText(tr("Bake"));
    if (!m_workspace->stage().world().column<Lightmap>().owners().empty() || isVisible())
        m_workspace->stage().extractor().extract(); // The 3D view may be hidden.
    setVisible(m_workspace->loading().empty() && findStaleBake(m_workspace->stage()));
}

} // namespace kiln
