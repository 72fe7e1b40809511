#include "gui/editor/inspector/texture/TextureSection.h"

#include "core/scene/Document.h"
#include "gui/editor/QtText.h"
#include "gui/editor/Workspace.h"
#include "gui/editor/assets/AssetBox.h"
#include "gui/editor/content/BakeTexture.h"
#include "gui/editor/content/NewTexture.h"
#include "gui/editor/inspector/FieldRow.h"
#include "gui/editor/inspector/editors/FieldEditor.h"
#include "gui/editor/inspector/material/UniformRows.h"
#include "gui/editor/inspector/texture/TextureUse.h"
#include "gui/editor/theme/Theme.h"
#include "gui/editor/widgets/Controls.h"
#include "gui/editor/widgets/Section.h"
#include "gui/editor/widgets/dialogs/Dialogs.h"
#include "gui/editor/widgets/dialogs/FileDialog.h"

#include <QPushButton>

namespace kiln {
namespace {

/// Its fields are in the group "Texture", so that editors can tell them from a material file's.
class TextureFileSource : public ValueSource {
public:
    TextureFileSource(Workspace& workspace, Name file) : m_workspace(&workspace), m_file(file) {}

    std::optional<Value> value(FieldKey key) const override
    {
        if (const Value* own = contentOfTexture(*m_workspace, m_file).find(inFile(key)))
            return *own;
        return defaultOf(key);
    }

    bool isChanged(FieldKey key) const override { return defaultOf(key) && value(key) != defaultOf(key); }

    void apply(const QString& label, FieldKey key, const Change& change) const override
    {
        m_workspace->apply(label, {SetMaterialField{m_file, inFile(key), change(value(key).value_or(Value()))}});
    }

private:
    static FieldKey inFile(FieldKey key) { return key.isUniform() ? key : FieldKey::bare(key.field); }

    static std::optional<Value> defaultOf(FieldKey key)
    {
        const FieldInfo* field = key.isUniform() ? nullptr : typeOf<TextureSettings>().find(key.field);
        return field ? std::optional(field->defaultValue) : std::nullopt;
    }

    Workspace* m_workspace;
    Name m_file;
};

/// What a field's own condition, which looks at the kind alone, cannot say.
bool mattersInTexture(Name field, const ValueSource& file)
{
    const auto is = [&file](Name other, const char* text) { return file.value(FieldKey::bare(other)) == Value(text); };
    if (field == Name("fragment"))
        return is("surface", "");
    if (field == Name("output"))
        return !is("surface", "");
    if (field == Name("rate"))
        return is("kind", "camera") || is("redraw", "every_frame");
    if (field == Name("color") || field == Name("width") || field == Name("height"))
        return !is("kind", "canvas") || is("image", "");
    return true;
}

void askAndBake(Workspace& workspace, Name file, QWidget* window)
{
    const std::filesystem::path root = workspace.document().files().root();
    FileDialog dialog(window, FieldRow::tr("Bake to PNG"), QFileDialog::AnyFile, toQt(root));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilter(FieldRow::tr("PNG images (*.png)"));
    dialog.setDefaultSuffix("png");
    dialog.selectFile(toQt((root / file.text()).replace_extension(".png")));
    const QString png = dialog.choose().value(0);
    if (const Result<> baked = png.isEmpty() ? Result<>() : bakeTexture(workspace, file, toPath(png)); !baked)
        showFailure(window, FieldRow::tr("The texture was not baked."), baked.error());
}

/// `image` is a copy, as the row that it comes from may not outlast the first edit.
void assignNewTexture(const Binding image, TextureSettings::Kind kind) // NOLINT(performance-unnecessary-value-param)
{
    Workspace& workspace = *image.workspace;
    const std::vector<ObjectId> selection = workspace.shownSelection();
    const Result<NewTexture> made =
        writeNewTexture(workspace, kind, image.ownerName(), image.value().get<std::string>());
    if (!made)
        return workspace.reportFailure(made.error());
    workspace.beginGesture();
    if (!made->edits.empty())
        workspace.apply(FieldRow::tr("New Texture"), made->edits);
    image.set(made->path);
    workspace.endGesture();
    workspace.select(selection);
}

} // namespace

Section* makeTextureSection(Workspace& workspace, const Outline::Texture& texture)
{
    const QString path = toQt(texture.file);
    auto* section = new Section(path.section('/', -1), theme::icon("texture", theme::dimText));
    section->setObjectName("texture " + path);
    section->setHeaderToolTip(FieldRow::tr("%1\nA change here shows wherever this file is used.").arg(path));

    const auto source = std::make_shared<TextureFileSource>(workspace, texture.file);
    for (const FieldInfo& field : typeOf<TextureSettings>().fields) {
        const QString label = field.name == Name("fps") ? FieldRow::tr("Frame Rate") : displayName(field.name);
        const Binding binding{&workspace, source, {typeOf<TextureSettings>().name, field.name}, field, label};
        auto* row = new FieldRow(FieldEditor::create(binding));
        row->setCondition(
            [binding] { return binding.isRelevant() && mattersInTexture(binding.key.field, *binding.source); });
        if (field.name == Name("kind"))
            row->removeRevertArrow();
        section->addRow(row);
    }
    if (!texture.shaders.empty()) {
        addFileUniforms(*section, workspace, source,
                        {.materialShaders = texture.shaders, .materialExtras = {texture.otherUniforms, {}}});
    }

    QPushButton* bake = makeLinkButton(FieldRow::tr("Bake to PNG…"));
    bake->setObjectName("bakeTexture");
    bake->setIcon(theme::icon("save", theme::accent));
    bake->setIconSize({12, 12});
    bake->setToolTip(plainToolTip(FieldRow::tr("Writes its first picture to an image file.")));
    QObject::connect(bake, &QPushButton::clicked, bake,
                     [&workspace, bake, file = texture.file] { askAndBake(workspace, file, bake->window()); });
    section->addRow(bake);
    return section;
}

void offerNewTextures(AssetBox& box, const Binding& image)
{
    using Kind = TextureSettings::Kind;
    if (image.key.group == typeOf<TextureSettings>().name) // Its own image must be an image file.
        return box.setFilter([](const QString& path) { return !isTextureFile(path.toStdString()); });
    const std::pair<Kind, QString> kinds[] = {{Kind::Procedural, FieldRow::tr("New Procedural Texture")},
                                              {Kind::Camera, FieldRow::tr("New Camera Texture")},
                                              {Kind::Canvas, FieldRow::tr("New Canvas")},
                                              {Kind::FlipBook, FieldRow::tr("New Flip-Book")}};
    for (const auto& [kind, title] : kinds)
        box.addCommand(title, [image, kind] { assignNewTexture(image, kind); });
}

} // namespace kiln
