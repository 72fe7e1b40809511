#include "core/scene/Retelling.h"

#include "core/base/Diagnostics.h"
#include "core/scene/Document.h"
#include "core/scene/History.h"

namespace kiln {
namespace {

struct EditRecorder : Document::Observer {
    void afterEdit(const Edit& edit) override { edits.push_back(edit); }

    Edits edits;
};

void addMaterialEdits(const Document& edited, const std::string& path, Edits& edits)
{
    const Record& record = edited.editedMaterial(path)->record;
    if (const Result<SettingsFile> onDisk = Document(edited.files(), {}).material(path)) {
        for (const Record::Entry& entry : onDisk->record.entries()) {
            if (!record.find(entry.key))
                edits.emplace_back(SetMaterialField{path, entry.key, {}});
        }
    }
    for (const Record::Entry& entry : record.entries())
        edits.emplace_back(SetMaterialField{path, entry.key, entry.value});
}

void addSceneEdits(const Document& edited, Edits& edits)
{
    const Scene& scene = edited.scene();
    Diagnostics ignored;
    if (const Result<Document> onDisk = Document::open(edited.files(), scene.file, ignored)) {
        for (const ObjectId root : onDisk->scene().children({}))
            edits.emplace_back(RemoveObject{root});
    }
    for (const ObjectId root : scene.children({}))
        edits.emplace_back(branchOf(scene, root));
}

} // namespace

Edits editsTowards(const Document& edited)
{
    Edits edits;
    Document::Texts unsaved = edited.unsavedFiles();
    if (unsaved.erase(edited.scene().file) > 0 || !edited.files().resolve(edited.scene().file))
        addSceneEdits(edited, edits);
    for (auto& [path, text] : unsaved) {
        if (edited.editedMaterial(path))
            addMaterialEdits(edited, path, edits);
        else
            edits.emplace_back(SetFileText{path, std::move(text)});
    }
    return edits;
}

Retelling Retelling::of(Document& document, History& history, const std::function<void()>& atStart)
{
    Retelling told;
    history.endGesture();
    for (; history.canUndo(); ++told.done)
        history.undo();
    atStart();

    EditRecorder recorder;
    document.addObserver(recorder);
    while (true) {
        if (history.isSaved())
            told.saved = told.steps.size();
        if (!history.canRedo())
            break;
        const std::string label = history.redoLabel();
        history.redo();
        told.steps.push_back({label, std::exchange(recorder.edits, {})});
    }
    document.removeObserver(recorder);
    for (std::size_t step = told.steps.size(); step > told.done; --step)
        history.undo();
    return told;
}

void Retelling::replay(History& history) const
{
    if (saved != 0U)
        history.markUnsaved();
    std::size_t ahead = 0;
    for (std::size_t step = 0; step < steps.size(); ++step) {
        // Only a step that edits a file which has since gone can fail.
        if (history.apply(steps[step].label, steps[step].edits) && step >= done)
            ++ahead;
        if (saved == step + 1)
            history.markSaved();
    }
    for (; ahead > 0; --ahead)
        history.undo();
}

} // namespace kiln
