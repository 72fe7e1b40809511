#include "logic/run/bricks/SensorRun.h"

#include "logic/run/Cohort.h"

namespace kiln::logic {

SensorRun::SensorRun(const SensorSpec& spec)
    : m_spec(spec)
    , m_group(spec.target.kind == Target::Kind::Self ? nullptr : std::make_unique<GroupReader>(spec))
{}

void SensorRun::resize(std::size_t words)
{
    for (RowSet* rows :
         {&m_listening, &m_restarted, &m_woken, &m_readings, &m_edges, &m_pulses, &m_values, &m_triggers})
        rows->resize(words);
    if (m_spec.keepsMemory && !m_group)
        m_memories.resize(words * rowsPerWord);
    if (m_spec.keepsHits || !m_hits.empty())
        m_hits.resize(words * rowsPerWord);
    m_variants.resize(words);
}

void SensorRun::keepHits()
{
    m_hits.resize(m_values.wordCount() * rowsPerWord);
    m_variants.forEach([](Row, SensorRun& run) { run.keepHits(); });
}

void SensorRun::forget(Row row)
{
    m_listening.remove(row);
    m_variants.forget(row);
}

void SensorRun::restart(Row row)
{
    if (SensorRun* variant = m_variants.find(row))
        return variant->restart(row);
    m_restarted.add(row);
    m_readings.remove(row);
    wake(row);
}

void SensorRun::replace(Row row, std::unique_ptr<Program> variant, std::uint64_t now)
{
    SensorSpec& spec = variant->sensors.front();
    spec.site = m_spec.site;
    spec.states = m_spec.states;
    spec.keepsHits = m_spec.keepsHits || !m_hits.empty();
    auto run = std::make_unique<SensorRun>(spec);
    run->resize(m_values.wordCount());
    run->m_variants.serveOnly(row);
    SensorRun* earlier = m_variants.find(row);
    run->takeOver(row, earlier ? *earlier : *this, now);
    m_variants.put(row, std::move(variant), std::move(run));
}

void SensorRun::takeOver(Row row, SensorRun& from, std::uint64_t now)
{
    for (const auto rows :
         {&SensorRun::m_listening, &SensorRun::m_restarted, &SensorRun::m_readings, &SensorRun::m_values})
        (this->*rows).set(row, (from.*rows).has(row));
    from.m_listening.remove(row);
    if (!m_hits.empty() && !from.m_hits.empty())
        m_hits[row] = std::move(from.m_hits[row]);

    const Sensor& brick = *m_spec.brick;
    const Sensor& before = *from.m_spec.brick;
    const bool isAlike = typeid(brick) == typeid(before);
    if (isAlike && !m_memories.empty() && !from.m_memories.empty())
        m_memories[row] = from.m_memories[row];
    else if (!isAlike || m_spec.keepsMemory)
        restart(row);
    if (m_spec.options.skip > 0)
        m_pauses.set(row, std::min(from.m_pauses.of(row), now + m_spec.options.skip + 1));
    wake(row);
}

void SensorRun::follow(const States& states)
{
    for (std::size_t word = 0; word < m_listening.wordCount(); ++word) {
        const Word listening = states.currentInAny(m_spec.states, word)
                               & ~(m_spec.neverSleeps ? 0 : states.asleep(word)) & m_variants.served(word);
        const Word restarted = listening & ~std::exchange(m_listening.word(word), listening);
        m_restarted.word(word) = restarted;
        m_woken.word(word) |= restarted;
        m_readings.word(word) &= ~restarted;
        m_values.word(word) &= ~restarted;
        m_anyWoken |= restarted != 0;
    }
    m_variants.forEach([&states](Row, SensorRun& run) { run.follow(states); });
}

void SensorRun::wake(Row row)
{
    if (SensorRun* variant = m_variants.find(row))
        return variant->wake(row);
    m_woken.add(row);
    m_anyWoken = true;
}

void SensorRun::wakeAll()
{
    m_anyWoken = m_allWoken = true;
    m_variants.forEach([](Row, SensorRun& run) { run.wakeAll(); });
}

void SensorRun::update(const Tick& tick, Cohort& cohort)
{
    updateOwn(tick, cohort);
    m_variants.forEach([&](Row row, SensorRun& run) {
        run.update(tick, cohort);
        const bool triggers = run.m_triggered && run.m_triggers.has(row);
        if (triggers && !std::exchange(m_triggered, true))
            m_triggers.clear();
        m_triggers.set(row, triggers);
        m_values.set(row, run.m_values.has(row));
    });
}

void SensorRun::updateOwn(const Tick& tick, Cohort& cohort)
{
    const std::uint64_t now = tick.number;
    m_triggered = false;
    if (!m_anyWoken && nextTick(now - 1) > now)
        return;

    m_rereads.ring(now, [this](Row row) { wake(row); });
    m_pauses.ring(now, [&](Row row) {
        if (m_listening.has(row) && !m_restarted.has(row) && pulsesWhile(m_readings.has(row))) {
            m_pulses.add(row);
            m_pauses.set(row, now + m_spec.options.skip + 1);
        }
    });
    if (m_anyWoken)
        readWoken(tick, cohort);
    applyOptions();
}

void SensorRun::followUp(const Tick& tick, Cohort& cohort)
{
    m_triggered = false;
    if (!m_anyWoken)
        return;
    readWoken(tick, cohort);
    for (std::size_t word = 0; word < m_values.wordCount(); ++word) {
        const Word edges = std::exchange(m_edges.word(word), 0);
        m_values.word(word) = (m_values.word(word) & ~edges) | (m_readings.word(word) & edges);
        m_triggers.word(word) = edges;
        m_triggered |= edges != 0;
    }
    m_busy = true; // Pulses and taps take over in the next tick.
}

void SensorRun::peek(const Tick& tick, Cohort& cohort, const RowSet& rows)
{
    if (!m_spec.isTest || m_spec.options.tap || m_unpeeked)
        return;
    m_unpeeked = m_values;
    BrickCall call(tick, cohort, m_spec.site);
    rows.forEach([&](Row row) { m_values.set(row, GroupReader::peek(m_spec, call, row) != m_spec.options.invert); });
}

void SensorRun::endPeek()
{
    if (m_unpeeked)
        m_values = *std::exchange(m_unpeeked, std::nullopt);
}

std::uint64_t SensorRun::nextTick(std::uint64_t now) const
{
    std::uint64_t next = m_busy ? now + 1 : std::min(m_rereads.earliest(), m_pauses.earliest());
    m_variants.forEach([&](Row, const SensorRun& run) { next = std::min(next, run.nextTick(now)); });
    return next;
}

void SensorRun::findSources(Row row, std::uint64_t tick, std::vector<Object>& sources) const
{
    if (m_group)
        m_group->findSources(row, tick, sources);
}

void SensorRun::findHits(Row row, std::vector<Hit>& hits) const
{
    if (const SensorRun* variant = m_variants.find(row))
        variant->findHits(row, hits);
    else if (row < m_hits.size())
        hits.insert(hits.end(), m_hits[row].begin(), m_hits[row].end());
}

void SensorRun::readWoken(const Tick& tick, Cohort& cohort)
{
    m_anyWoken = false;
    if (std::exchange(m_allWoken, false))
        m_woken = m_listening;
    BrickCall call(tick, cohort, m_spec.site);
    m_group ? readGroups(call) : readOwners(call);
}

std::vector<Hit>* SensorRun::freshHits(Row row)
{
    if (m_hits.empty())
        return nullptr;
    m_hits[row].clear();
    return &m_hits[row];
}

void SensorRun::readOwners(BrickCall& call)
{
    const std::span<const Object> owners = call.cohort.owners();
    std::array<Probe, rowsPerWord> probes;
    for (std::size_t word = 0; word < m_woken.wordCount(); ++word) {
        std::size_t count = 0;
        forEachRow(word, std::exchange(m_woken.word(word), 0) & m_listening.word(word), [&](Row row) {
            Probe& probe = probes[count++];
            probe.owner = probe.target = owners[row];
            probe.row = row;
            probe.restarted = m_restarted.has(row);
            probe.memory = m_memories.empty() ? nullptr : &m_memories[row];
            probe.hits = freshHits(row);
        });
        if (count == 0)
            continue;
        const std::span batch(probes.data(), count);
        m_spec.brick->sense(call, batch);
        for (const Probe& probe : batch)
            record(probe.row, probe.reading, call.tick.number);
    }
}

void SensorRun::readGroups(BrickCall& call)
{
    for (std::size_t word = 0; word < m_woken.wordCount(); ++word) {
        forEachRow(word, std::exchange(m_woken.word(word), 0) & m_listening.word(word), [&](Row row) {
            record(row, m_group->read(call, row, m_restarted.has(row), freshHits(row)), call.tick.number);
        });
    }
}

void SensorRun::record(Row row, const Reading& reading, std::uint64_t now)
{
    const bool positive = reading.positive != m_spec.options.invert;
    const bool changed = positive != m_readings.has(row);
    const bool edge = reading.triggers(changed);
    m_readings.set(row, positive);
    m_edges.set(row, edge);
    m_rereads.set(row, reading.again == 0 ? never : now + reading.again);

    // Pulses count from the last edge. A start without one counts as an edge on the tick before.
    if (m_spec.options.skip > 0 && (edge || changed || m_restarted.has(row))) {
        m_pauses.set(row, pulsesWhile(positive) ? now + m_spec.options.skip + (edge ? 1 : 0) : never);
        m_pulses.remove(row);
    }
    m_restarted.remove(row);
}

bool SensorRun::pulsesWhile(bool positive) const
{
    const SensorOptions& options = m_spec.options;
    return positive ? options.pulse : options.falsePulse && !options.tap;
}

void SensorRun::applyOptions()
{
    const bool tap = m_spec.options.tap;
    const bool pauses = m_spec.options.skip > 0;
    const Word truePulse = pulsesWhile(true) ? ~Word{0} : 0;
    const Word falsePulse = pulsesWhile(false) ? ~Word{0} : 0;

    Word anyTriggered = 0;
    Word anyBusy = 0;
    for (std::size_t word = 0; word < m_values.wordCount(); ++word) {
        const Word listening = m_listening.word(word);
        const Word positive = m_readings.word(word);
        const Word pulsing = listening & ((positive & truePulse) | (~positive & falsePulse));
        Word triggers = std::exchange(m_edges.word(word), 0);
        triggers |= pauses ? std::exchange(m_pulses.word(word), 0) : pulsing;

        // A tap is positive only while it triggers, and then lets go with one more trigger.
        const Word values = listening & (tap ? triggers & positive : positive);
        if (tap)
            triggers = values | (listening & m_values.word(word));
        m_values.word(word) = values;
        m_triggers.word(word) = triggers;
        anyTriggered |= triggers;
        anyBusy |= (pauses ? 0 : pulsing) | (tap ? values : 0);
    }
    m_triggered = anyTriggered != 0;
    m_busy = anyBusy != 0;
}

} // namespace kiln::logic
