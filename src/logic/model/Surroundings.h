#pragma once

#include "core/world/World.h"

#include <set>

namespace kiln {
class Document;
}

namespace kiln::logic {

/// What there is around one object's logic, for pickers and for finding mistakes. Each answer is worked out when it is
/// first asked for, so make a new one after a change.
class Surroundings {
public:
    using Names = std::set<std::string>;

    /// The text of the project's files that may listen for mail, once it has been needed.
    using OtherFiles = std::optional<std::string>;

    /// `world` shows the document's scene. All must outlive it. The files are slow to read, so the caller keeps them.
    Surroundings(const Document& document, World& world, ObjectId owner, OtherFiles& otherFiles);

    bool ownerHas(Name component) const;
    /// True also if there is no such object, which may yet be added in play.
    bool namedObjectHas(const std::string& name, Name component) const;
    /// Whether a Message sensor in the scene may wait for this subject, or another file of the project quotes it, as a
    /// prefab, a script or an interface that listens would.
    bool isHeard(const std::string& subject) const;

    Names objectNames() const;
    Names tags() const;
    /// The owner's, and those that its texts declare. Game-wide ones start with "game.".
    Names properties() const;
    /// Those that the scene's bricks send or wait for.
    Names subjects() const;
    const Names& heardSubjects() const { return mail().heard; }
    /// The project's files, shallow folders first, up to a limit.
    StringList files() const;

private:
    struct Mail {
        Names heard;
        Names sent;
        bool hearsAll = false;
    };

    StringList textsOf(Slot slot) const;
    const Mail& mail() const;

    const Document* m_document;
    World* m_world;
    ObjectId m_owner;
    mutable std::optional<Mail> m_mail;
    OtherFiles* m_otherFiles;
    mutable std::unordered_map<std::string, std::string> m_sets;
};

} // namespace kiln::logic
