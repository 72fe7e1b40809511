#pragma once

#include "core/scene/Edit.h"

#include <QByteArray>

#include <map>

// What editors that share a scene say to each other.
//
//     guest: Hello                    host: Welcome, or Farewell
//     guest: Want                     host: Chunks
//     guest: Ready                    host: Snapshot, and from then on every Step
//     guest: Proposal, one at a time  host: Step, to all

namespace kiln::team {

/// Raise it with every change to these messages, or to what an Edit does.
inline constexpr int protocol = 1;

/// By path in the project.
using Texts = std::map<std::string, std::string>;
using Hashes = std::map<std::string, QByteArray>;

/// Someone in the session, and what they are looking at.
struct Person {
    int number = 0; ///< The host's is 0. A guest keeps theirs when they come back.
    std::string name;
    glm::vec3 eye{0.0f};
    glm::vec3 pivot{0.0f};
    std::vector<ObjectId> selection;

    bool operator==(const Person&) const = default;
};

struct Hello {
    int version = protocol;
    std::string name;
    std::string token; ///< Random, and the same on each return.
};

struct Welcome {
    int number = 0;
    std::string title;
    std::string scene;
    Hashes files;
};

/// The guest has the files, and the scene is open.
struct Ready {};

struct Snapshot {
    Edits branches;           ///< They make the scene out of an empty one.
    Texts files;              ///< Every file beside it that has been edited.
    std::int64_t settled = 0; ///< The last of this guest's Proposals that is in it.
};

/// A guest's edits, which it has made already.
struct Proposal {
    std::int64_t number = 0;
    Edits edits;
    StringList bases; ///< For each edit that sets a whole text, the text that it was made from.
    Texts files;      ///< Those that they edit and that the host may lack, as they are on disk.
};

/// What the host has applied.
struct Step {
    int author = 0;
    Edits edits;
    Texts files;        ///< Those that were first edited, or were replaced, as they are after the edits.
    StringList notices; ///< For everyone.
    StringList dropped; ///< What did not fit, in words for the author.
};

/// From a guest, itself; from the host, everyone.
struct Presence {
    std::vector<Person> people;
};

/// The sender has new versions of these files.
struct Offer {
    Hashes files;
};

struct Want {
    StringList paths;
};

struct Chunk {
    enum class Kind { More, Last, Failed };

    std::string path;
    Kind kind = Kind::More;
    QByteArray bytes;
};

/// The sender leaves for good.
struct Farewell {
    std::string why;
};

using Message = std::variant<Hello, Welcome, Ready, Snapshot, Proposal, Step, Presence, Offer, Want, Chunk, Farewell>;

/// As CBOR. Unlike a journal it keeps the objects' comments, so that all save the same bytes.
QByteArray pack(const Message& message);
/// Fails too for an edit that would leave a file unreadable once saved. The error has no location.
Result<Message> unpack(const QByteArray& bytes);

} // namespace kiln::team
