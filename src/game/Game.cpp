#include "game/Game.h"

#include "core/base/Diagnostics.h"
#include "core/base/Overloaded.h"
#include "core/base/Profiler.h"
namespace kiln {

Game::Game(Document document, Importer& importer, Diagnostics& diagnostics, GameOptions options)
    : m_diagnostics(&diagnostics)
    , m_document(std::move(document))
    , m_assets(m_document.files(), importer, diagnostics)
    , m_options(std::move(options))
    , m_scenes(m_document, m_assets, diagnostics, m_options, m_globals)
    , m_random(m_options.seed)
{
    m_input.apply(ViewSizeEvent{{m_options.project.width, m_options.project.height}});
}

void Game::post(const InputEvent& event)
{
    if (m_isRecording)
        m_recording.push_back({m_ticks + 1, event});
    std::visit(Overloaded{
                   [this](const auto& control) { m_input.apply(control); },
                   [this](const Message& message) { m_outbox.push_back(message); },
                   [this](const PropertyEvent& property) { setProperty(property); },
                   [this](const Edit& edit) { applyEdit(edit); },
               },
               event);
}

void Game::setProperty(const PropertyEvent& event)
{
    RunningScene* scene = event.scene.empty() ? &m_scenes.main() : m_scenes.find(event.scene);
    const Object object = event.object.empty() ? m_globals
                          : scene              ? scene->stage().world().find(event.object)
                                               : Object();
    if (object)
        object.set(FieldKey::property(event.property), event.value);
}

void Game::applyEdit(const Edit& edit)
{
    if (const Result<Edit> applied = m_document.apply(edit); !applied)
        m_diagnostics->error(applied.error());
    for (const auto& scene : m_scenes.all())
        scene->refresh();
}

void Game::tick()
{
    const ProfileZone tickZone("Tick");
    ++m_ticks;
    m_input.advance();
    m_inbox.swap(m_outbox);
    m_outbox.clear();

    m_scenes.tick({m_ticks, 1.0f / ticksPerSecond, m_input, m_inbox, m_outbox, m_random});
}

void Game::setPaused(bool paused)
{
    for (const auto& scene : m_scenes.all())
        scene->setPaused(paused);
}

} // namespace kiln
