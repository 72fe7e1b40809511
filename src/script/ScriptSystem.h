#pragma once

#include "game/SceneContext.h"
#include "script/SceneScripts.h"
#include "script/bge/BgeController.h"
#include "script/types/Behaviours.h"

namespace kiln::script {

/// What modules need in each tick, apart from their controllers.
class ScriptSystem final : public System {
public:
    explicit ScriptSystem(const SceneContext& context)
        : m_scene(&context.world.service<SceneScripts>())
        , m_modules(&context.globals.world().service<Modules>())
    {
        m_modules->serve(context);
    }

    ~ScriptSystem() override
    {
        m_scene->threads.abandon();
        m_scene->deeds.clear();
    }

    void tick(const Tick& tick) override
    {
        // Now, so that a first call in the middle of the game does not wait for a compiler.
        for (; m_loaded < m_scene->mentions.size(); ++m_loaded)
            m_modules->load(m_scene->mentions[m_loaded].name);
        m_modules->takeChanges();
        m_scene->threads.collect(tick);
        m_behaviours.tick(tick);
        if (m_scene->tellsBge)
            tellBge(*m_scene, tick);
        m_scene->deeds.goOn(tick);
    }

    void beforeRemoval(const Tick& tick) override { m_behaviours.endDoomed(tick); }

private:
    SceneScripts* m_scene;
    Modules* m_modules;
    Behaviours m_behaviours{*m_scene};
    std::size_t m_loaded = 0;
};

} // namespace kiln::script
