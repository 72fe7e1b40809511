#pragma once

#include "core/scene/Record.h"
#include "core/world/World.h"
#include "net/wire/News.h"

namespace kiln {
struct Part;
}

namespace kiln::net {

/// Notices changes to the shared values of some of a World's objects. One that is not written costs nothing.
class Ledger {
public:
    /// `before` is empty if the object had no such value.
    using Listener = std::function<void(Object object, const Change& change, const std::optional<Value>& before)>;

    explicit Ledger(World& world) : m_world(world) {}

    /// From its present values, until it ends.
    void watch(Object object);

    /// Tells of all that differs since the last call, object by object, which was `seconds` of the scene's time ago.
    void read(double seconds, const Listener& listener);

private:
    struct Page {
        Object object;
        Record values;
    };

    void readComponent(Page& page, const ComponentType& component, double seconds, const Listener& listener) const;
    static void note(Page& page, FieldKey key, std::optional<Value> value, const Listener& listener);

    World& m_world;
    Column<Page> m_pages;
    std::vector<ChangeSet::Reader> m_componentReaders; ///< By ComponentType::index.
    std::vector<ChangeSet::Reader> m_propertyReaders;
};

/// The shared values in which an object differs from what `origin`, if it has one, gives a new one.
Changes departuresOf(Object object, const Part* origin);
/// What `origin` gives a new object. Empty for a field that it leaves at its default.
std::optional<Value> givenBy(const Part* origin, FieldKey key);

} // namespace kiln::net
