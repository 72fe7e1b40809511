#include "link/PlayOrder.h"

#include "core/formats/SceneFile.h"
#include "core/scene/Document.h"

namespace kiln {

PlayOrder PlayOrder::of(const Document& document, const EditorWindow& editor)
{
    Document::Texts unsaved = document.unsavedFiles();
    const std::string scene = document.scene().file.empty() ? "untitled.scene" : document.scene().file;
    // A file that was changed or removed behind the editor's back is not what the user sees.
    const bool onDisk = document.files().resolve(scene) && document.changedOnDisk().empty();
    if (unsaved.erase(document.scene().file) > 0 || !onDisk)
        unsaved[scene] = canonicalText(document.scene());
    return {document.files().root().generic_string(), scene, {unsaved.begin(), unsaved.end()}, editor};
}

} // namespace kiln
