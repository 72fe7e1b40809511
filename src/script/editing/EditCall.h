#pragma once

#include "core/scene/Edit.h"
#include "script/calls/Call.h"

#include <map>

namespace kiln::script {

class Desk;

/// Works on a document and not on a game: each write is an Edit. One may serve many runs, between which its objects
/// may be kept.
class EditCall final : public Call {
public:
    void turnTo(Desk& desk) { m_desk = &desk; }

    /// What the run that has just ended reported with "fail".
    std::optional<Error> takeFault() { return std::exchange(m_fault, {}); }

    KilnObject owner() const override { return 0; }
    Result<Datum> get(KilnObject object, const ValueKey& key) override;
    Result<> set(KilnObject object, const ValueKey& key, const Datum& datum) override;

private:
    using Place = std::pair<std::string, std::string>; ///< A scene's file and an object's id.

    Clock clock() const override { return {}; }
    StringList sensorNames() const override { return {}; }
    StringList actuatorNames() const override { return {}; }
    Datum sensor(std::size_t /*index*/) override { return {}; }
    bool isAlive(KilnObject object) const override { return !find(object).empty(); }
    bool has(KilnObject object, const ValueKey& key) override;
    std::string idOf(KilnObject object) override { return find(object).text(); }
    StringList propertyNames(KilnObject object) override;
    Datum::List children(KilnObject object) override;
    Datum::List objects(Among among, const std::string& text) override;
    Result<> perform(std::string_view operation, Arguments arguments) override;
    Result<Datum> ask(std::string_view operation, Arguments arguments) override;
    Result<Datum> edit(std::string_view operation, Arguments arguments) override;

    /// Empty if it is not in the open scene.
    ObjectId find(KilnObject handle) const;
    /// An object, or an empty id for nothing.
    Result<ObjectId> findOrNone(const Datum& datum) const;
    Datum datumOf(ObjectId id);
    Datum::List listOf(const std::vector<ObjectId>& ids);
    Edit placing(ObjectId id, const ValueKey& key, glm::vec3 value);
    Result<Datum> add(const Edit& edit);
    Result<Datum> editMaterial(Arguments arguments);

    Desk* m_desk = nullptr;
    std::vector<Place> m_places;
    std::map<Place, KilnObject> m_handles;
    std::optional<Error> m_fault;
};

} // namespace kiln::script
