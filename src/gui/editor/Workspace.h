#pragma once

#include "core/scene/Edit.h"

#include <QObject>

#include <filesystem>
#include <memory>

namespace kiln {

class Diagnostics;
class Document;
class History;
class Stage;

/// The open scene with its undo history and selection: what every dock shows and changes.
///
/// While a game plays, document() is a scratch copy whose edits also go to the game, so play never changes the
/// user's scene. Keep nothing from document(), history() or stage() across documentReplaced().
class Workspace : public QObject {
    Q_OBJECT

public:
    /// Starts with a new scene that belongs to no file yet, so there always is a document.
    explicit Workspace(QObject* parent = nullptr);
    ~Workspace() override;

    /// Opens a project, a scene, or a model in a new scene. On failure, what was open stays open.
    Result<> open(const std::filesystem::path& path);

    const Document& document() const;
    const Scene& scene() const;
    const History& history() const;
    Stage& stage();
    /// What is reported here shows in the console.
    Diagnostics& diagnostics();

    /// Applies edits as one undo step, or as part of the open gesture. A failure is reported and changes nothing.
    bool apply(const QString& label, const Edits& edits);
    void beginGesture();
    void endGesture();
    void cancelGesture();
    void undo();
    void redo();

    /// Adds an object that shows a model file, and selects it. A file outside the project is copied into it, with
    /// the files that it needs. Loading goes on in the background.
    void placeModel(const std::filesystem::path& file, glm::vec3 position);

    /// Only objects that exist. The last is the active one.
    const std::vector<ObjectId>& selection() const;
    void select(std::vector<ObjectId> objects);

signals:
    void documentReplaced();
    /// The picture may differ: after edits, undo, or an asset's arrival.
    void stageChanged();
    void selectionChanged();

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace kiln
