#include "gui/editor/inspector/editors/ShaderEditor.h"

#include "core/graph/Graph.h"
#include "core/project/ProjectFiles.h"
#include "gui/editor/QtText.h"
#include "gui/editor/Workspace.h"
#include "gui/editor/assets/AssetBox.h"
#include "gui/editor/content/ShaderStarters.h"
#include "gui/editor/widgets/Controls.h"

#include <QBoxLayout>
#include <QToolButton>

namespace kiln {
namespace {

class ShaderEditor : public FieldEditor {
public:
    explicit ShaderEditor(const Binding& bound)
        : FieldEditor(bound)
        , m_box(new AssetBox(*bound.workspace, bound.field.asset, tr("None")))
        , m_edit(makeIconButton("rename", tr("Edit")))
    {
        m_box->setAccessibleName(bound.label);
        m_box->setFilter([key = bound.key](const QString& path) { return suitsField(path.toStdString(), key); });
        for (const ShaderStarter* starter : startersFor(bound.key))
            m_box->addCommand(starter->title, [this, starter] { start(*starter); });
        m_edit->setObjectName("edit");
        m_edit->setIconSize({14, 14});
        m_edit->setFixedSize(24, 24);
        box().addWidget(m_box, 1);
        box().addWidget(m_edit);
        connect(m_box, &AssetBox::picked, this, [this](const QString& path) { binding().setPath(path); });
        connect(m_edit, &QToolButton::clicked, this, &ShaderEditor::edit);
    }

    void display(const Value& value) override
    {
        m_box->setPath(toQt(value.get<std::string>()));
        m_edit->setHidden(value == Value(""));
    }

private:
    /// Gives the field a copy of `original`. Returns its path, or nothing after a failure that has been reported.
    std::string assignCopy(const std::filesystem::path& original) const
    {
        Workspace& workspace = *binding().workspace;
        const Result<std::string> path = copyShaderIntoProject(workspace, original, binding().ownerName());
        if (!path) {
            workspace.reportFailure(path.error());
            return {};
        }
        binding().set(*path);
        return *path;
    }

    void start(const ShaderStarter& starter) const
    {
        if (const std::string path = assignCopy(starter.file); !path.empty())
            editShader(*binding().workspace, path);
    }

    void edit() const
    {
        std::string path = binding().value().get<std::string>();
        if (path.starts_with(ProjectFiles::libraryPrefix)) // The library is not the user's to change.
            path = assignCopy(ProjectFiles::libraryRoot() / path.substr(ProjectFiles::libraryPrefix.size()));
        if (!path.empty())
            editShader(*binding().workspace, path);
    }

    AssetBox* m_box;
    QToolButton* m_edit;
};

} // namespace

FieldEditor* makeShaderEditor(const Binding& binding)
{
    return new ShaderEditor(binding);
}

} // namespace kiln
