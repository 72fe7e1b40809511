#pragma once

#include "gui/editor/Workspace.h"
#include "gui/editor/content/ModelPlacer.h"
#include "gui/editor/session/RecoveryFolder.h"
#include "gui/editor/session/Tab.h"
#include "import/ImportProcess.h"

#include <QTimer>

namespace kiln {

struct Workspace::State {
    static constexpr const char* trustSetting = "trustedProjects";

    explicit State(Workspace& owner)
        : diagnostics([&owner](const Diagnostic& diagnostic) { emit owner.reported(diagnostic); },
                      [&owner](const Diagnostic& diagnostic) { emit owner.withdrawn(diagnostic); })
        , placer(owner, importer)
    {}

    Sheet& real() const { return tab->sheet(); }
    Sheet& current() const { return scratch ? *scratch : real(); }
    /// Without any document's unsaved prefabs laid over them.
    const ProjectFiles& files() const { return assets->files(); }

    Diagnostics diagnostics;
    ImportProcess importer;
    RecoveryFolder recovery;
    std::unique_ptr<AssetCache> assets;
    std::vector<std::unique_ptr<Tab>> tabs; ///< At least one.
    Tab* tab = nullptr;                     ///< The one in front.
    Tab* shared = nullptr;
    int lastTabId = 0;
    std::unique_ptr<Sheet> scratch;
    ModelPlacer placer;
    std::vector<ObjectId> selection;
    ObjectId spawned;
    std::vector<Error> typeFaults; ///< As last reported.
    QTimer pollTimer;
    bool opening = false;    ///< Until openedSceneLoaded().
    bool aimsCamera = false; ///< The scene was made around a model whose size is not known yet.
};

} // namespace kiln
